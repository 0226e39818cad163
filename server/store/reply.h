/* A rendered body with its headers, ready to send any number of times from any thread. */
#ifndef SERVER_STORE_REPLY_H
#define SERVER_STORE_REPLY_H

#include "api/render.h"
#include "server/store/etag.h"
#include "server/store/response.h"

typedef enum {
    REPLY_FROM_MEMORY,
    REPLY_FROM_DISK,
    REPLY_FROM_RENDER,
    REPLY_SOURCE_COUNT,
} reply_source;

/* All that finding and sending a reply needs to know of a request. */
typedef struct {
    cache_digest key;
    api_route route;
    api_format format;
    api_rev_match rev; /* never API_REV_OTHER */
} reply_ticket;

/* As X-Cache gives them. */
extern const char *const reply_source_names[REPLY_SOURCE_COUNT];

reply_ticket reply_ticket_for(const api_context *context, const api_request *request);

/* A reply is a counted value; drop it with cache_value_unref. NULL means out of memory. */
cache_value *reply_create(cache_record *record, const api_context *context);

/* Renders what the cache must keep to make a reply later. NULL when memory runs out. */
cache_record *reply_record_render(api_renderer *renderer, const api_request *request);

/* The most memory that a reply to this record will come to occupy. */
size_t reply_footprint(const cache_record *record);

/* 200, or 304 if the connection's If-None-Match asks for that. */
unsigned reply_status(const cache_value *reply, struct MHD_Connection *connection);

/* MHD drops the body of a 304 or a HEAD, and keeps its true length. */
enum MHD_Result reply_send(cache_value *reply, reply_source source, const reply_ticket *ticket,
                           unsigned status, struct MHD_Connection *connection);

#endif
