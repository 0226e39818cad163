/* libmicrohttpd: its threads, its limits and the order in which it must be stopped. */
#ifndef SERVER_LISTENER_H
#define SERVER_LISTENER_H

#include "server/store.h"

typedef struct listener listener;

typedef struct {
    int socket; /* listening; the listener closes it */
    unsigned threads;
    unsigned idle_seconds;
    const api_context *context; /* these two must outlive the listener */
    store *store;
} listener_options;

/* NULL when memory, threads or descriptors run out. */
listener *listener_start(const listener_options *options);

/* Ends the store's rendering, gives what was accepted time to be sent, and frees the listener. */
void listener_stop(listener *self);

#endif
