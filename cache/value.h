/* A count of references that any thread may change. Embed it as a struct's first member. */
#ifndef CACHE_VALUE_H
#define CACHE_VALUE_H

#include <stdatomic.h>

typedef struct cache_value cache_value;

struct cache_value {
    atomic_uint references;
    void (*destroy)(cache_value *value);
};

/* The caller holds the first reference. */
void cache_value_init(cache_value *value, void (*destroy)(cache_value *value));

/* Returns `value`. */
cache_value *cache_value_ref(cache_value *value);

/* Destroys the value with its last reference. Accepts NULL. */
void cache_value_unref(cache_value *value);

#endif
