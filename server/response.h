/*
 * libmicrohttpd responses, each with the headers that all of ours carry. The caller destroys
 * what it is given. NULL means that memory ran out.
 */
#ifndef SERVER_RESPONSE_H
#define SERVER_RESPONSE_H

#include "api/problem.h"
#include "cache/record.h"

#include <microhttpd.h>

typedef struct MHD_Response response;

/* Adds a header, or destroys the response and returns NULL. Accepts NULL, so calls can chain. */
response *response_with(response *self, const char *name, const char *value);

/* Queues a response and destroys it. Given NULL, it closes the connection. */
enum MHD_Result response_send(response *self, unsigned status, struct MHD_Connection *connection);

/* Carries the record's body without copying it. */
response *response_for_record(cache_record *record);

/* No cache may keep any of these. */
response *response_for_problem(const api_problem *problem);
response *response_for_redirect(const char *location);
response *response_for_options(void);
response *response_for_health(void);

#endif
