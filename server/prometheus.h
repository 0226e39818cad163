/* The figures in Prometheus's text format. */
#ifndef SERVER_PROMETHEUS_H
#define SERVER_PROMETHEUS_H

#include "server/site.h"

#define PROMETHEUS_CONTENT_TYPE "text/plain; version=0.0.4; charset=utf-8"

/* For the caller to free. NULL when memory runs out. */
char *prometheus_text(const site *watched);

#endif
