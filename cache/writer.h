/*
 * The one connection that writes, evicts and checkpoints. Before SQLite 3.51.3, a checkpoint on
 * one connection could race a commit on another and corrupt the file.
 *
 * Its clock counts the bytes ever stored, so an entry's age says how near it is to eviction.
 */
#ifndef CACHE_WRITER_H
#define CACHE_WRITER_H

#include "cache/fault.h"
#include "cache/record.h"

#include <sys/queue.h>

typedef struct cache_writer cache_writer;

typedef struct cache_write {
    cache_digest key;
    cache_record *record; /* NULL only records a use of the key */
    STAILQ_ENTRY(cache_write) link;
} cache_write;

typedef STAILQ_HEAD(cache_batch, cache_write) cache_batch;

/* Opens a claimed file. The budget covers the database and its logs together. */
cache_fault cache_writer_open(cache_writer **out, const char *path, size_t budget);

/* Call this before closing a file that is lost, so that our log never reaches its successor. */
void cache_writer_abandon_log(cache_writer *writer);

/* Accepts NULL. */
void cache_writer_close(cache_writer *writer);

/*
 * Evicts as it needs to, even for an empty batch, and skips records that are too large for the
 * budget. After a fault, some of the writes may be lost.
 */
cache_fault cache_writer_apply(cache_writer *writer, const cache_batch *batch);

/* How many entries it has evicted since this was last asked. */
size_t cache_writer_take_evictions(cache_writer *writer);

/* Whether an entry is old enough for a use to be worth a write. Any thread may ask. */
bool cache_writer_is_ageing(const cache_writer *writer, int64_t used);

#endif
