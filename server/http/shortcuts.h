/*
 * Remembers where recent targets led, so that a repeat is not parsed, checked and hashed again.
 * A target must match byte for byte, its signature included. Any thread may call it.
 */
#ifndef SERVER_HTTP_SHORTCUTS_H
#define SERVER_HTTP_SHORTCUTS_H

#include "server/store/reply.h"

typedef struct shortcuts shortcuts;

/* NULL when memory runs out. */
shortcuts *shortcuts_create(void);

/* Accepts NULL. */
void shortcuts_destroy(shortcuts *self);

bool shortcuts_find(shortcuts *self, reply_ticket *out, const char *target);

/* May forget another target, and does nothing for a long one. */
void shortcuts_add(shortcuts *self, const char *target, const reply_ticket *ticket);

#endif
