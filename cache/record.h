/* What a key stands for: a body, which other keys may share, and a short note about it. */
#ifndef CACHE_RECORD_H
#define CACHE_RECORD_H

#include "cache/digest.h"
#include "cache/value.h"

#define CACHE_NOTE_MAX 128

typedef struct {
    const void *bytes;
    size_t size;
} cache_span;

/* Never changes once made, so threads may share it. */
typedef struct {
    cache_value value;
    cache_digest hash; /* of the body */
    cache_span body;
    cache_span note;
    uint8_t storage[];
} cache_record;

/* Copies a body and a note of at most CACHE_NOTE_MAX bytes. NULL when memory runs out. */
cache_record *cache_record_create(cache_span body, cache_span note);

/* The same in two steps, between which the caller writes the body to `storage`. */
cache_record *cache_record_begin(size_t body_size, cache_span note);
void cache_record_finish(cache_record *record);

/* Returns `record`. */
cache_record *cache_record_ref(cache_record *record);

/* Accepts NULL. */
void cache_record_unref(cache_record *record);

/* The bytes of memory that a record occupies. */
size_t cache_record_footprint(const cache_record *record);

#endif
