#include "server/exchange.h"

#include "cache/clock.h"
#include "server/dispatch.h"

#include <stdlib.h>
#include <string.h>

#define SENDING_SECONDS 300 /* allowed beyond the idle time: enough for 1 MB at 28 kbit/s */

enum stage {
    AWAITING_HEADERS,
    AWAITING_END,
    AWAITING_RENDER
};

struct exchange {
    site *site;
    enum stage stage;
    int64_t began_us;
    reaper_watch watch;
    pool_waiter waiter;
    inquiry asked; /* owns its target */
};

static const api_problem too_busy = {
    MHD_HTTP_SERVICE_UNAVAILABLE,
    "There is no room to render this now; try again shortly.",
};

static void set_deadline(exchange *self, int64_t now_us, unsigned extra_seconds)
{
    int64_t seconds = self->site->idle_seconds + extra_seconds;
    int64_t deadline_ms = now_us / CACHE_US_PER_MS + seconds * CACHE_MS_PER_SECOND;

    atomic_store_explicit(&self->watch.deadline_ms, deadline_ms, memory_order_relaxed);
}

/* Answering */

static void record(exchange *self, unsigned status, reply_source tier)
{
    const inquiry *asked = &self->asked;
    traffic_event event = {
        .route = asked->request.route,
        .status = status,
        .tier = tier,
        .duration_us = cache_clock_us() - self->began_us,
    };

    traffic_count(&self->site->traffic, &event);
    if (self->site->access_log && asked->target)
        access_log_write(self->site->access_log, asked->connection, asked->method, asked->target,
                         &event);
}

static enum MHD_Result send_outcome(exchange *self, outcome decided)
{
    record(self, decided.status, TRAFFIC_NO_TIER);
    return response_send(decided.response, decided.status, self->asked.connection);
}

static enum MHD_Result send_reply(exchange *self, cache_value *reply, reply_source source)
{
    unsigned status = reply_status(reply, self->asked.connection);

    record(self, status, source);
    return reply_send(reply, source, &self->asked.request, status, self->asked.connection);
}

static enum MHD_Result refuse_as_busy(exchange *self)
{
    return send_outcome(self, response_for_problem(&too_busy, RESPONSE_ANY_ORIGIN));
}

static enum MHD_Result answer_from_store(exchange *self)
{
    const api_request *request = &self->asked.request;
    store *replies = self->site->store;
    cache_digest key = store_key(replies, request);
    reply_source source;

    if (self->site->popular && !api_formats[request->format].is_text)
        popular_note(self->site->popular, &key, request);

    cache_value *reply = store_find(replies, &key, &source);
    if (reply) {
        enum MHD_Result result = send_reply(self, reply, source);
        cache_value_unref(reply);
        return result;
    }

    self->stage = AWAITING_RENDER;
    return store_render(replies, &key, request, &self->waiter) ? MHD_YES : refuse_as_busy(self);
}

static enum MHD_Result answer_from_render(exchange *self)
{
    pool_result result = self->waiter.result;
    if (!result.value)
        return refuse_as_busy(self);

    return send_reply(self, result.value, result.is_fresh ? REPLY_FROM_RENDER : REPLY_FROM_MEMORY);
}

static enum MHD_Result answer(exchange *self)
{
    outcome decided = dispatch(self->site, &self->asked);

    return decided.status ? send_outcome(self, decided) : answer_from_store(self);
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
static enum MHD_Result receive_headers(exchange *self)
{
    inquiry *asked = &self->asked;

    self->stage = AWAITING_END;
    self->site->unanswered++;
    set_deadline(self, self->began_us, SENDING_SECONDS);

    asked->has_body = false;
    MHD_get_connection_values(asked->connection, MHD_HEADER_KIND, find_body, &asked->has_body);
    return asked->has_body || self->site->phase == SITE_STOPPING ? answer(self) : MHD_YES;
}

static void forget_target(exchange *self)
{
    free((char *)self->asked.target);
    self->asked.target = NULL;
}

void exchange_begin(exchange *self, const char *target)
{
    inquiry *asked = &self->asked;

    self->began_us = cache_clock_us();
    asked->request.route = TRAFFIC_OTHER_ROUTE; /* until the parser finds one */
    asked->is_valid =
        api_request_parse(&asked->request, &asked->problem, &self->site->context, target);

    forget_target(self);
    if (!asked->is_valid || self->site->access_log)
        asked->target = strndup(target, API_TARGET_MAX);
}

enum MHD_Result exchange_advance(exchange *self, const char *method)
{
    self->asked.method = method;
    if (self->stage == AWAITING_HEADERS)
        return receive_headers(self);
    if (self->stage == AWAITING_END)
        return answer(self);
    return answer_from_render(self);
}

/* The next request must be whole, and not merely begun, within the idle time. */
void exchange_end(exchange *self)
{
    if (self->stage != AWAITING_HEADERS)
        self->site->unanswered--;
    self->stage = AWAITING_HEADERS;
    set_deadline(self, cache_clock_us(), 0);

    forget_target(self);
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

exchange *exchange_create(site *where, struct MHD_Connection *connection)
{
    exchange *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;

    self->site = where;
    self->asked.connection = connection;
    self->waiter = (pool_waiter){.park = park, .wake = wake, .payload = connection};
    self->watch.socket =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    set_deadline(self, cache_clock_us(), 0);

    reaper_add(&where->reaper, &self->watch);
    where->connections++;
    return self;
}

void exchange_destroy(exchange *self)
{
    if (!self)
        return;

    exchange_end(self);
    reaper_remove(&self->site->reaper, &self->watch);
    self->site->connections--;
    free(self);
}
