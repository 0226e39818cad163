#include "tests/cache/fixture.h"

#include <check.h>
#include <sqlite3.h>
#include <stdlib.h>

#define READERS 2

atomic_int reports[CACHE_FAULT_COUNT];

static void count_report(cache_fault fault, void *payload)
{
    (void)payload;
    reports[fault]++;
}

int count_reports(void)
{
    int count = 0;

    for (int fault = CACHE_OK + 1; fault < CACHE_FAULT_COUNT; fault++)
        count += reports[fault];
    return count;
}

cache_digest numbered_key(int number)
{
    return cache_digest_of(&number, sizeof number);
}

cache_record *numbered_record(int number, size_t size)
{
    cache_digest pattern = numbered_key(number);
    uint8_t *body = malloc(size);

    ck_assert_ptr_nonnull(body);
    for (size_t i = 0; i < size; i++)
        body[i] = pattern.bytes[i % CACHE_DIGEST_SIZE];

    cache_record *record =
        cache_record_create((cache_span){body, size}, (cache_span){&number, sizeof number});
    free(body);
    return record;
}

cache_disk *open_disk(const char *path, size_t budget)
{
    cache_options options = {path, budget, READERS, .report = count_report};
    cache_disk *disk = cache_disk_create(&options);

    ck_assert_ptr_nonnull(disk);
    return disk;
}

void store_range(cache_disk *disk, int first, int end)
{
    for (int number = first; number < end; number++) {
        cache_digest key = numbered_key(number);
        cache_record *record = numbered_record(number, BODY_SIZE);

        cache_disk_put(disk, &key, record);
        cache_record_unref(record);
    }
    cache_disk_flush(disk);
}

bool holds(cache_disk *disk, int number)
{
    cache_digest key = numbered_key(number);

    cache_record *found = cache_disk_get(disk, &key);
    if (!found)
        return false;

    cache_record *expected = numbered_record(number, BODY_SIZE);
    ck_assert_uint_eq(found->body.size, BODY_SIZE);
    ck_assert_mem_eq(found->body.bytes, expected->body.bytes, BODY_SIZE);
    ck_assert_uint_eq(found->note.size, sizeof number);
    ck_assert_mem_eq(found->note.bytes, &number, sizeof number);
    cache_record_unref(expected);
    cache_record_unref(found);
    return true;
}

static int keep_integer(void *result, int count, char **values, char **names)
{
    (void)count;
    (void)names;
    *(int64_t *)result = strtoll(values[0], NULL, 10);
    return 0;
}

int64_t run_sql(const char *sql)
{
    sqlite3 *db;
    int64_t result = 0;

    ck_assert_int_eq(sqlite3_open(DATABASE, &db), SQLITE_OK);
    int code = sqlite3_exec(db, sql, keep_integer, &result, NULL);
    ck_assert_msg(code == SQLITE_OK, "%s: %s", sql, sqlite3_errmsg(db));
    sqlite3_close(db);
    return result;
}
