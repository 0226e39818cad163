/*
 * The memory tier: counted values under a byte budget. Any thread may call it.
 *
 * A value starts on probation and is protected once somebody asks for it again. Eviction takes
 * from probation first, so a scan of keys that are each used once leaves the hot set alone.
 */
#ifndef CACHE_MEMORY_H
#define CACHE_MEMORY_H

#include "cache/digest.h"
#include "cache/value.h"

typedef struct cache_memory cache_memory;

typedef struct {
    size_t bytes;
    size_t budget;
    size_t entries;
    size_t evictions;
} cache_memory_figures;

/* NULL when memory runs out. */
cache_memory *cache_memory_create(size_t budget);

/* Accepts NULL. */
void cache_memory_destroy(cache_memory *memory);

/* A reference for the caller to drop, or NULL. */
cache_value *cache_memory_get(cache_memory *memory, const cache_digest *key);

/*
 * Takes a reference of its own to a value that occupies `size` bytes. Does nothing when the key
 * is present, the value is too large for the budget or memory runs out.
 */
void cache_memory_put(cache_memory *memory, const cache_digest *key, cache_value *value,
                      size_t size);

/* The same, for a value that is cheap to get again: it evicts only at its second offer. */
void cache_memory_offer(cache_memory *memory, const cache_digest *key, cache_value *value,
                        size_t size);

cache_memory_figures cache_memory_measure(cache_memory *memory);

#endif
