#include "cache/record.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

/* With few sizes, a new record fits an evicted one's place, and leaves malloc no scraps to sort. */
#define SIZE_STEP 512

static size_t allocation_size(size_t content)
{
    return roundup(sizeof(cache_record) + content, SIZE_STEP);
}

/*
 * The last block of each small size to be freed. When glibc is asked for a kilobyte or more, it
 * empties its quick lists, and the many small allocations of the next reply then come from cold
 * memory.
 */
#define SPARE_SIZES 8
static _Atomic(cache_record *) spares[SPARE_SIZES];

/* Trades a block, or NULL, for the spare one of its size. */
static cache_record *trade(cache_record *block, size_t size)
{
    size_t index = size / SIZE_STEP - 1;

    return index < SPARE_SIZES ? atomic_exchange(&spares[index], block) : block;
}

static void destroy(cache_value *value)
{
    cache_record *record = (cache_record *)value;

    free(trade(record, cache_record_footprint(record)));
}

cache_record *cache_record_begin(size_t body_size, cache_span note)
{
    assert(note.size <= CACHE_NOTE_MAX);

    size_t size = allocation_size(body_size + note.size);
    cache_record *record = trade(NULL, size);
    if (!record)
        record = malloc(size);
    if (!record)
        return NULL;

    cache_value_init(&record->value, destroy);
    record->body = (cache_span){record->storage, body_size};
    record->note = (cache_span){record->storage + body_size, note.size};
    if (note.size > 0)
        memcpy(record->storage + body_size, note.bytes, note.size);
    return record;
}

void cache_record_finish(cache_record *record)
{
    record->hash = cache_digest_of(record->body.bytes, record->body.size);
}

cache_record *cache_record_create(cache_span body, cache_span note)
{
    cache_record *record = cache_record_begin(body.size, note);
    if (!record)
        return NULL;

    if (body.size > 0)
        memcpy(record->storage, body.bytes, body.size);
    cache_record_finish(record);
    return record;
}

cache_record *cache_record_ref(cache_record *record)
{
    cache_value_ref(&record->value);
    return record;
}

void cache_record_unref(cache_record *record)
{
    if (record)
        cache_value_unref(&record->value);
}

size_t cache_record_footprint(const cache_record *record)
{
    return allocation_size(record->body.size + record->note.size);
}
