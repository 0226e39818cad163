/* The running daemon: a store, two listeners, and the order in which they start and stop. */
#ifndef SERVER_HTTP_SERVICE_H
#define SERVER_HTTP_SERVICE_H

#include "server/base/address.h"
#include "server/http/site.h"

typedef struct {
    int socket; /* listening, or -1; the service closes it */
    address address;
} service_port;

typedef struct {
    api_context context;
    store_options store; /* less its context and readers */
    service_port public_port;
    service_port admin_port;
    const char *admin_origin; /* these three may be NULL */
    const cache_digest *admin_token;
    access_log *access_log;
    unsigned idle_seconds;
    unsigned drain_seconds;
} service_options;

/* Serves until SIGTERM or SIGINT. Returns false, having logged why, if it cannot start. */
bool service_run(const service_options *options);

#endif
