/* What the daemon can tell of itself. One table names each figure for Prometheus and for JSON. */
#ifndef SERVER_MONITOR_FIGURES_H
#define SERVER_MONITOR_FIGURES_H

#include "server/monitor/popular.h"
#include "server/monitor/traffic.h"
#include "server/store/store.h"

#define FIGURES_US_PER_SECOND 1e6

typedef struct {
    const api_context *context;
    const traffic *traffic;
    popular *popular;
    store_figures store;
    size_t is_ready;
    size_t uptime_seconds;
    size_t connections;
    size_t resident_bytes;
} figures;

typedef struct {
    const char *metric; /* a counter if it ends in "_total", and otherwise a gauge */
    const char *group;  /* the object of stats.json that holds it */
    const char *key;
    const char *help;
    size_t offset; /* of its size_t in `figures` */
} figure;

/* Ends with a row of zeros. */
extern const figure figure_table[];

size_t figures_resident_bytes(void);

size_t figure_value(const figure *row, const figures *measured);

#endif
