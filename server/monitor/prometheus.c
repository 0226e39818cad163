#include "server/monitor/prometheus.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define BUILD     "coppice_build_info"
#define CPU       "process_cpu_seconds_total"
#define REQUESTS  "coppice_requests_total"
#define HITS      "coppice_cache_replies_total"
#define DURATIONS "coppice_request_duration_seconds"
#define FAULTS    "coppice_disk_cache_faults_total"

static void print_heading(FILE *out, const char *metric, const char *type, const char *help)
{
    fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", metric, help, metric, type);
}

static void print_process(FILE *out, const char *rev)
{
    print_heading(out, BUILD, "gauge", "The version and the rev of the art.");
    fprintf(out, BUILD "{version=\"" PACKAGE_VERSION "\",rev=\"%s\"} 1\n", rev);
    print_heading(out, CPU, "counter", "User and system CPU time.");
    fprintf(out, CPU " %.6f\n", (double)clock() / CLOCKS_PER_SEC);
}

/* Successes and 503s are there from the start, so that an alert sees the first of them. */
static void print_requests(FILE *out, const traffic *counted)
{
    print_heading(out, REQUESTS, "counter", "Requests answered on the public listener.");
    for (api_route route = 0; route < TRAFFIC_ROUTE_COUNT; route++) {
        for (size_t i = 0; i < TRAFFIC_STATUS_COUNT; i++) {
            size_t count = counted->requests[route][i];
            unsigned status = traffic_statuses[i];

            if (count > 0 || status == MHD_HTTP_OK || status == MHD_HTTP_SERVICE_UNAVAILABLE)
                fprintf(out, REQUESTS "{route=\"%s\",status=\"%u\"} %zu\n",
                        traffic_route_name(route), status, count);
        }
    }
}

static void print_hits(FILE *out, const traffic *counted)
{
    print_heading(out, HITS, "counter", "Replies by where they came from, as X-Cache gives it.");
    for (reply_source tier = 0; tier < REPLY_SOURCE_COUNT; tier++)
        fprintf(out, HITS "{tier=\"%s\"} %zu\n", traffic_tier_name(tier),
                traffic_histogram_total(&counted->durations[tier]));
}

static void print_histogram(FILE *out, const char *tier, const traffic_histogram *histogram)
{
    size_t count = 0;

    for (size_t i = 0; i < TRAFFIC_BOUND_COUNT; i++) {
        count += histogram->counts[i];
        fprintf(out, DURATIONS "_bucket{tier=\"%s\",le=\"%g\"} %zu\n", tier,
                (double)traffic_bounds_us[i] / FIGURES_US_PER_SECOND, count);
    }
    count += histogram->counts[TRAFFIC_BOUND_COUNT];
    fprintf(out, DURATIONS "_bucket{tier=\"%s\",le=\"+Inf\"} %zu\n", tier, count);
    fprintf(out, DURATIONS "_sum{tier=\"%s\"} %.6f\n", tier,
            (double)histogram->total_us / FIGURES_US_PER_SECOND);
    fprintf(out, DURATIONS "_count{tier=\"%s\"} %zu\n", tier, count);
}

static void print_durations(FILE *out, const traffic *counted)
{
    print_heading(out, DURATIONS, "histogram", "From a request's first line to its answer.");
    for (reply_source tier = 0; tier < TRAFFIC_TIER_COUNT; tier++)
        print_histogram(out, traffic_tier_name(tier), &counted->durations[tier]);
}

static void print_figures(FILE *out, const figures *measured)
{
    for (const figure *row = figure_table; row->metric; row++) {
        bool is_counter = strcmp(strrchr(row->metric, '_'), "_total") == 0;

        print_heading(out, row->metric, is_counter ? "counter" : "gauge", row->help);
        fprintf(out, "%s %zu\n", row->metric, figure_value(row, measured));
    }

    print_heading(out, FAULTS, "counter", "Failed operations on the disk tier, retries included.");
    for (cache_fault fault = CACHE_OK + 1; fault < CACHE_FAULT_COUNT; fault++)
        fprintf(out, FAULTS "{kind=\"%s\"} %zu\n", cache_fault_name(fault),
                measured->store.disk.faults[fault]);
}

char *prometheus_text(const figures *measured)
{
    char *text = NULL;
    size_t size;

    FILE *out = open_memstream(&text, &size);
    if (!out)
        return NULL;

    print_process(out, measured->context->rev);
    print_requests(out, measured->traffic);
    print_hits(out, measured->traffic);
    print_durations(out, measured->traffic);
    print_figures(out, measured);

    bool has_failed = ferror(out);
    if (fclose(out) == 0 && !has_failed)
        return text;
    free(text);
    return NULL;
}
