/* The figures in Prometheus's text format. */
#ifndef SERVER_MONITOR_PROMETHEUS_H
#define SERVER_MONITOR_PROMETHEUS_H

#include "server/monitor/figures.h"

#define PROMETHEUS_CONTENT_TYPE "text/plain; version=0.0.4; charset=utf-8"

/* For the caller to free. NULL when memory runs out. */
char *prometheus_text(const figures *measured);

#endif
