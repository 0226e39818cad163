#include "server/http/exchange.h"

#include "cache/clock.h"
#include "server/http/dispatch.h"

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
    struct MHD_Connection *connection;
    reaper_watch watch;
    pool_waiter waiter;

    enum stage stage;
    int64_t began_us;
    const char *method;
    reply_ticket ticket;
    char target[API_TARGET_MAX + 2]; /* a byte over the limit is enough to be refused for it */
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
    const site *where = self->site;
    traffic_event event = {
        .route = self->ticket.route,
        .status = status,
        .tier = tier,
        .duration_us = cache_clock_us() - self->began_us,
    };

    traffic_count(&self->site->traffic, &event);
    if (where->popular && tier != TRAFFIC_NO_TIER && !api_formats[self->ticket.format].is_text)
        popular_note(where->popular, &self->ticket.key, self->target);
    if (where->access_log)
        access_log_write(where->access_log, self->connection, self->method, self->target, &event);
}

static enum MHD_Result send_outcome(exchange *self, outcome decided)
{
    record(self, decided.status, TRAFFIC_NO_TIER);
    return response_send(decided.response, decided.status, self->connection);
}

/* Drops the caller's reference. */
static enum MHD_Result send_reply(exchange *self, cache_value *reply, reply_source source)
{
    unsigned status = reply_status(reply, self->connection);

    record(self, status, source);
    enum MHD_Result result = reply_send(reply, source, &self->ticket, status, self->connection);
    cache_value_unref(reply);
    return result;
}

static enum MHD_Result refuse_as_busy(exchange *self)
{
    return send_outcome(self, response_for_problem(&too_busy, RESPONSE_ANY_ORIGIN));
}

static enum MHD_Result answer_from_render(exchange *self)
{
    pool_result result = self->waiter.result;
    if (!result.value)
        return refuse_as_busy(self);

    self->waiter.result.value = NULL;
    return send_reply(self, result.value, result.is_fresh ? REPLY_FROM_RENDER : REPLY_FROM_MEMORY);
}

static enum MHD_Result parse_and_answer(exchange *self)
{
    const site *where = self->site;
    api_request request;
    reply_source source;

    outcome decided = dispatch_target(where, &request, self->connection, self->target);
    self->ticket.route = request.route;
    if (decided.status)
        return send_outcome(self, decided);

    self->ticket = reply_ticket_for(&where->context, &request);
    cache_value *reply = store_find(where->store, &self->ticket.key, &source);
    if (reply && source == REPLY_FROM_MEMORY && where->shortcuts)
        shortcuts_add(where->shortcuts, self->target, &self->ticket);
    if (reply)
        return send_reply(self, reply, source);

    self->stage = AWAITING_RENDER;
    return store_render(where->store, &self->ticket.key, &request, &self->waiter)
               ? MHD_YES
               : refuse_as_busy(self);
}

static enum MHD_Result answer(exchange *self, bool has_body)
{
    const site *where = self->site;
    reply_source source;

    outcome decided = dispatch_method(where, self->method, has_body);
    if (decided.status)
        return send_outcome(self, decided);

    bool is_known =
        where->shortcuts && shortcuts_find(where->shortcuts, &self->ticket, self->target);
    cache_value *reply = is_known ? store_find(where->store, &self->ticket.key, &source) : NULL;
    return reply ? send_reply(self, reply, source) : parse_and_answer(self);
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
    bool has_body = false;

    self->stage = AWAITING_END;
    self->site->unanswered++;
    set_deadline(self, self->began_us, SENDING_SECONDS);

    MHD_get_connection_values(self->connection, MHD_HEADER_KIND, find_body, &has_body);
    return has_body || self->site->phase == SITE_STOPPING ? answer(self, has_body) : MHD_YES;
}

void exchange_begin(exchange *self, const char *target)
{
    api_text kept = api_text_begin(self->target, sizeof self->target);

    api_text_add_bytes(&kept, target, strnlen(target, API_TARGET_MAX + 1));
    self->began_us = cache_clock_us();
    self->ticket.route = TRAFFIC_OTHER_ROUTE;
}

enum MHD_Result exchange_advance(exchange *self, const char *method)
{
    self->method = method;
    if (self->stage == AWAITING_HEADERS)
        return receive_headers(self);
    if (self->stage == AWAITING_END)
        return answer(self, false);
    return answer_from_render(self);
}

/* The next request must be whole, and not merely begun, within the idle time. */
void exchange_end(exchange *self)
{
    if (self->stage != AWAITING_HEADERS)
        self->site->unanswered--;
    self->stage = AWAITING_HEADERS;
    set_deadline(self, cache_clock_us(), 0);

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
    self->connection = connection;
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
