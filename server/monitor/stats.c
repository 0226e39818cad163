#include "server/monitor/stats.h"

#include "api/json.h"

#include <stdio.h>

static json_t *count_json(size_t count)
{
    return json_integer((json_int_t)count);
}

static json_t *requests_json(const traffic *counted)
{
    size_t of_status[TRAFFIC_STATUS_COUNT] = {0};
    size_t total = 0;
    json_t *by_route = json_object();
    json_t *by_status = json_object();

    for (api_route route = 0; route < TRAFFIC_ROUTE_COUNT; route++) {
        size_t of_route = 0;

        for (size_t i = 0; i < TRAFFIC_STATUS_COUNT; i++) {
            size_t count = counted->requests[route][i];

            of_route += count;
            of_status[i] += count;
        }
        build_set(&by_route, traffic_route_name(route), count_json(of_route));
        total += of_route;
    }
    for (size_t i = 0; i < TRAFFIC_STATUS_COUNT; i++) {
        char status[sizeof "4294967295"];

        snprintf(status, sizeof status, "%u", traffic_statuses[i]);
        build_set(&by_status, status, count_json(of_status[i]));
    }
    return json_pack("{s:o, s:o, s:o}", "total", count_json(total), "by_route", by_route,
                     "by_status", by_status);
}

static json_t *hits_json(const traffic *counted)
{
    json_t *hits = json_object();

    for (reply_source tier = 0; tier < REPLY_SOURCE_COUNT; tier++)
        build_set(&hits, traffic_tier_name(tier),
                  count_json(traffic_histogram_total(&counted->durations[tier])));
    return hits;
}

static json_t *latency_json(const traffic *counted)
{
    json_t *bounds = json_array();
    json_t *by_tier = json_object();

    for (size_t i = 0; i < TRAFFIC_BOUND_COUNT; i++)
        build_append(&bounds, json_real((double)traffic_bounds_us[i] / FIGURES_US_PER_SECOND));

    for (reply_source tier = 0; tier < TRAFFIC_TIER_COUNT; tier++) {
        json_t *counts = json_array();

        for (size_t i = 0; i <= TRAFFIC_BOUND_COUNT; i++)
            build_append(&counts, count_json(counted->durations[tier].counts[i]));
        build_set(&by_tier, traffic_tier_name(tier), counts);
    }
    return json_pack("{s:o, s:o}", "bounds_seconds", bounds, "counts", by_tier);
}

static json_t *faults_json(const cache_disk_figures *disk)
{
    json_t *faults = json_object();

    for (cache_fault fault = CACHE_OK + 1; fault < CACHE_FAULT_COUNT; fault++)
        build_set(&faults, cache_fault_name(fault), count_json(disk->faults[fault]));
    return faults;
}

static void add_figure(json_t **stats, const figure *row, const figures *measured)
{
    json_t *group = json_incref(json_object_get(*stats, row->group));

    if (!group)
        group = json_object();
    build_set(&group, row->key, count_json(figure_value(row, measured)));
    build_set(stats, row->group, group);
}

char *stats_json(const figures *measured)
{
    json_t *stats =
        json_pack("{s:s, s:s}", "version", PACKAGE_VERSION, "rev", measured->context->rev);

    for (const figure *row = figure_table; row->metric; row++)
        add_figure(&stats, row, measured);
    build_set(&stats, "faults", faults_json(&measured->store.disk));
    build_set(&stats, "requests", requests_json(measured->traffic));
    build_set(&stats, "hits", hits_json(measured->traffic));
    build_set(&stats, "latency", latency_json(measured->traffic));
    build_set(&stats, "top", popular_json(measured->popular, measured->context));
    return api_json_finish(stats);
}
