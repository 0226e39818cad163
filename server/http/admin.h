/* The operator's routes, and who may ask for them. They show what players fetch. */
#ifndef SERVER_HTTP_ADMIN_H
#define SERVER_HTTP_ADMIN_H

#include "server/http/site.h"

struct admin {
    const site *watched;       /* the public one */
    const char *origin;        /* whose scripts may read the figures; may be NULL */
    const cache_digest *token; /* the hash of the bearer token; NULL if none is needed */
    bool is_on_loopback;
};

/* Each returns a status of 0 to let the request go on. `path` may be NULL. */
outcome admin_guard(const admin *self, struct MHD_Connection *connection, const char *path);
outcome admin_respond(const admin *self, struct MHD_Connection *connection, const char *path);

#endif
