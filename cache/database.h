/*
 * The database through its whole life: opened, shared among readers, lost, replaced and opened
 * again. While it is closed every key is absent. Any thread may get; one at a time does the rest.
 */
#ifndef CACHE_DATABASE_H
#define CACHE_DATABASE_H

#include "cache/writer.h"

typedef struct cache_database cache_database;

typedef struct {
    const char *path; /* must outlive the cache */
    size_t budget;    /* bytes, for the database and its logs together */
    size_t readers;   /* how many threads may read at the same moment */

    /* Hears of each kind of fault once in an outage, and CACHE_OK at its end, on any thread. */
    void (*report)(cache_fault fault, void *payload);
    void *payload;
} cache_options;

typedef struct {
    size_t is_open; /* 1 or 0 */
    size_t bytes;   /* these two are as of the last write, and 0 while it is closed */
    size_t log_bytes;
    size_t budget;
    size_t evictions;
    size_t dropped_writes; /* for want of room in the queue */
    size_t faults[CACHE_FAULT_COUNT];
} cache_disk_figures;

/* Starts closed. NULL when memory runs out. */
cache_database *cache_database_create(const cache_options *options);

/* Accepts NULL. */
void cache_database_destroy(cache_database *database);

/* A reference for the caller to drop, or NULL. `is_ageing` asks for the use to be recorded. */
cache_record *cache_database_get(cache_database *database, const cache_digest *key,
                                 bool *is_ageing);

/* Any thread may ask. */
cache_disk_figures cache_database_measure(cache_database *database);

/* Opens, reopens or replaces the database, if it needs that and that can be done. */
void cache_database_mend(cache_database *database);

/* The batch may be empty. It is dropped while the database is closed. */
void cache_database_write(cache_database *database, const cache_batch *batch);

#endif
