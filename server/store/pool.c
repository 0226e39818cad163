#include "server/store/pool.h"

#include "cache/clock.h"
#include "server/base/courtesy.h"

#include <stdlib.h>
#include <sys/param.h>

/* No job is charged the last part in this of the budget, so a huge one runs, and not alone. */
#define RESERVED_SHARE 4

STAILQ_HEAD(waiters, pool_waiter);

struct job {
    pool_task task;
    int64_t deadline_ms;
    bool is_running;
    bool fills_pool; /* when it started, it left no thread idle */
    struct waiters waiters;
    TAILQ_ENTRY(job) link;
};

struct worker {
    pool *owner;
    pthread_t thread;
};

struct pool {
    pool_options options;
    size_t worker_count;

    pthread_mutex_t lock; /* guards what follows */
    pthread_cond_t changed;
    TAILQ_HEAD(, job) jobs; /* queued and running, oldest first */
    size_t queued_count;
    size_t running_count;
    size_t running_small_count;
    size_t running_bytes;
    bool is_closed;

    struct worker workers[];
};

/* Choosing. Call these with the lock held. */

static bool is_overdue(const struct job *job)
{
    return cache_clock_ms() >= job->deadline_ms;
}

static bool is_small(const pool *self, const struct job *job)
{
    return job->task.footprint < self->options.small_bytes;
}

static bool can_start(const pool *self, const struct job *job)
{
    bool has_thread = self->running_count < self->options.threads ||
                      (is_small(self, job) && self->running_small_count == 0);
    bool fits = self->running_bytes + job->task.footprint <= self->options.byte_budget;

    return !job->is_running && has_thread && fits;
}

static struct job *first_startable(pool *self)
{
    if (self->running_count >= self->options.threads && self->running_small_count > 0)
        return NULL;

    struct job *job = TAILQ_FIRST(&self->jobs);
    while (job && !can_start(self, job))
        job = TAILQ_NEXT(job, link);
    return job;
}

/* Submitting */

static struct job *find_job(pool *self, const cache_digest *key)
{
    struct job *job = TAILQ_FIRST(&self->jobs);

    while (job && !cache_digest_equal(&job->task.key, key))
        job = TAILQ_NEXT(job, link);
    return job;
}

static struct job *add_job(pool *self, const pool_task *task)
{
    const pool_options *options = &self->options;
    size_t charge_max = options->byte_budget - options->byte_budget / RESERVED_SHARE;

    struct job *job = self->queued_count < options->queue_max ? malloc(sizeof *job) : NULL;
    if (!job)
        return NULL;

    *job = (struct job){.task = *task, .deadline_ms = cache_clock_ms() + options->patience_ms};
    job->task.footprint = MIN(task->footprint, charge_max);
    STAILQ_INIT(&job->waiters);
    TAILQ_INSERT_TAIL(&self->jobs, job, link);
    self->queued_count++;
    return job;
}

bool pool_submit(pool *self, const pool_task *task, pool_waiter *waiter)
{
    struct job *job = NULL;

    pthread_mutex_lock(&self->lock);
    if (!self->is_closed) {
        job = find_job(self, &task->key);
        if (!job)
            job = add_job(self, task);
    }
    if (job) {
        waiter->park(waiter);
        STAILQ_INSERT_TAIL(&job->waiters, waiter, link);
    }
    bool needs_worker = job && can_start(self, job);
    pthread_mutex_unlock(&self->lock);

    if (needs_worker)
        pthread_cond_signal(&self->changed);
    return job != NULL;
}

/* Working */

static bool is_brief(const pool *self, const struct job *job)
{
    return job->task.footprint < self->options.brief_bytes;
}

/* Waits for a job. NULL when the pool is closed and none is left. */
static struct job *start_job(pool *self)
{
    struct job *job;

    pthread_mutex_lock(&self->lock);
    while (!(job = first_startable(self)) && !(self->is_closed && self->queued_count == 0))
        pthread_cond_wait(&self->changed, &self->lock);
    if (job) {
        job->is_running = true;
        self->queued_count--;
        self->running_count++;
        job->fills_pool = self->running_count >= self->options.threads;
        self->running_small_count += is_small(self, job);
        self->running_bytes += job->task.footprint;
    }

