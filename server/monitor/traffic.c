#include "server/monitor/traffic.h"

/* The last stands for any that is not listed. */
const unsigned traffic_statuses[TRAFFIC_STATUS_COUNT] = {
    MHD_HTTP_OK,
    MHD_HTTP_NO_CONTENT,
    MHD_HTTP_NOT_MODIFIED,
    MHD_HTTP_TEMPORARY_REDIRECT,
    MHD_HTTP_FORBIDDEN,
    MHD_HTTP_NOT_FOUND,
    MHD_HTTP_METHOD_NOT_ALLOWED,
    MHD_HTTP_CONFLICT,
    MHD_HTTP_URI_TOO_LONG,
    MHD_HTTP_SERVICE_UNAVAILABLE,
    MHD_HTTP_BAD_REQUEST,
};

/* From a memory hit to the usual deadline, three to a decade. */
const int64_t traffic_bounds_us[TRAFFIC_BOUND_COUNT] = {
    10,    25,    50,     100,    250,    500,     1000,    2500,    5000,     10000,
    25000, 50000, 100000, 250000, 500000, 1000000, 2500000, 5000000, 10000000,
};

static void add(atomic_size_t *counter, size_t amount)
{
    atomic_fetch_add_explicit(counter, amount, memory_order_relaxed);
}

void traffic_count(traffic *self, const traffic_event *event)
{
    size_t status = 0;
    size_t bucket = 0;

    while (status + 1 < TRAFFIC_STATUS_COUNT && traffic_statuses[status] != event->status)
        status++;
    while (bucket < TRAFFIC_BOUND_COUNT && event->duration_us > traffic_bounds_us[bucket])
        bucket++;

    add(&self->requests[event->route][status], 1);
    add(&self->durations[event->tier].counts[bucket], 1);
    add(&self->durations[event->tier].total_us, (size_t)event->duration_us);
}

size_t traffic_histogram_total(const traffic_histogram *histogram)
{
    size_t total = 0;

    for (size_t i = 0; i <= TRAFFIC_BOUND_COUNT; i++)
        total += histogram->counts[i];
    return total;
}

const char *traffic_route_name(api_route route)
{
    return route == TRAFFIC_OTHER_ROUTE ? "other" : api_route_name(route);
}

const char *traffic_tier_name(reply_source tier)
{
    return tier == TRAFFIC_NO_TIER ? "none" : reply_source_names[tier];
}
