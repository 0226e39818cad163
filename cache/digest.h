/* SHA-256 digests, which serve both as keys and as the names of contents. */
#ifndef CACHE_DIGEST_H
#define CACHE_DIGEST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CACHE_DIGEST_SIZE 32

typedef struct {
    uint8_t bytes[CACHE_DIGEST_SIZE];
} cache_digest;

cache_digest cache_digest_of(const void *bytes, size_t size);

bool cache_digest_equal(const cache_digest *a, const cache_digest *b);

#endif
