#include "server/response.h"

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

/* The origin is constant because echoing it would need a Vary, which some CDNs strip. */
static response *with_common_headers(response *self)
{
    self = response_with(self, MHD_HTTP_HEADER_ACCESS_CONTROL_ALLOW_ORIGIN, "*");
    self = response_with(self, "Access-Control-Expose-Headers", EXPOSED_HEADERS);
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
    return with_common_headers(self);
}

static response *uncacheable(const char *body)
{
    response *self =
        MHD_create_response_from_buffer(strlen(body), (void *)body, MHD_RESPMEM_MUST_COPY);

    return response_with(with_common_headers(self), MHD_HTTP_HEADER_CACHE_CONTROL, "no-store");
}

response *response_for_problem(const api_problem *problem)
{
    char *body = api_problem_json(problem, MHD_get_reason_phrase_for((unsigned)problem->status));
    if (!body)
        return NULL;

    response *self = uncacheable(body);
    free(body);

    if (problem->status == MHD_HTTP_METHOD_NOT_ALLOWED)
        self = response_with(self, MHD_HTTP_HEADER_ALLOW, ALLOWED_METHODS);
    if (problem->status == MHD_HTTP_SERVICE_UNAVAILABLE)
        self = response_with(self, MHD_HTTP_HEADER_RETRY_AFTER, RETRY_AFTER_SECONDS);
    return response_with(self, MHD_HTTP_HEADER_CONTENT_TYPE, API_PROBLEM_CONTENT_TYPE);
}

response *response_for_redirect(const char *location)
{
    return response_with(uncacheable(""), MHD_HTTP_HEADER_LOCATION, location);
}

response *response_for_options(void)
{
    response *self = response_with(uncacheable(""), MHD_HTTP_HEADER_ALLOW, ALLOWED_METHODS);

    self = response_with(self, "Access-Control-Allow-Methods", ALLOWED_METHODS);
    self = response_with(self, "Access-Control-Allow-Headers", "*");
    return response_with(self, "Access-Control-Max-Age", PREFLIGHT_SECONDS);
}

response *response_for_health(void)
{
    return response_with(uncacheable("ok\n"), MHD_HTTP_HEADER_CONTENT_TYPE, "text/plain");
}
