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

static void destroy(cache_value *value)
{
    free(value);
}

static cache_span copy_span(uint8_t *destination, cache_span source)
{
    if (source.size > 0)
        memcpy(destination, source.bytes, source.size);
    return (cache_span){destination, source.size};
}

cache_record *cache_record_create(cache_span body, cache_span note)
{
    assert(note.size <= CACHE_NOTE_MAX);

    cache_record *record = malloc(allocation_size(body.size + note.size));
    if (!record)
        return NULL;

    cache_value_init(&record->value, destroy);
    record->body = copy_span(record->storage, body);
    record->note = copy_span(record->storage + body.size, note);
    record->hash = cache_digest_of(record->body.bytes, record->body.size);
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
