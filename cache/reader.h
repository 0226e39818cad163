/* A read-only connection to the database, for one thread at a time. */
#ifndef CACHE_READER_H
#define CACHE_READER_H

#include "cache/fault.h"
#include "cache/record.h"

typedef struct cache_reader cache_reader;

typedef struct {
    cache_record *record; /* a reference for the caller to drop, or NULL */
    int64_t used;         /* the writer's clock at the record's last recorded use */
} cache_lookup;

cache_fault cache_reader_open(cache_reader **out, const char *path);

/* Accepts NULL. */
void cache_reader_close(cache_reader *reader);

/* Gives only a record that matches its seal. An absent key is no fault. */
cache_fault cache_reader_get(cache_lookup *out, cache_reader *reader, const cache_digest *key);

/*
 * A read holds its snapshot for the next, which saves three system calls. Until it is released the
 * reader sees no new writes, and the write-ahead log cannot be rewound.
 */
void cache_reader_release(cache_reader *reader);

#endif
