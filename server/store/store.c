#include "server/store/store.h"

#include <stdlib.h>

#include "api/footprint.h"

#define RENDER_BYTE_BUDGET ((size_t)64 * 1024 * 1024)
#define SMALL_RENDER_BYTES ((size_t)2 * 1024 * 1024) /* such a render takes a few ms at most */
#define BRIEF_RENDER_BYTES ((size_t)1024 * 1024)     /* and this, about a tick of courtesy */

struct store {
    const api_context *context;
    cache_memory *memory;
    cache_disk *disk; /* may be NULL */
    pool *pool;
    size_t renderer_count;
    api_renderer *renderers[]; /* one for each worker */
};

/* Trades the caller's record, which may be NULL, for a reply that the memory tier may keep too. */
static cache_value *remember(store *self, const cache_digest *key, cache_record *record,
                             reply_source source)
{
    cache_value *reply = record ? reply_create(record, self->context) : NULL;

    if (reply && source == REPLY_FROM_DISK)
        cache_memory_offer(self->memory, key, reply, reply_footprint(record));
    else if (reply)
        cache_memory_put(self->memory, key, reply, reply_footprint(record));
    cache_record_unref(record);
    return reply;
}

cache_value *store_find(store *self, const cache_digest *key, reply_source *source)
{
    *source = REPLY_FROM_MEMORY;
    cache_value *reply = cache_memory_get(self->memory, key);
    if (reply || !self->disk)
        return reply;

    *source = REPLY_FROM_DISK;
    return remember(self, key, cache_disk_get(self->disk, key), REPLY_FROM_DISK);
}

static pool_result render(const pool_task *task, size_t worker, void *payload)
{
    store *self = payload;

    /* The same render may have ended between this task's miss and its submission. */
    cache_value *found = cache_memory_get(self->memory, &task->key);
    if (found)
        return (pool_result){.value = found};

    cache_record *record = reply_record_render(self->renderers[worker], &task->request);
    if (record && self->disk)
        cache_disk_put(self->disk, &task->key, record);
    cache_value *reply = remember(self, &task->key, record, REPLY_FROM_RENDER);
    return (pool_result){.value = reply, .is_fresh = true};
}

bool store_render(store *self, const cache_digest *key, const api_request *request,
                  pool_waiter *waiter)
{
    pool_task task = {
        .key = *key,
        .footprint = api_footprint(request),
        .request = *request,
    };
    return pool_submit(self->pool, &task, waiter);
}

void store_expire(store *self)
{
    pool_expire(self->pool);
}

store_figures store_measure(store *self)
{
    return (store_figures){
        .memory = cache_memory_measure(self->memory),
        .disk = self->disk ? cache_disk_measure(self->disk) : (cache_disk_figures){0},
        .pool = pool_measure(self->pool),
    };
}

void store_stop_rendering(store *self)
{
    pool_close(self->pool);
}

static bool open_tiers(store *self, const store_options *options)
{
    self->memory = cache_memory_create(options->memory_budget);
    if (options->disk.path)
        self->disk = cache_disk_create(&options->disk);
    return self->memory && (self->disk || !options->disk.path);
}

static bool start_pool(store *self, const store_options *options)
{
    for (size_t i = 0; i < self->renderer_count; i++) {
        self->renderers[i] = api_renderer_create(self->context);
        if (!self->renderers[i])
            return false;
    }

    self->pool = pool_create(&(pool_options){
        .threads = options->render_threads,
        .queue_max = options->queue_max,
        .byte_budget = RENDER_BYTE_BUDGET,
        .small_bytes = SMALL_RENDER_BYTES,
        .brief_bytes = BRIEF_RENDER_BYTES,
        .patience_ms = options->patience_ms,
        .work = render,
        .payload = self,
    });
    return self->pool != NULL;
}

store *store_create(const store_options *options)
{
    size_t renderers = options->render_threads + POOL_SPARE_THREADS;

    store *self = calloc(1, sizeof *self + renderers * sizeof(api_renderer *));
    if (!self)
        return NULL;

    self->context = options->context;
    self->renderer_count = renderers;
    if (open_tiers(self, options) && start_pool(self, options))
        return self;

    store_destroy(self);
    return NULL;
}

void store_destroy(store *self)
{
    if (!self)
        return;

    pool_destroy(self->pool);
    for (size_t i = 0; i < self->renderer_count; i++)
        api_renderer_destroy(self->renderers[i]);
    cache_disk_destroy(self->disk);
    cache_memory_destroy(self->memory);
    free(self);
}
