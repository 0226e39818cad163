/* Whatever befalls the file, no wrong byte comes back, it is reported once, and the tier mends. */
#include "cache/schema.h"
#include "tests/cache/fixture.h"
#include "tests/cache/suites.h"
#include "tests/support/scratch.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#define RECORD_COUNT 40

static void fill_database(void)
{
    cache_disk *disk = open_disk(DATABASE, LARGE_BUDGET);

    store_range(disk, 0, RECORD_COUNT);
    cache_disk_destroy(disk);
}

static void assert_unusable(cache_disk *disk, cache_fault fault)
{
    for (int number = RECORD_COUNT; number < RECORD_COUNT + 2; number++) {
        store_range(disk, number, number + 1);
        ck_assert(!holds(disk, number));
    }
    ck_assert_int_eq(reports[fault], 1);
    ck_assert_int_eq(count_reports(), 1);
}

static void assert_mends(cache_disk *disk)
{
    cache_disk_flush(disk);
    store_range(disk, 0, RECORD_COUNT);
    for (int number = 0; number < RECORD_COUNT; number++)
        ck_assert(holds(disk, number));
    cache_disk_destroy(disk);
}

static const char *const spoilers[] = {
    "UPDATE blobs SET bytes = zeroblob(length(bytes))",
    "UPDATE entries SET note = 'else'",
    "UPDATE entries SET note = zeroblob(1000)",
    "UPDATE entries SET seal = x'00'",
    "DROP TRIGGER entry_changed; UPDATE entries SET blob = blob % (SELECT max(id) FROM blobs) + 1",
};

START_TEST(a_spoilt_record_is_absent_until_stored_again)
{
    fill_database();
    run_sql(spoilers[_i]);

    cache_disk *disk = open_disk(DATABASE, LARGE_BUDGET);
    for (int number = 0; number < RECORD_COUNT; number++)
        ck_assert(!holds(disk, number));
    ck_assert_int_eq(reports[CACHE_BAD_RECORD], 1);
    assert_mends(disk);
}
END_TEST

static void flip_byte(off_t offset)
{
    int file = open(DATABASE, O_RDWR);
    uint8_t byte;

    ck_assert_int_eq(pread(file, &byte, 1, offset), 1);
    byte ^= UINT8_MAX;
    ck_assert_int_eq(pwrite(file, &byte, 1, offset), 1);
    close(file);
}

/* Each page has its header at the start and its rows at the end. */
static const off_t places[] = {0, 4, 9, CACHE_PAGE_SIZE - 60, CACHE_PAGE_SIZE - 3};

START_TEST(flipped_bytes_never_give_a_wrong_record)
{
    int survivors = 0;

    fill_database();
    for (size_t page = CACHE_PAGE_SIZE * 2; page < file_size(DATABASE); page += CACHE_PAGE_SIZE)
        flip_byte((off_t)page + places[_i]);

    cache_disk *disk = open_disk(DATABASE, LARGE_BUDGET);
    for (int number = 0; number < RECORD_COUNT; number++)
        survivors += holds(disk, number);
    ck_assert_int_lt(survivors, RECORD_COUNT);
    cache_disk_destroy(disk);
}
END_TEST

START_TEST(a_truncated_file_is_replaced)
{
    fill_database();
    ck_assert_int_eq(truncate(DATABASE, (off_t)file_size(DATABASE) / 2), 0);

    cache_disk *disk = open_disk(DATABASE, LARGE_BUDGET);
    ck_assert_int_eq(reports[CACHE_DAMAGED], 1);
    assert_mends(disk);
}
END_TEST

static const char *const wreckers[] = {
    "DROP TABLE blobs",
    "DELETE FROM blobs",
    "UPDATE blobs SET bytes = 7",
};

START_TEST(damage_found_by_a_reader_replaces_the_file)
{
    fill_database();
    cache_disk *disk = open_disk(DATABASE, LARGE_BUDGET);
    run_sql(wreckers[_i]);

    ck_assert(!holds(disk, 0));
    assert_mends(disk);
    ck_assert_int_eq(reports[CACHE_DAMAGED], 1);
}
END_TEST

START_TEST(another_schema_version_is_replaced)
{
    fill_database();
    run_sql("PRAGMA user_version = 999");

    cache_disk *disk = open_disk(DATABASE, LARGE_BUDGET);
    ck_assert(!holds(disk, 0));
    ck_assert_int_eq(reports[CACHE_OUTDATED], 1);
    assert_mends(disk);
}
END_TEST

