/* libmicrohttpd's threads and callbacks, for one socket. */
#ifndef SERVER_HTTP_LISTENER_H
#define SERVER_HTTP_LISTENER_H

#include "server/http/site.h"

typedef struct MHD_Daemon listener;

typedef struct {
    int socket; /* listening; the listener closes it */
    unsigned threads;
    unsigned connections;
} listener_options;

/* NULL when memory, threads or descriptors run out. `where` must outlive the listener. */
listener *listener_start(site *where, const listener_options *options);

/* Stop the store's rendering first: MHD aborts if a connection still waits. Accepts NULL. */
void listener_stop(listener *self);

#endif
