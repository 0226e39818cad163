/* The figures as JSON, for the dashboard. */
#ifndef SERVER_MONITOR_STATS_H
#define SERVER_MONITOR_STATS_H

#include "server/monitor/figures.h"

/* For the caller to free. NULL when memory runs out. */
char *stats_json(const figures *measured);

#endif
