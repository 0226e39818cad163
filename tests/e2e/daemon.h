/* The real daemon, on a free port of the loopback address, caching in the test's folder. */
#ifndef TESTS_E2E_DAEMON_H
#define TESTS_E2E_DAEMON_H

#include "tests/e2e/process.h"

#define DATABASE "cache.db"
#define SPRITE   "/v1/sprite/oak.png?seed=7"
#define STRIP    "/v1/strip/seed=7/size=64/season=autumn/oak.png"

typedef struct {
    process process;
    int port;
    int admin_port;
} daemon_run;

/* `flags` may be NULL, and beat the usual ones. */
void daemon_start(daemon_run *out, const char *const *flags);

/* With no flag but --listen. */
void daemon_start_with_environment(daemon_run *out, const char *const *variables);

/* Fails the test unless the daemon exits cleanly. */
void daemon_stop(daemon_run *self);

/* As kill -9 does. */
void daemon_kill(daemon_run *self);

#endif
