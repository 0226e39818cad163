#include "cache/memory.h"
#include "tests/cache/fixture.h"
#include "tests/cache/suites.h"

#include <pthread.h>
#include <stdlib.h>

#define VALUE_SIZE 1000
#define CAPACITY   100 /* values, less what their entries take */
#define BUDGET     ((size_t)CAPACITY * VALUE_SIZE)
#define THREADS    4

static cache_memory *memory;
static atomic_int live_values;

static void destroy_value(cache_value *value)
{
    live_values--;
    free(value);
}

static void give(void (*way)(cache_memory *, const cache_digest *, cache_value *, size_t),
                 int number, size_t size)
{
    cache_digest key = numbered_key(number);
    cache_value *value = malloc(sizeof *value);

    cache_value_init(value, destroy_value);
    live_values++;
    way(memory, &key, value, size);
    cache_value_unref(value);
}

static void put(int number, size_t size)
{
    give(cache_memory_put, number, size);
}

static cache_value *get(int number)
{
    cache_digest key = numbered_key(number);

    return cache_memory_get(memory, &key);
}

static bool hits(int number)
{
    cache_value *value = get(number);

    cache_value_unref(value);
    return value != NULL;
}

static void set_up(void)
{
    memory = cache_memory_create(BUDGET);
    ck_assert_ptr_nonnull(memory);
}

static void tear_down(void)
{
    cache_memory_destroy(memory);
    ck_assert_int_eq(live_values, 0);
}

START_TEST(the_first_value_for_a_key_stays)
{
    ck_assert(!hits(1));
    put(1, VALUE_SIZE);
    cache_value *first = get(1);
    put(1, VALUE_SIZE);
    cache_value *second = get(1);

    ck_assert_ptr_nonnull(first);
    ck_assert_ptr_eq(first, second);
    ck_assert_int_eq(live_values, 1);
    cache_value_unref(first);
    cache_value_unref(second);
}
END_TEST

START_TEST(the_budget_holds_and_is_used)
{
    for (int number = 0; number < 10 * CAPACITY; number++) {
        put(number, VALUE_SIZE + number);
        ck_assert_uint_le(cache_memory_measure(memory).bytes, BUDGET);
        if (number % 3 == 0)
            ck_assert(hits(number));
    }
    ck_assert_uint_gt(cache_memory_measure(memory).bytes, BUDGET - 3 * VALUE_SIZE);
    ck_assert_int_le(live_values, CAPACITY);
}
END_TEST

START_TEST(a_scan_leaves_the_hot_set_alone)
{
    const int hot_count = CAPACITY / 2;

    for (int number = 0; number < hot_count; number++) {
        put(number, VALUE_SIZE);
        ck_assert(hits(number));
    }
    for (int number = hot_count; number < 50 * CAPACITY; number++)
        put(number, VALUE_SIZE);

    for (int number = 0; number < hot_count; number++)
        ck_assert(hits(number));
    ck_assert(!hits(hot_count));
}
END_TEST

START_TEST(an_offer_evicts_only_when_it_is_repeated)
{
    for (int number = 0; number < 10 * CAPACITY; number++)
        give(cache_memory_offer, number, VALUE_SIZE);
    ck_assert_uint_eq(cache_memory_measure(memory).evictions, 0);
    ck_assert(hits(0));

    const int newcomer = 10 * CAPACITY;
    give(cache_memory_offer, newcomer, VALUE_SIZE);
    ck_assert(!hits(newcomer));
    give(cache_memory_offer, newcomer, VALUE_SIZE);
    ck_assert(hits(newcomer));
}
END_TEST

START_TEST(a_new_hot_set_displaces_the_old_but_a_held_value_lives_on)
{
    put(0, VALUE_SIZE);
    cache_value *held = get(0);

    for (int number = 1; number < 2 * CAPACITY; number++) {
        put(number, VALUE_SIZE);
        ck_assert(hits(number));
    }
    ck_assert(!hits(0));
    ck_assert_uint_eq(held->references, 1);
    cache_value_unref(held);
}
END_TEST

START_TEST(a_huge_value_evicts_nothing)
{
    put(1, VALUE_SIZE);
    put(2, BUDGET / 2);
    ck_assert(hits(1));
    ck_assert(!hits(2));
}
END_TEST

START_TEST(a_budget_of_zero_keeps_nothing)
{
    cache_memory_destroy(memory);
    memory = cache_memory_create(0);
    put(1, 1);
    ck_assert(!hits(1));
}
END_TEST

static void *churn(void *unused)
{
    for (int i = 0; i < 100 * CAPACITY; i++) {
        int number = i % (i % 2 ? CAPACITY / 4 : 2 * CAPACITY);

        if (!hits(number))
            put(number, VALUE_SIZE);
    }
    return unused;
}

START_TEST(threads_share_it)
{
    pthread_t threads[THREADS];

    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, churn, NULL), 0);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    ck_assert_uint_le(cache_memory_measure(memory).bytes, BUDGET);
    ck_assert_int_le(live_values, CAPACITY);
}
END_TEST

Suite *memory_suite(void)
{
    Suite *suite = suite_create("memory");
    TCase *tests = suite_add_case(suite, "memory");

    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_first_value_for_a_key_stays);
    tcase_add_test(tests, the_budget_holds_and_is_used);
    tcase_add_test(tests, a_scan_leaves_the_hot_set_alone);
    tcase_add_test(tests, an_offer_evicts_only_when_it_is_repeated);
    tcase_add_test(tests, a_new_hot_set_displaces_the_old_but_a_held_value_lives_on);
    tcase_add_test(tests, a_huge_value_evicts_nothing);
    tcase_add_test(tests, a_budget_of_zero_keeps_nothing);
    tcase_add_test(tests, threads_share_it);
    return suite;
}
