/* Decides what a whole request is owed. A status of 0 leaves that to the next step. */
#ifndef SERVER_HTTP_DISPATCH_H
#define SERVER_HTTP_DISPATCH_H

#include "server/http/site.h"

/* Answers all but a GET or HEAD with no body. */
outcome dispatch_method(const site *where, const char *method, bool has_body);

/*
 * Parses the target, and answers all but what the store must. The route in `request` is always set,
 * if only to TRAFFIC_OTHER_ROUTE.
 */
outcome dispatch_target(const site *where, api_request *request, struct MHD_Connection *connection,
                        const char *target);

#endif