START_TEST(a_foreign_file_is_left_alone)
{
    if (_i == 0)
        file_write(DATABASE, "somebody's notes");
    else
        run_sql("PRAGMA journal_mode = WAL; CREATE TABLE accounts (balance)");
    file_content before = file_read(DATABASE);

    cache_disk *disk = open_disk(DATABASE, LARGE_BUDGET);
    assert_unusable(disk, CACHE_FOREIGN);
    assert_file_holds(DATABASE, before);
    ck_assert(!file_exists(DATABASE "-lock") && !file_exists(DATABASE "-wal"));
    free(before.bytes);

    unlink(DATABASE);
    assert_mends(disk);
}
END_TEST

START_TEST(a_foreign_database_moved_or_copied_over_ours_is_left_alone)
{
    run_sql("CREATE TABLE accounts (balance); INSERT INTO accounts VALUES (42)");
    file_content foreign = file_read(DATABASE);
    ck_assert_int_eq(rename(DATABASE, "foreign.db"), 0);

    cache_disk *disk = open_disk(DATABASE, LARGE_BUDGET);
    store_range(disk, 0, RECORD_COUNT);
    if (_i == 0)
        ck_assert_int_eq(rename("foreign.db", DATABASE), 0);
    else
        file_write_content(DATABASE, foreign);

    assert_unusable(disk, CACHE_FOREIGN);
    cache_disk_destroy(disk);
    ck_assert_int_eq(run_sql("SELECT balance FROM accounts"), 42);
    assert_file_holds(DATABASE, foreign);
    free(foreign.bytes);
}
END_TEST

START_TEST(a_deleted_file_is_made_again)
{
    cache_disk *disk = open_disk(DATABASE, LARGE_BUDGET);

    store_range(disk, 0, RECORD_COUNT);
    unlink(DATABASE);
    assert_mends(disk);
    ck_assert_int_eq(run_sql("SELECT count(*) FROM entries"), RECORD_COUNT);
}
END_TEST

START_TEST(a_folder_that_cannot_be_made_is_retried)
{
    file_write("folder", "in the way");
    cache_disk *disk = open_disk("folder/" DATABASE, LARGE_BUDGET);
    assert_unusable(disk, CACHE_UNWRITABLE);

    unlink("folder");
    assert_mends(disk);
}
END_TEST

START_TEST(a_second_tier_waits_for_the_first_to_close)
{
    cache_disk *first = open_disk(DATABASE, LARGE_BUDGET);
    cache_disk *second = open_disk(DATABASE, LARGE_BUDGET);
    assert_unusable(second, CACHE_LOCKED);

    cache_disk_destroy(first);
    assert_mends(second);
}
END_TEST

START_TEST(a_write_lock_held_elsewhere_stops_only_writes)
{
    sqlite3 *other;

    fill_database();
    cache_disk *disk = open_disk(DATABASE, LARGE_BUDGET);
    ck_assert_int_eq(sqlite3_open(DATABASE, &other), SQLITE_OK);
    ck_assert_int_eq(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);

    assert_unusable(disk, CACHE_LOCKED);
    ck_assert(holds(disk, 0));
    sqlite3_close(other);
    assert_mends(disk);
}
END_TEST

START_TEST(a_disk_that_refuses_writes_is_retried)
{
    cache_disk *disk = open_disk(DATABASE, LARGE_BUDGET);
    struct rlimit usual;

    signal(SIGXFSZ, SIG_IGN);
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);

    /* Less than one page of the log, but enough for Check's own messages. */
    struct rlimit tight = {CACHE_PAGE_SIZE, usual.rlim_max};
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &tight), 0);
    assert_unusable(disk, CACHE_IO_ERROR);

    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_mends(disk);
}
END_TEST

Suite *faults_suite(void)
{
    Suite *suite = suite_create("faults");
    TCase *tests = suite_add_scratch_case(suite, "faults");

    tcase_add_loop_test(tests, a_spoilt_record_is_absent_until_stored_again, 0, COUNT(spoilers));
    tcase_add_loop_test(tests, flipped_bytes_never_give_a_wrong_record, 0, COUNT(places));
    tcase_add_test(tests, a_truncated_file_is_replaced);
    tcase_add_loop_test(tests, damage_found_by_a_reader_replaces_the_file, 0, COUNT(wreckers));
    tcase_add_test(tests, another_schema_version_is_replaced);
    tcase_add_loop_test(tests, a_foreign_file_is_left_alone, 0, 2);
    tcase_add_loop_test(tests, a_foreign_database_moved_or_copied_over_ours_is_left_alone, 0, 2);
    tcase_add_test(tests, a_deleted_file_is_made_again);
    tcase_add_test(tests, a_folder_that_cannot_be_made_is_retried);
    tcase_add_test(tests, a_second_tier_waits_for_the_first_to_close);
    tcase_add_test(tests, a_write_lock_held_elsewhere_stops_only_writes);
    tcase_add_test(tests, a_disk_that_refuses_writes_is_retried);
    return suite;
}