    /* Each worker wakes the next, so none is woken for nothing. */
    if (self->is_closed || first_startable(self))
        pthread_cond_signal(&self->changed);
    pthread_mutex_unlock(&self->lock);
    return job;
}

/* Call this without the lock. */
static void wake_all(const struct waiters *waiters, pool_result result)
{
    for (pool_waiter *waiter = STAILQ_FIRST(waiters), *next; waiter; waiter = next) {
        next = STAILQ_NEXT(waiter, link);
        if (result.value)
            cache_value_ref(result.value);
        waiter->result = result;
        waiter->wake(waiter);
        result.is_fresh = false;
    }
}

static void finish_job(pool *self, struct job *job, pool_result result)
{
    pthread_mutex_lock(&self->lock);
    TAILQ_REMOVE(&self->jobs, job, link);
    self->running_count--;
    self->running_small_count -= is_small(self, job);
    self->running_bytes -= job->task.footprint;
    pthread_mutex_unlock(&self->lock);

    wake_all(&job->waiters, result);
    cache_value_unref(result.value);
    free(job);
}

static void *work_until_closed(void *payload)
{
    const struct worker *worker = payload;
    pool *self = worker->owner;
    size_t index = (size_t)(worker - self->workers);
    courtesy manners = courtesy_begin();
    struct job *job;

    while ((job = start_job(self))) {
        pool_result result = {0};

        courtesy_give_way();
        courtesy_tick(&manners, job->fills_pool && !is_brief(self, job));
        if (!is_overdue(job))
            result = self->options.work(&job->task, index, self->options.payload);
        courtesy_tick(&manners, false);
        finish_job(self, job, result);
    }
    courtesy_end(&manners);
    return NULL;
}

/* Watching */

/* A job that is running goes on, so that a retry finds its result in the cache. */
void pool_expire(pool *self)
{
    struct waiters failed = STAILQ_HEAD_INITIALIZER(failed);

    pthread_mutex_lock(&self->lock);
    for (struct job *job = TAILQ_FIRST(&self->jobs), *next; job && is_overdue(job); job = next) {
        next = TAILQ_NEXT(job, link);
        STAILQ_CONCAT(&failed, &job->waiters);
        if (!job->is_running) {
            TAILQ_REMOVE(&self->jobs, job, link);
            self->queued_count--;
            free(job);
        }
    }
    pthread_mutex_unlock(&self->lock);
    wake_all(&failed, (pool_result){0});
}

pool_figures pool_measure(pool *self)
{
    pthread_mutex_lock(&self->lock);
    pool_figures figures = {
        .threads = self->options.threads,
        .running = self->running_count,
        .waiting = self->queued_count,
        .waiting_max = self->options.queue_max,
    };
    pthread_mutex_unlock(&self->lock);
    return figures;
}

/* Starting and stopping */

pool *pool_create(const pool_options *options)
{
    size_t workers = options->threads + POOL_SPARE_THREADS;

    pool *self = calloc(1, sizeof *self + workers * sizeof(struct worker));
    if (!self)
        return NULL;

    self->options = *options;
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->changed, NULL);
    TAILQ_INIT(&self->jobs);

    for (; self->worker_count < workers; self->worker_count++) {
        struct worker *worker = &self->workers[self->worker_count];

        worker->owner = self;
        if (pthread_create(&worker->thread, NULL, work_until_closed, worker) != 0) {
            pool_destroy(self);
            return NULL;
        }
    }
    return self;
}

void pool_close(pool *self)
{
    pthread_mutex_lock(&self->lock);
    self->is_closed = true;
    pthread_cond_broadcast(&self->changed);
    pthread_mutex_unlock(&self->lock);

    while (self->worker_count > 0)
        pthread_join(self->workers[--self->worker_count].thread, NULL);
}

void pool_destroy(pool *self)
{
    if (!self)
        return;

    pool_close(self);
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->lock);
    free(self);
}
