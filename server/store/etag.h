/* Entity tags: a body's SHA-256, in hex and in quotes. */
#ifndef SERVER_STORE_ETAG_H
#define SERVER_STORE_ETAG_H

#include "cache/digest.h"

typedef struct {
    char text[2 * sizeof(cache_digest) + sizeof "\"\""];
} etag;

etag etag_of(const cache_digest *hash);

/* Whether the value of an If-None-Match header names this tag, strongly or weakly, or is "*". */
bool etag_matches(const etag *tag, const char *condition);

#endif
