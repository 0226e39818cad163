/* The figures as JSON, for the dashboard. */
#ifndef SERVER_STATS_H
#define SERVER_STATS_H

#include "server/site.h"

/* For the caller to free. NULL when memory runs out. */
char *stats_json(const site *watched);

#endif
