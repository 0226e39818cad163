#include "server/store/response.h"

#include <stdlib.h>
#include <string.h>

#define ALLOWED_METHODS     "GET, HEAD, OPTIONS"
#define RETRY_AFTER_SECONDS "1"
#define PREFLIGHT_SECONDS   "86400"
#define EXPOSED_HEADERS                                                                            \
    "ETag, Retry-After, Sprite-Anchor, Sprite-Duration, Sprite-Frames, Sprite-Rev, X-Cache"

response *response_with(response *self, const char *name, const char *value)
{
    if (self && MHD_add_response_header(self, name, value) != MHD_YES) {
        MHD_destroy_response(self);
        return NULL;
    }
    return self;
}

enum MHD_Result response_send(response *self, unsigned status, struct MHD_Connection *connection)
{
    if (!self)
        return MHD_NO;

    enum MHD_Result result = MHD_queue_response(connection, status, self);
    MHD_destroy_response(self);
    return result;
}

struct condition {
    const etag *tag;
    bool matches;
};

/* A list may be split over several lines, and MHD's own lookup only finds the first. */
static enum MHD_Result match_header(void *payload, enum MHD_ValueKind kind, const char *name,
                                    const char *value)
{
    struct condition *condition = payload;

    (void)kind;
    if (value && strcasecmp(name, MHD_HTTP_HEADER_IF_NONE_MATCH) == 0)
        condition->matches |= etag_matches(condition->tag, value);
    return MHD_YES;
}

unsigned response_status_for(const etag *tag, struct MHD_Connection *connection)
{
    struct condition condition = {.tag = tag};

    MHD_get_connection_values(connection, MHD_HEADER_KIND, match_header, &condition);
    return condition.matches ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK;
}

/* The origin is never an echo of the request's, which would need a Vary that some CDNs strip. */
static response *with_common_headers(response *self, const char *origin)
{
    if (origin) {
        self = response_with(self, MHD_HTTP_HEADER_ACCESS_CONTROL_ALLOW_ORIGIN, origin);
        self = response_with(self, "Access-Control-Expose-Headers", EXPOSED_HEADERS);
    }
    return response_with(self, "X-Content-Type-Options", "nosniff");
}

static void release_record(void *record)
{
    cache_record_unref(record);
}

response *response_for_record(cache_record *record)
{
    response *self = MHD_create_response_from_buffer_with_free_callback_cls(
        record->body.size, (void *)record->body.bytes, release_record, record);

    if (self)
        cache_record_ref(record);
    return with_common_headers(self, RESPONSE_ANY_ORIGIN);
}

response *response_for_text(const char *text, const char *content_type, const char *cache_control,
                            const char *origin)
{
    response *self =
        text ? MHD_create_response_from_buffer(strlen(text), (void *)text, MHD_RESPMEM_MUST_COPY)
             : NULL;

    self = with_common_headers(self, origin);
    self = response_with(self, MHD_HTTP_HEADER_CACHE_CONTROL, cache_control);
    return content_type ? response_with(self, MHD_HTTP_HEADER_CONTENT_TYPE, content_type) : self;
}

response *response_for_made_text(char *text, const char *content_type, const char *origin)
{
    response *self = response_for_text(text, content_type, RESPONSE_NO_STORE, origin);

    free(text);
    return self;
}

outcome response_for_problem(const api_problem *problem, const char *origin)
{
    unsigned status = (unsigned)problem->status;
    char *body = api_problem_json(problem, MHD_get_reason_phrase_for(status));
    response *self = response_for_made_text(body, API_PROBLEM_CONTENT_TYPE, origin);

    if (status == MHD_HTTP_METHOD_NOT_ALLOWED)
        self = response_with(self, MHD_HTTP_HEADER_ALLOW, ALLOWED_METHODS);
    if (status == MHD_HTTP_SERVICE_UNAVAILABLE)
        self = response_with(self, MHD_HTTP_HEADER_RETRY_AFTER, RETRY_AFTER_SECONDS);
    return (outcome){status, self};
}

outcome response_for_redirect(const char *location)
{
    response *self = response_for_text("", NULL, RESPONSE_NO_STORE, RESPONSE_ANY_ORIGIN);

    return (outcome){MHD_HTTP_TEMPORARY_REDIRECT,
                     response_with(self, MHD_HTTP_HEADER_LOCATION, location)};
}

outcome response_for_options(const char *origin, const char *allowed_headers)
{
    response *self = response_for_text("", NULL, RESPONSE_NO_STORE, origin);

    self = response_with(self, MHD_HTTP_HEADER_ALLOW, ALLOWED_METHODS);
    self = response_with(self, "Access-Control-Allow-Methods", ALLOWED_METHODS);
    self = response_with(self, "Access-Control-Allow-Headers", allowed_headers);
    self = response_with(self, "Access-Control-Max-Age", PREFLIGHT_SECONDS);
    return (outcome){MHD_HTTP_NO_CONTENT, self};
}
