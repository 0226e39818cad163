/*
 * One request and its answer. libmicrohttpd calls in when the request line has arrived, when the
 * headers have, when the request is complete and, after a miss, when the render is done.
 */
#ifndef SERVER_HTTP_EXCHANGE_H
#define SERVER_HTTP_EXCHANGE_H

#include "server/http/site.h"

typedef struct exchange exchange;

/* One for each connection, to serve all of its requests in turn. NULL when memory runs out. */
exchange *exchange_create(site *where, struct MHD_Connection *connection);

/* Accepts NULL. */
void exchange_destroy(exchange *self);

/* `target` is exactly as sent. MHD's own decoding loses NULs, repeats and encoded slashes. */
void exchange_begin(exchange *self, const char *target);

enum MHD_Result exchange_advance(exchange *self, const char *method);

void exchange_end(exchange *self);

#endif
