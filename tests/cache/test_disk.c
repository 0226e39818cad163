#include "cache/schema.h"
#include "tests/cache/fixture.h"
#include "tests/cache/suites.h"
#include "tests/support/scratch.h"

#include <pthread.h>
#include <stdio.h>

#define OVERFLOWING_COUNT 3000 /* records: several times SMALL_BUDGET */
#define BATCH             50

static size_t space_used(void)
{
    return file_size(DATABASE) + file_size(DATABASE "-wal") + file_size(DATABASE "-shm");
}

static void put_record(cache_disk *disk, int key_number, cache_record *record)
{
    cache_digest key = numbered_key(key_number);

    cache_disk_put(disk, &key, record);
    cache_record_unref(record);
}

START_TEST(records_come_back)
{
    cache_disk *disk = open_disk("new/folders/" DATABASE, LARGE_BUDGET);

    ck_assert(!holds(disk, 0));
    store_range(disk, 0, BATCH);
    for (int number = 0; number < BATCH; number++)
        ck_assert(holds(disk, number));
    ck_assert(!holds(disk, BATCH));
    ck_assert_int_eq(count_reports(), 0);
    cache_disk_destroy(disk);
}
END_TEST

START_TEST(closing_writes_what_waits)
{
    cache_disk *disk = open_disk(DATABASE, LARGE_BUDGET);
    put_record(disk, 1, numbered_record(1, BODY_SIZE));
    cache_disk_destroy(disk);

    ck_assert(!file_exists(DATABASE "-wal"));
    ck_assert_int_eq(run_sql("PRAGMA application_id"), CACHE_APPLICATION_ID);
    ck_assert_int_eq(run_sql("PRAGMA user_version"), CACHE_SCHEMA_VERSION);

    disk = open_disk(DATABASE, LARGE_BUDGET);
    ck_assert(holds(disk, 1));
    cache_disk_destroy(disk);
}
END_TEST

START_TEST(an_empty_body_and_note_come_back)
{
    cache_disk *disk = open_disk(DATABASE, LARGE_BUDGET);
    cache_digest key = numbered_key(1);

    put_record(disk, 1, cache_record_create((cache_span){0}, (cache_span){0}));
    cache_disk_flush(disk);

    cache_record *found = cache_disk_get(disk, &key);
    ck_assert_ptr_nonnull(found);
    ck_assert_uint_eq(found->body.size + found->note.size, 0);
    cache_record_unref(found);
    cache_disk_destroy(disk);
}
END_TEST

START_TEST(equal_bodies_are_stored_once_and_go_with_their_last_key)
{
    cache_disk *disk = open_disk(DATABASE, LARGE_BUDGET);

    put_record(disk, 1, numbered_record(1, BODY_SIZE));
    put_record(disk, 2, numbered_record(1, BODY_SIZE));
    cache_disk_flush(disk);
    ck_assert_int_eq(run_sql("SELECT count(*) FROM entries"), 2);
    ck_assert_int_eq(run_sql("SELECT count(*) FROM blobs"), 1);

    store_range(disk, 2, 3);
    ck_assert(holds(disk, 1) && holds(disk, 2));
    ck_assert_int_eq(run_sql("SELECT count(*) FROM blobs"), 2);

    put_record(disk, 1, numbered_record(2, BODY_SIZE));
    cache_disk_flush(disk);
    ck_assert_int_eq(run_sql("SELECT count(*) FROM blobs"), 1);
    cache_disk_destroy(disk);
}
END_TEST

START_TEST(the_files_stay_within_the_budget_under_churn)
{
    static const size_t sizes[] = {40, BODY_SIZE, 5000, 60000};
    const size_t budget = SMALL_BUDGET << _i;
    cache_disk *disk = open_disk(DATABASE, budget);
    size_t peak = 0;

    for (int number = 0; number < OVERFLOWING_COUNT; number++) {
        put_record(disk, number, numbered_record(number, sizes[number / BATCH % 4]));
        if (number % 7 != 0)
            continue;

        cache_disk_flush(disk);
        ck_assert_uint_le(space_used(), budget);
        if (space_used() > peak)
            peak = space_used();
    }
    ck_assert_uint_gt(peak, budget / 3 * 2);
    ck_assert_int_eq(count_reports(), 0);
    cache_disk_destroy(disk);
}
END_TEST

