/*
 * The threads that render, behind a bounded queue. Tasks with the same key share one job.
 *
 * Jobs start in order, with two exceptions. One waits while those running hold too much memory for
 * it, and smaller ones go by meanwhile. And while every thread has a large job, a spare thread
 * takes the small ones.
 */
#ifndef SERVER_STORE_POOL_H
#define SERVER_STORE_POOL_H

#include "api/request.h"
#include "cache/digest.h"
#include "cache/value.h"

#include <sys/queue.h>

#define POOL_SPARE_THREADS 1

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
    void (*park)(pool_waiter *waiter); /* within pool_submit, under the pool's lock */
    void (*wake)(pool_waiter *waiter); /* on any thread, which then leaves the waiter alone */
    void *payload;
    pool_result result; /* set before the wake */
    STAILQ_ENTRY(pool_waiter) link;
};

typedef struct {
    size_t threads;
    size_t queue_max;    /* jobs that have not started */
    size_t byte_budget;  /* for the footprints of the jobs that are running */
    size_t small_bytes;  /* a job is small if its footprint is below this */
    size_t brief_bytes;  /* and below this, it is over too soon to be worth interrupting */
    int64_t patience_ms; /* after this a job's waiters fail, and it is not started */

    /* `worker` is below `threads` + POOL_SPARE_THREADS, and names the calling thread. */
    pool_result (*work)(const pool_task *task, size_t worker, void *payload);
    void *payload;
} pool_options;

typedef struct {
    size_t threads;
    size_t running;
    size_t waiting;
    size_t waiting_max;
} pool_figures;

/* NULL when memory or threads run out. */
pool *pool_create(const pool_options *options);

/* Returns false, without parking the waiter, when the queue is full or the pool is closed. */
bool pool_submit(pool *self, const pool_task *task, pool_waiter *waiter);

/* Fails the waiters of overdue jobs. Call it often, since every thread may be busy. */
void pool_expire(pool *self);

pool_figures pool_measure(pool *self);

/* Refuses new tasks, and returns once every waiter has been woken. */
void pool_close(pool *self);

/* Closes the pool if it is still open. Accepts NULL. */
void pool_destroy(pool *self);

#endif
