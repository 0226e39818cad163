/* What the exchanges of one listener share. */
#ifndef SERVER_HTTP_SITE_H
#define SERVER_HTTP_SITE_H

#include "server/http/reaper.h"
#include "server/http/shortcuts.h"
#include "server/monitor/access_log.h"
#include "server/monitor/popular.h"
#include "server/store/store.h"

typedef enum {
    SITE_SERVING,
    SITE_DRAINING, /* not ready, but serving as before */
    SITE_STOPPING, /* each answer closes its connection */
} site_phase;

typedef struct admin admin;

typedef struct {
    /* Fixed before the listener starts. What they point to must outlive it. */
    api_context context;
    store *store;
    const admin *admin;     /* NULL on the public listener */
    shortcuts *shortcuts;   /* NULL on the admin listener, where each request must pass its guard */
    popular *popular;       /* the same */
    access_log *access_log; /* may be NULL */
    unsigned idle_seconds;
    int64_t started_ms;

    _Atomic site_phase phase;
    atomic_size_t connections;
    atomic_size_t unanswered; /* requests that have arrived and whose answers have not all left */
    traffic traffic;
    reaper reaper;
} site;

#endif