START_TEST(eviction_takes_the_oldest_and_spares_what_is_used)
{
    cache_disk *disk = open_disk(DATABASE, SMALL_BUDGET);

    for (int first = 0; first < OVERFLOWING_COUNT; first += BATCH) {
        store_range(disk, first, first + BATCH);
        ck_assert(holds(disk, 0));
    }
    ck_assert(!holds(disk, 1));
    ck_assert(holds(disk, OVERFLOWING_COUNT - BATCH));
    ck_assert_int_eq(run_sql("SELECT count(*) FROM blobs"),
                     run_sql("SELECT count(*) FROM entries"));
    cache_disk_destroy(disk);
}
END_TEST

START_TEST(a_smaller_budget_shrinks_the_file_at_once)
{
    cache_disk *disk = open_disk(DATABASE, LARGE_BUDGET);
    store_range(disk, 0, OVERFLOWING_COUNT);
    cache_disk_destroy(disk);
    ck_assert_uint_gt(space_used(), SMALL_BUDGET);

    disk = open_disk(DATABASE, SMALL_BUDGET);
    cache_disk_flush(disk);
    ck_assert_uint_le(space_used(), SMALL_BUDGET);
    ck_assert(holds(disk, OVERFLOWING_COUNT - 1));
    cache_disk_destroy(disk);
}
END_TEST

START_TEST(a_record_too_large_for_the_budget_is_skipped)
{
    cache_disk *disk = open_disk(DATABASE, SMALL_BUDGET);

    put_record(disk, 0, numbered_record(0, SMALL_BUDGET / 4));
    store_range(disk, 1, 2);
    ck_assert(!holds(disk, 0));
    ck_assert(holds(disk, 1));
    ck_assert_int_eq(count_reports(), 0);
    cache_disk_destroy(disk);
}
END_TEST

static atomic_bool is_writing;

static void *read_while_writing(void *disk)
{
    for (int number = 0; is_writing; number = (number + 1) % OVERFLOWING_COUNT)
        holds(disk, number);
    return NULL;
}

START_TEST(readers_see_nothing_wrong_while_the_file_churns_and_is_deleted)
{
    cache_disk *disk = open_disk(DATABASE, SMALL_BUDGET);
    pthread_t readers[3];

    is_writing = true;
    for (int i = 0; i < COUNT(readers); i++)
        ck_assert_int_eq(pthread_create(&readers[i], NULL, read_while_writing, disk), 0);

    store_range(disk, 0, OVERFLOWING_COUNT / 4);
    ck_assert_int_eq(remove(DATABASE), 0);
    cache_disk_flush(disk);
    store_range(disk, 0, OVERFLOWING_COUNT / 4);

    is_writing = false;
    for (int i = 0; i < COUNT(readers); i++)
        pthread_join(readers[i], NULL);
    store_range(disk, 0, 1);
    ck_assert(holds(disk, 0));
    cache_disk_destroy(disk);
}
END_TEST

Suite *disk_suite(void)
{
    Suite *suite = suite_create("disk");
    TCase *tests = suite_add_scratch_case(suite, "disk");

    tcase_add_test(tests, records_come_back);
    tcase_add_test(tests, closing_writes_what_waits);
    tcase_add_test(tests, an_empty_body_and_note_come_back);
    tcase_add_test(tests, equal_bodies_are_stored_once_and_go_with_their_last_key);
    tcase_add_loop_test(tests, the_files_stay_within_the_budget_under_churn, 0, 3);
    tcase_add_test(tests, eviction_takes_the_oldest_and_spares_what_is_used);
    tcase_add_test(tests, a_smaller_budget_shrinks_the_file_at_once);
    tcase_add_test(tests, a_record_too_large_for_the_budget_is_skipped);
    tcase_add_test(tests, readers_see_nothing_wrong_while_the_file_churns_and_is_deleted);
    return suite;
}
