/*
 * The threads that render, behind a bounded queue. Tasks with the same key share one job.
 *
 * Jobs start in order, except that one waits while those running hold too much memory for it, and
 * smaller ones go by meanwhile.
 */
#ifndef SERVER_POOL_H
#define SERVER_POOL_H

#include "api/request.h"
#include "cache/digest.h"
#include "cache/value.h"

#include <sys/queue.h>

typedef struct pool pool;

typedef struct {
    cache_digest key;
    size_t footprint; /* bytes of memory that the work will hold */
    api_request request;
} pool_task;

typedef struct {
    cache_value *value; /* a reference to drop; NULL when the work failed or waited too long */
    bool is_fresh;      /* made for this waiter, rather than found or shared */
} pool_result;

typedef struct pool_waiter pool_waiter;

/* An accepted waiter is parked once and then woken once. */
struct pool_waiter {
    void (*park)(pool_waiter *waiter); /* called within pool_submit, under the pool's lock */
    void (*wake)(pool_waiter *waiter); /* called on a worker, which then leaves the waiter alone */
    void *payload;
    pool_result result; /* set before the wake */
    STAILQ_ENTRY(pool_waiter) link;
};

typedef struct {
    size_t threads;
    size_t queue_max;    /* jobs that have not started */
    size_t byte_budget;  /* for the footprints of the jobs that are running */
    int64_t patience_ms; /* a job that has not started by then fails */

    /* `worker` is below `threads`, and names the calling thread. */
    pool_result (*work)(const pool_task *task, size_t worker, void *payload);
    void *payload;
} pool_options;

/* NULL when memory or threads run out. */
pool *pool_create(const pool_options *options);

/* Returns false, without parking the waiter, when the queue is full or the pool is closed. */
bool pool_submit(pool *self, const pool_task *task, pool_waiter *waiter);

/* Refuses new tasks, and returns once every waiter has been woken. */
void pool_close(pool *self);

/* Closes the pool if it is still open. Accepts NULL. */
void pool_destroy(pool *self);

#endif
