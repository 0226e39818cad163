/* Where replies come from: the memory tier, then the disk tier, then the render pool. */
#ifndef SERVER_STORE_STORE_H
#define SERVER_STORE_STORE_H

#include "cache/disk.h"
#include "cache/memory.h"
#include "server/store/pool.h"
#include "server/store/reply.h"

typedef struct store store;

typedef struct {
    const api_context *context; /* must outlive the store */
    size_t memory_budget;
    cache_options disk; /* with no path, there is no disk tier */
    size_t render_threads;
    size_t queue_max;
    int64_t patience_ms; /* for a render, its time in the queue included */
} store_options;

typedef struct {
    cache_memory_figures memory;
    cache_disk_figures disk;
    pool_figures pool;
} store_figures;

/* NULL when memory or threads run out. */
store *store_create(const store_options *options);

/* Writes to disk what is waiting for it. Accepts NULL. */
void store_destroy(store *self);

/* A cached reply for the caller to drop, or NULL. */
cache_value *store_find(store *self, const cache_digest *key, reply_source *source);

/* Has a reply rendered and cached. The waiter and the result are as for pool_submit. */
bool store_render(store *self, const cache_digest *key, const api_request *request,
                  pool_waiter *waiter);

/* As pool_expire. */
void store_expire(store *self);

store_figures store_measure(store *self);

/* Finishes the renders that were accepted, and refuses more. Cached replies are still found. */
void store_stop_rendering(store *self);

#endif
