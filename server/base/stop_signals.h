/* SIGTERM and SIGINT, taken when the main thread is ready for them rather than by a handler. */
#ifndef SERVER_BASE_STOP_SIGNALS_H
#define SERVER_BASE_STOP_SIGNALS_H

#include <stdbool.h>

/* Call this before any thread starts, so that all of them inherit the mask. */
void stop_signals_hold(void);

/* Whether one came within `wait_ms`, which is under a second. */
bool stop_signals_await(long wait_ms);

#endif
