/* Numbered keys and records, and a disk tier in the test's folder whose reports are counted. */
#ifndef TESTS_CACHE_FIXTURE_H
#define TESTS_CACHE_FIXTURE_H

#include "cache/disk.h"

#define DATABASE     "cache.db"
#define BODY_SIZE    1500
#define SMALL_BUDGET CACHE_DISK_BUDGET_MIN
#define LARGE_BUDGET (64 * CACHE_DISK_BUDGET_MIN)

/* How often each fault has been reported in this test. */
extern atomic_int reports[CACHE_FAULT_COUNT];

int count_reports(void);

cache_digest numbered_key(int number);

/* The number is the note, and decides every byte of the body. */
cache_record *numbered_record(int number, size_t size);

cache_disk *open_disk(const char *path, size_t budget);

/* Stores the records from `first` up to but not including `end`, and flushes. */
void store_range(cache_disk *disk, int first, int end);

/* Whether the numbered record is there. Fails the test if something else is. */
bool holds(cache_disk *disk, int number);

/* Runs SQL on DATABASE from a connection of its own. Returns the last integer selected, or 0. */
int64_t run_sql(const char *sql);

#endif
