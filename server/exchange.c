#include "server/exchange.h"

#include "api/key.h"

#include <stdlib.h>
#include <string.h>

enum stage {
    AWAITING_HEADERS,
    AWAITING_END,
    AWAITING_RENDER
};

struct exchange {
    exchange_site *site;
    struct MHD_Connection *connection;
    enum stage stage;
    pool_waiter waiter;
    bool is_valid; /* says which of the next two holds */
    api_request request;
    api_problem problem;
};

static const api_problem wrong_method = {
    MHD_HTTP_METHOD_NOT_ALLOWED,
    "Only GET, HEAD and OPTIONS are allowed.",
};

static const api_problem unwanted_body = {
    MHD_HTTP_BAD_REQUEST,
    "A request must not have a body.",
};

static const api_problem too_busy = {
    MHD_HTTP_SERVICE_UNAVAILABLE,
    "There is no room to render this now; try again shortly.",
};

/* Answering */

static enum MHD_Result refuse(exchange *self, const api_problem *problem)
{
    return response_send(response_for_problem(problem), (unsigned)problem->status,
                         self->connection);
}

static enum MHD_Result redirect_to_current_rev(exchange *self)
{
    char location[API_LOCATION_SIZE];

    api_request_location(location, &self->request);
    return response_send(response_for_redirect(location), MHD_HTTP_TEMPORARY_REDIRECT,
                         self->connection);
}

static enum MHD_Result answer_from_store(exchange *self)
{
    reply_source source;

    cache_value *reply = store_find(self->site->store, &self->request, &source);
    if (reply) {
        enum MHD_Result result = reply_send(reply, source, &self->request, self->connection);
        cache_value_unref(reply);
        return result;
    }

    self->stage = AWAITING_RENDER;
    if (store_render(self->site->store, &self->request, &self->waiter))
        return MHD_YES;
    return refuse(self, &too_busy);
}

static enum MHD_Result answer_from_render(exchange *self)
{
    pool_result result = self->waiter.result;
    if (!result.value)
        return refuse(self, &too_busy);

    reply_source source = result.is_fresh ? REPLY_FROM_RENDER : REPLY_FROM_MEMORY;
    return reply_send(result.value, source, &self->request, self->connection);
}

static bool is_allowed(const char *method)
{
    return strcmp(method, MHD_HTTP_METHOD_GET) == 0 || strcmp(method, MHD_HTTP_METHOD_HEAD) == 0 ||
           strcmp(method, MHD_HTTP_METHOD_OPTIONS) == 0;
}

static enum MHD_Result answer(exchange *self, const char *method)
{
    if (!is_allowed(method))
        return refuse(self, &wrong_method);

    /* Even for a bad target: a script can only read the problem if its preflight succeeds. */
    if (strcmp(method, MHD_HTTP_METHOD_OPTIONS) == 0)
        return response_send(response_for_options(), MHD_HTTP_NO_CONTENT, self->connection);

    if (!self->is_valid)
        return refuse(self, &self->problem);
    if (self->request.route == API_ROUTE_HEALTH)
        return response_send(response_for_health(), MHD_HTTP_OK, self->connection);
    if (self->request.rev == API_REV_OTHER)
        return redirect_to_current_rev(self);
    return answer_from_store(self);
}

/* Receiving */

/* Looks at every line, because two lengths that disagree are how a request is smuggled. */
static enum MHD_Result find_body(void *payload, enum MHD_ValueKind kind, const char *name,
                                 const char *value)
{
    bool *has_body = payload;

    (void)kind;
    if (strcasecmp(name, MHD_HTTP_HEADER_TRANSFER_ENCODING) == 0)
        *has_body = true;
    if (strcasecmp(name, MHD_HTTP_HEADER_CONTENT_LENGTH) == 0)
        *has_body |= !value || strcmp(value, "0") != 0;
    return MHD_YES;
}

/* An answer given this early makes MHD close the connection after it. */
static enum MHD_Result receive_headers(exchange *self, const char *method)
{
    bool has_body = false;

    self->stage = AWAITING_END;
    self->site->unanswered++;

    MHD_get_connection_values(self->connection, MHD_HEADER_KIND, find_body, &has_body);
    if (has_body)
        return refuse(self, is_allowed(method) ? &unwanted_body : &wrong_method);
    return self->site->is_stopping ? answer(self, method) : MHD_YES;
}

void exchange_begin(exchange *self, const char *target)
{
    self->is_valid = api_request_parse(&self->request, &self->problem, self->site->context, target);
}

enum MHD_Result exchange_advance(exchange *self, const char *method)
{
    if (self->stage == AWAITING_HEADERS)
        return receive_headers(self, method);
    if (self->stage == AWAITING_END)
        return answer(self, method);
    return answer_from_render(self);
}

void exchange_end(exchange *self)
{
    if (self->stage != AWAITING_HEADERS)
        self->site->unanswered--;
    self->stage = AWAITING_HEADERS;

    cache_value_unref(self->waiter.result.value);
    self->waiter.result = (pool_result){0};
}

/* Life cycle */

static void park(pool_waiter *waiter)
{
    MHD_suspend_connection(waiter->payload);
}

static void wake(pool_waiter *waiter)
{
    MHD_resume_connection(waiter->payload);
}

exchange *exchange_create(exchange_site *site, struct MHD_Connection *connection)
{
    exchange *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;

    self->site = site;
    self->connection = connection;
    self->waiter = (pool_waiter){.park = park, .wake = wake, .payload = connection};
    return self;
}

void exchange_destroy(exchange *self)
{
    if (self)
        exchange_end(self);
    free(self);
}
