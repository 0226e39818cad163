/*
 * libmicrohttpd responses, each with the headers that all of ours carry. The caller destroys
 * what it is given. NULL means that memory ran out.
 *
 * An `origin` is the one whose scripts may read the response; NULL admits none.
 */
#ifndef SERVER_STORE_RESPONSE_H
#define SERVER_STORE_RESPONSE_H

#include "api/problem.h"
#include "cache/record.h"
#include "server/store/etag.h"

#include <microhttpd.h>

#define RESPONSE_ANY_ORIGIN "*"
#define RESPONSE_NO_STORE   "no-store"

typedef struct MHD_Response response;

typedef struct {
    unsigned status;
    response *response;
} outcome;

/* Adds a header, or destroys the response and returns NULL. Accepts NULL, so calls can chain. */
response *response_with(response *self, const char *name, const char *value);

/* Queues a response and destroys it. Given NULL, it closes the connection. */
enum MHD_Result response_send(response *self, unsigned status, struct MHD_Connection *connection);

/* 200, or 304 if the connection's If-None-Match names this tag. */
unsigned response_status_for(const etag *tag, struct MHD_Connection *connection);

/* Carries the record's body without copying it. */
response *response_for_record(cache_record *record);

/* Copies `text`. It and `content_type` may be NULL. */
response *response_for_text(const char *text, const char *content_type, const char *cache_control,
                            const char *origin);

/* No cache may keep any of these. The first frees `text`, which may be NULL. */
response *response_for_made_text(char *text, const char *content_type, const char *origin);
outcome response_for_problem(const api_problem *problem, const char *origin);
outcome response_for_redirect(const char *location);
outcome response_for_options(const char *origin, const char *allowed_headers);

#endif
