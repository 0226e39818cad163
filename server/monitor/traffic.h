/* Counts of the public listener's requests. Every label is from a fixed list. */
#ifndef SERVER_MONITOR_TRAFFIC_H
#define SERVER_MONITOR_TRAFFIC_H

#include "server/store/reply.h"

#define TRAFFIC_OTHER_ROUTE  API_ROUTE_COUNT /* pages, and targets that name no route */
#define TRAFFIC_ROUTE_COUNT  (API_ROUTE_COUNT + 1)
#define TRAFFIC_STATUS_COUNT 11
#define TRAFFIC_NO_TIER      REPLY_SOURCE_COUNT /* refusals, health and pages */
#define TRAFFIC_TIER_COUNT   (REPLY_SOURCE_COUNT + 1)
#define TRAFFIC_BOUND_COUNT  19

extern const unsigned traffic_statuses[TRAFFIC_STATUS_COUNT];
extern const int64_t traffic_bounds_us[TRAFFIC_BOUND_COUNT];

/* One request that has been answered. */
typedef struct {
    api_route route;
    unsigned status;
    reply_source tier;
    int64_t duration_us; /* from its request line to the queuing of its answer */
} traffic_event;

typedef struct {
    atomic_size_t counts[TRAFFIC_BOUND_COUNT + 1]; /* the last is beyond every bound */
    atomic_size_t total_us;
} traffic_histogram;

/* Starts as zeros. Any thread may add to it or read it. */
typedef struct {
    atomic_size_t requests[TRAFFIC_ROUTE_COUNT][TRAFFIC_STATUS_COUNT];
    traffic_histogram durations[TRAFFIC_TIER_COUNT];
} traffic;

void traffic_count(traffic *self, const traffic_event *event);

size_t traffic_histogram_total(const traffic_histogram *histogram);

/* The last segment of a route's head: "sprite", "healthz", "species.json". */
const char *traffic_route_name(api_route route);
const char *traffic_tier_name(reply_source tier);

#endif
