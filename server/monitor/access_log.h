/* A JSON line for each request. Any thread may write one. */
#ifndef SERVER_MONITOR_ACCESS_LOG_H
#define SERVER_MONITOR_ACCESS_LOG_H

#include "server/monitor/traffic.h"

typedef struct access_log access_log;

/* Appends to `path`; "-" is standard output. On failure it logs why and returns NULL. */
access_log *access_log_open(const char *path);

/* Accepts NULL. */
void access_log_close(access_log *self);

void access_log_write(access_log *self, struct MHD_Connection *connection, const char *method,
                      const char *target, const traffic_event *event);

#endif
