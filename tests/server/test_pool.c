/* The work here waits at a gate, so that each test decides what is running and what is queued. */
#include "cache/record.h"
#include "server/store/pool.h"
#include "tests/server/suites.h"

#include <semaphore.h>

#define BYTE_BUDGET 100
#define FOREVER_MS  INT32_MAX
#define PATIENCE_MS 1000
#define WAITERS     8
#define SMALL       0 /* a footprint */

static pool *workers;
static pool_waiter waiters[WAITERS];
static sem_t started;
static sem_t gate;
static atomic_int work_count;
static atomic_int last_started;
static atomic_int parked_count;
static atomic_int woken_count;

static pool_result work(const pool_task *task, size_t worker, void *payload)
{
    (void)worker;
    (void)payload;
    work_count++;
    last_started = task->key.bytes[0];
    sem_post(&started);
    sem_wait(&gate);

    cache_record *record = cache_record_create((cache_span){0}, (cache_span){0});
    return (pool_result){&record->value, .is_fresh = true};
}

static void park(pool_waiter *waiter)
{
    (void)waiter;
    parked_count++;
}

static void wake(pool_waiter *waiter)
{
    (void)waiter;
    woken_count++;
}

static void start_pool(size_t threads, size_t queue_max, int64_t patience_ms)
{
    sem_init(&started, 0, 0);
    sem_init(&gate, 0, 0);
    workers = pool_create(&(pool_options){
        .threads = threads,
        .queue_max = queue_max,
        .byte_budget = BYTE_BUDGET,
        .small_bytes = 1,
        .patience_ms = patience_ms,
        .work = work,
    });
    ck_assert_ptr_nonnull(workers);
}

static bool submit(uint8_t key, size_t footprint)
{
    pool_waiter *waiter = &waiters[parked_count];

    *waiter = (pool_waiter){.park = park, .wake = wake};
    return pool_submit(workers, &(pool_task){.key = {{key}}, .footprint = footprint}, waiter);
}

/* Waits for a job to start, and returns its key. */
static int next_started(void)
{
    sem_wait(&started);
    return last_started;
}

static void finish_all(void)
{
    for (int i = 0; i < WAITERS; i++)
        sem_post(&gate);
    pool_close(workers);
    ck_assert_int_eq(woken_count, parked_count);
}

static void tear_down(void)
{
    pool_destroy(workers);
    for (int i = 0; i < WAITERS; i++)
        cache_value_unref(waiters[i].result.value);
}

START_TEST(identical_tasks_share_one_job)
{
    start_pool(2, 1, FOREVER_MS);
    for (int i = 0; i < WAITERS; i++)
        ck_assert(submit(1, 1));
    finish_all();

    ck_assert_int_eq(work_count, 1);
    ck_assert_uint_eq(waiters[0].result.value->references, WAITERS);
    for (int i = 0; i < WAITERS; i++) {
        ck_assert_ptr_eq(waiters[i].result.value, waiters[0].result.value);
        ck_assert_int_eq(waiters[i].result.is_fresh, i == 0);
    }
}
END_TEST

START_TEST(a_full_queue_refuses_only_new_work)
{
    start_pool(1, 1, FOREVER_MS);
    ck_assert(submit(1, 1));
    ck_assert_int_eq(next_started(), 1);
    ck_assert(submit(2, 1));

    ck_assert(!submit(3, 1));
    ck_assert(submit(1, 1));
    ck_assert(submit(2, 1));
    finish_all();
    ck_assert_int_eq(work_count, 2);
    ck_assert_int_eq(parked_count, 4);
}
END_TEST

START_TEST(huge_jobs_take_turns_while_small_ones_go_by)
{
    start_pool(3, WAITERS, FOREVER_MS);
    ck_assert(submit(1, 10 * BYTE_BUDGET));
    ck_assert_int_eq(next_started(), 1);

    ck_assert(submit(2, 10 * BYTE_BUDGET));
    ck_assert(submit(3, 1));
    ck_assert_int_eq(next_started(), 3);
    ck_assert_int_eq(work_count, 2);

    finish_all();
    ck_assert_int_eq(work_count, 3);
}
END_TEST

START_TEST(an_overdue_job_fails_without_work)
{
    start_pool(1, 1, 0);
    ck_assert(submit(1, 1));
    finish_all();

    ck_assert_int_eq(work_count, 0);
    ck_assert_ptr_null(waiters[0].result.value);
}
END_TEST

START_TEST(a_spare_thread_takes_small_jobs_while_the_rest_are_busy)
{
    start_pool(1, WAITERS, FOREVER_MS);
    ck_assert(submit(1, 1));
    ck_assert_int_eq(next_started(), 1);

    ck_assert(submit(2, 1));
    ck_assert(submit(3, SMALL));
    ck_assert(submit(4, SMALL));
    ck_assert_int_eq(next_started(), 3);
    ck_assert_uint_eq(pool_measure(workers).waiting, 2);
    finish_all();
}
END_TEST

START_TEST(waiters_fail_at_the_deadline_though_every_thread_is_busy)
{
    start_pool(1, WAITERS, PATIENCE_MS);
    ck_assert(submit(1, 1));
    ck_assert_int_eq(next_started(), 1);
    ck_assert(submit(2, 1));

    while (woken_count < 2)
        pool_expire(workers);
    ck_assert(!waiters[0].result.value && !waiters[1].result.value);
    finish_all();
    ck_assert_int_eq(work_count, 1);
}
END_TEST

START_TEST(closing_finishes_the_queue_and_refuses_more)
{
    start_pool(1, WAITERS, FOREVER_MS);
    for (uint8_t key = 1; key < WAITERS; key++)
        ck_assert(submit(key, 1));
    finish_all();

    ck_assert_int_eq(work_count, WAITERS - 1);
    ck_assert(!submit(WAITERS, 1));
}
END_TEST

Suite *pool_suite(void)
{
    Suite *suite = suite_create("pool");
    TCase *tests = suite_add_case(suite, "pool");

    tcase_add_checked_fixture(tests, NULL, tear_down);
    tcase_add_test(tests, identical_tasks_share_one_job);
    tcase_add_test(tests, a_full_queue_refuses_only_new_work);
    tcase_add_test(tests, huge_jobs_take_turns_while_small_ones_go_by);
    tcase_add_test(tests, an_overdue_job_fails_without_work);
    tcase_add_test(tests, closing_finishes_the_queue_and_refuses_more);
    tcase_add_test(tests, a_spare_thread_takes_small_jobs_while_the_rest_are_busy);
    tcase_add_test(tests, waiters_fail_at_the_deadline_though_every_thread_is_busy);
    return suite;
}
