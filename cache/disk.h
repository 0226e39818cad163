/*
 * The disk tier: records in a SQLite file, under a byte budget. Any thread may call it.
 *
 * Reads happen on the caller's thread, and writes in batches on a thread of the tier's own. The
 * tier is disposable: when the file fails, keys are absent and writes are dropped until it mends.
 */
#ifndef CACHE_DISK_H
#define CACHE_DISK_H

#include "cache/database.h"

#define CACHE_DISK_BUDGET_MIN ((size_t)1024 * 1024)

typedef struct cache_disk cache_disk;

/* NULL when memory or threads run out. A file that cannot be used is only reported. */
cache_disk *cache_disk_create(const cache_options *options);

/* Writes what is waiting first. Accepts NULL. */
void cache_disk_destroy(cache_disk *disk);

/* A reference for the caller to drop, or NULL. */
cache_record *cache_disk_get(cache_disk *disk, const cache_digest *key);

/* Takes its own reference and never waits. Returns false if too many writes are waiting. */
bool cache_disk_put(cache_disk *disk, const cache_digest *key, cache_record *record);

cache_disk_figures cache_disk_measure(cache_disk *disk);

/* Mends the file if it can, and writes what is waiting, before it returns. */
void cache_disk_flush(cache_disk *disk);

#endif
