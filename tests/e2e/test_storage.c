#include "tests/e2e/client.h"
#include "tests/e2e/suites.h"

#include "tests/e2e/stock.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define KILLS        5
#define BUSY_WRITERS 200
#define CHURN_COUNT  700
#define BUDGET       ((size_t)1024 * 1024)
#define NO_MEMORY    "--memory-size=0"
#define LOG          DATABASE "-wal"

static daemon_run server;

static void run_sql(const char *sql)
{
    sqlite3 *db;

    ck_assert_int_eq(sqlite3_open(DATABASE, &db), SQLITE_OK);
    ck_assert_int_eq(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
    ck_assert_int_eq(sqlite3_close(db), SQLITE_OK);
}

static stock fill_cache(void)
{
    daemon_start(&server, NULL);
    stock drawn = stock_take(&server);
    daemon_stop(&server);
    return drawn;
}

START_TEST(kills_in_the_middle_of_writes_spoil_nothing)
{
    int connections[BUSY_WRITERS];
    stock drawn = fill_cache();

    for (int round = 0; round < KILLS; round++) {
        /* With so small a budget, the writer is always storing, evicting or checkpointing. */
        daemon_start(&server, WORDS(NO_MEMORY, "--cache-size=1M"));
        stock_check(&server, &drawn);
        size_t log_before = file_size(LOG);

        begin_at_once(connections, BUSY_WRITERS, &server,
                      text_of("/v1/strip/oak.png?size=%d", 40 + round), BUSY_WRITERS);
        while (file_size(LOG) == log_before)
            continue;
        daemon_kill(&server);
        for (int i = 0; i < BUSY_WRITERS; i++)
            close(connections[i]);
    }

    daemon_start(&server, WORDS(NO_MEMORY));
    stock_check(&server, &drawn);
    await_stored(&server, SPRITE);
    daemon_stop(&server);
    ck_assert_int_eq(process_count_in_log(&server.process, "the cache"), 0);
}
END_TEST

static void flip_a_byte_of_an_image(const stock *drawn)
{
    file_content image = drawn->answers[0]->body;
    file_content database = file_read(DATABASE);

    char *stored = memmem(database.bytes, database.size, image.bytes, image.size);
    ck_assert_ptr_nonnull(stored);
    stored[image.size / 2] ^= 1;
    file_write_content(DATABASE, database);
    free(database.bytes);
}

static void cut_in_half(const stock *drawn)
{
    (void)drawn;
    ck_assert_int_eq(truncate(DATABASE, (off_t)file_size(DATABASE) / 2), 0);
}

static void cut_within_the_header(const stock *drawn)
{
    (void)drawn;
    ck_assert_int_eq(truncate(DATABASE, 50), 0);
}

static void overwrite_all_but_the_header(const stock *drawn)
{
    file_content database = file_read(DATABASE);

    (void)drawn;
    memset(database.bytes + 100, 'j', database.size - 100);
    file_write_content(DATABASE, database);
    free(database.bytes);
}

static void change_the_schema_version(const stock *drawn)
{
    (void)drawn;
    run_sql("PRAGMA user_version = 99");
}

static const struct {
    void (*inflict)(const stock *drawn);
    const char *mention;
} harms[] = {
    {flip_a_byte_of_an_image, "damaged record"},    {cut_in_half, "is damaged"},
    {cut_within_the_header, "is damaged"},          {overwrite_all_but_the_header, "is damaged"},
    {change_the_schema_version, "another version"},
};

START_TEST(damage_is_reported_once_and_mended)
{
    stock drawn = fill_cache();

    harms[_i].inflict(&drawn);
    daemon_start(&server, WORDS(NO_MEMORY));
    stock_check(&server, &drawn);
    assert_same_body(await_stored(&server, stock_target(0)), drawn.answers[0]);
    daemon_stop(&server);
    ck_assert_int_eq(process_count_in_log(&server.process, harms[_i].mention), 1);
}
END_TEST

static void make_junk(void)
{
    file_write(DATABASE, "notes");
}

static void make_another_database(void)
{
    run_sql("CREATE TABLE entries (saved_game); INSERT INTO entries VALUES ('precious')");
}

static void (*const foreign_files[])(void) = {make_junk, make_another_database};

START_TEST(a_foreign_file_is_left_alone_until_it_goes)
{
    foreign_files[_i]();
    file_content before = file_read(DATABASE);

    daemon_start(&server, WORDS(NO_MEMORY));
    stock drawn = stock_take(&server);
    assert_file_holds(DATABASE, before);
    ck_assert(!file_exists(LOG));
    ck_assert_double_ge(metric(&server, "coppice_disk_cache_faults_total{kind=\"foreign\"}"), 1);
    free(before.bytes);

    ck_assert_int_eq(unlink(DATABASE), 0);
    assert_same_body(await_stored(&server, stock_target(0)), drawn.answers[0]);
    daemon_stop(&server);
    ck_assert_int_eq(process_count_in_log(&server.process, "not a Coppice cache"), 1);
}
END_TEST

START_TEST(a_file_deleted_or_emptied_while_running_is_made_again)
{
    stock drawn = fill_cache();

    daemon_start(&server, WORDS(NO_MEMORY));
    ck_assert_int_eq(_i ? truncate(DATABASE, 0) : unlink(DATABASE), 0);
    stock_check(&server, &drawn);
    while (file_size(DATABASE) == 0)
        stock_check(&server, &drawn);
    await_stored(&server, SPRITE);
    daemon_stop(&server);

    daemon_start(&server, NULL);
    get_from(&server, SPRITE, "disk");
    stock_check(&server, &drawn);
    daemon_stop(&server);
}
END_TEST

/* A file where the folder should be stops even root, which no permission would. */
START_TEST(a_folder_that_cannot_be_written_is_retried)
{
    file_write("folder", "in the way");
    daemon_start(&server, WORDS(NO_MEMORY, "--cache=folder/cache.db"));
    stock drawn = stock_take(&server);
    ck_assert_double_eq(metric(&server, "coppice_disk_cache_open"), 0);

    ck_assert_int_eq(unlink("folder"), 0);
    assert_same_body(await_stored(&server, stock_target(0)), drawn.answers[0]);
    daemon_stop(&server);
    ck_assert_int_eq(process_count_in_log(&server.process, "cannot be created or written"), 1);
}
END_TEST

START_TEST(a_second_daemon_on_one_file_serves_and_then_takes_over)
{
    daemon_run second;

    daemon_start(&server, NULL);
    daemon_start(&second, WORDS(NO_MEMORY));
    stock drawn = stock_take(&server);
    stock_check(&second, &drawn);

    daemon_stop(&server);
    await_stored(&second, stock_target(0));
    stock_check(&second, &drawn);
    daemon_stop(&second);
    ck_assert_int_eq(process_count_in_log(&second.process, "in use by another process"), 1);
}
END_TEST

START_TEST(the_files_stay_within_the_budget_under_churn)
{
    daemon_start(&server, WORDS("--cache-size=1M"));
    for (int i = 0; i < CHURN_COUNT; i++) {
        get_from(&server, text_of("/v1/sprite/oak.png?scale=3&seed=%d", i), "miss");
        ck_assert_uint_le(file_size(DATABASE) + file_size(LOG) + file_size(DATABASE "-shm"),
                          BUDGET);
    }
    await_metric(&server, "coppice_disk_cache_evictions_total", 1);
    ck_assert_double_gt(metric(&server, "coppice_disk_cache_bytes"), BUDGET * 0.5);
    daemon_stop(&server);
}
END_TEST

Suite *storage_suite(void)
{
    Suite *suite = suite_create("storage");
    TCase *tests = suite_add_client_case(suite, "storage");

    tcase_add_test(tests, kills_in_the_middle_of_writes_spoil_nothing);
    tcase_add_loop_test(tests, damage_is_reported_once_and_mended, 0, COUNT(harms));
    tcase_add_loop_test(tests, a_foreign_file_is_left_alone_until_it_goes, 0, COUNT(foreign_files));
    tcase_add_loop_test(tests, a_file_deleted_or_emptied_while_running_is_made_again, 0, 2);
    tcase_add_test(tests, a_folder_that_cannot_be_written_is_retried);
    tcase_add_test(tests, a_second_daemon_on_one_file_serves_and_then_takes_over);
    tcase_add_test(tests, the_files_stay_within_the_budget_under_churn);
    return suite;
}
