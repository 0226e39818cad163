/*
 * The most requested images, estimated in fixed memory. Any thread may call it.
 *
 * Keys that share a slot wear each other down, so the slot goes to whichever is asked for most,
 * and a scan of one-off seeds holds none for long.
 */
#ifndef SERVER_MONITOR_POPULAR_H
#define SERVER_MONITOR_POPULAR_H

#include "api/request.h"
#include "cache/digest.h"

#include <jansson.h>

typedef struct popular popular;

/* NULL when memory runs out. */
popular *popular_create(void);

/* Accepts NULL. */
void popular_destroy(popular *self);

void popular_note(popular *self, const cache_digest *key, const char *target);

/* A new array of {"path", "requests"}, the most requested first. NULL when memory runs out. */
json_t *popular_json(popular *self, const api_context *context);

#endif
