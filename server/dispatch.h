/* Decides what a whole request is owed, unless that is a reply from the store. */
#ifndef SERVER_DISPATCH_H
#define SERVER_DISPATCH_H

#include "server/site.h"

typedef struct {
    struct MHD_Connection *connection;
    const char *method;
    const char *target; /* as sent; may be NULL if the request is valid */
    bool has_body;
    bool is_valid; /* says which of the next two holds */
    api_request request;
    api_problem problem;
} inquiry;

/* A status of 0 sends the request to the store. */
outcome dispatch(const site *where, const inquiry *asked);

#endif
