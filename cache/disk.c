/* The queue of writes, and the thread that empties it. */
#include "cache/disk.h"

#include "cache/clock.h"

#include <assert.h>
#include <stdlib.h>
#include <sys/param.h>

#define QUEUE_MAX ((size_t)8 * 1024 * 1024)
#define GATHER_MS 100  /* how long a write waits for others to share its transaction */
#define CHECK_MS  1000 /* how often an idle tier checks its file, or retries a failed one */

struct cache_disk {
    cache_database *database;
    size_t queue_budget;
    pthread_t thread;
    pthread_mutex_t flushing; /* held while the database is updated; taken before `lock` */

    pthread_mutex_t lock; /* guards what follows */
    pthread_cond_t changed;
    cache_batch queue;
    size_t queue_size; /* bytes */
    size_t dropped_writes;
    bool is_stopping;
};

static bool is_urgent(const cache_disk *disk)
{
    return disk->is_stopping || disk->queue_size >= disk->queue_budget / 2;
}

static bool enqueue(cache_disk *disk, const cache_digest *key, cache_record *record)
{
    pthread_mutex_lock(&disk->lock);
    cache_write *write = disk->queue_size < disk->queue_budget ? malloc(sizeof *write) : NULL;
    if (write) {
        bool is_first = STAILQ_EMPTY(&disk->queue);

        *write = (cache_write){.key = *key, .record = record ? cache_record_ref(record) : NULL};
        STAILQ_INSERT_TAIL(&disk->queue, write, link);
        disk->queue_size += sizeof *write + (record ? cache_record_footprint(record) : 0);
        if (is_first || is_urgent(disk))
            pthread_cond_signal(&disk->changed);
    } else if (record) {
        disk->dropped_writes++;
    }
    pthread_mutex_unlock(&disk->lock);
    return write != NULL;
}

void cache_disk_flush(cache_disk *disk)
{
    cache_batch batch = STAILQ_HEAD_INITIALIZER(batch);

    pthread_mutex_lock(&disk->flushing);
    pthread_mutex_lock(&disk->lock);
    STAILQ_CONCAT(&batch, &disk->queue);
    disk->queue_size = 0;
    pthread_mutex_unlock(&disk->lock);

    cache_database_mend(disk->database);
    cache_database_write(disk->database, &batch);
    pthread_mutex_unlock(&disk->flushing);

    for (cache_write *write = STAILQ_FIRST(&batch), *next; write; write = next) {
        next = STAILQ_NEXT(write, link);
        cache_record_unref(write->record);
        free(write);
    }
}

/* Returns false when the batch is the last. */
static bool wait_for_batch(cache_disk *disk)
{
    pthread_mutex_lock(&disk->lock);
    if (STAILQ_EMPTY(&disk->queue) && !disk->is_stopping)
        cache_clock_wait(&disk->changed, &disk->lock, cache_clock_ms() + CHECK_MS);
    if (!STAILQ_EMPTY(&disk->queue) && !is_urgent(disk))
        cache_clock_wait(&disk->changed, &disk->lock, cache_clock_ms() + GATHER_MS);
    bool goes_on = !disk->is_stopping;
    pthread_mutex_unlock(&disk->lock);
    return goes_on;
}

static void *write_batches(void *payload)
{
    cache_disk *disk = payload;
    bool goes_on;

    do {
        goes_on = wait_for_batch(disk);
        cache_disk_flush(disk);
    } while (goes_on);
    return NULL;
}

static void release(cache_disk *disk)
{
    cache_database_destroy(disk->database);
    pthread_cond_destroy(&disk->changed);
    pthread_mutex_destroy(&disk->lock);
    pthread_mutex_destroy(&disk->flushing);
    free(disk);
}

cache_disk *cache_disk_create(const cache_options *options)
{
    assert(options->budget >= CACHE_DISK_BUDGET_MIN && options->readers > 0);

    cache_disk *disk = calloc(1, sizeof *disk);
    if (!disk)
        return NULL;

    pthread_mutex_init(&disk->flushing, NULL);
    pthread_mutex_init(&disk->lock, NULL);
    cache_clock_init_condition(&disk->changed);
    STAILQ_INIT(&disk->queue);

    /* A longer backlog would only evict itself, and hold up a stop. */
    disk->queue_budget = MIN(options->budget / 2, QUEUE_MAX);

    disk->database = cache_database_create(options);
    if (!disk->database)
        goto failed;

    /* Opens the file now, so that the very first request can hit. */
    cache_database_mend(disk->database);
    if (pthread_create(&disk->thread, NULL, write_batches, disk) != 0)
        goto failed;
    return disk;

failed:
    release(disk);
    return NULL;
}

void cache_disk_destroy(cache_disk *disk)
{
    if (!disk)
        return;

    pthread_mutex_lock(&disk->lock);
    disk->is_stopping = true;
    pthread_cond_signal(&disk->changed);
    pthread_mutex_unlock(&disk->lock);

    pthread_join(disk->thread, NULL);
    release(disk);
}

cache_record *cache_disk_get(cache_disk *disk, const cache_digest *key)
{
    bool is_ageing;

    cache_record *record = cache_database_get(disk->database, key, &is_ageing);
    if (is_ageing)
        enqueue(disk, key, NULL);
    return record;
}

bool cache_disk_put(cache_disk *disk, const cache_digest *key, cache_record *record)
{
    return enqueue(disk, key, record);
}

cache_disk_figures cache_disk_measure(cache_disk *disk)
{
    cache_disk_figures figures = cache_database_measure(disk->database);

    pthread_mutex_lock(&disk->lock);
    figures.dropped_writes = disk->dropped_writes;
    pthread_mutex_unlock(&disk->lock);
    return figures;
}
