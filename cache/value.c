#include "cache/value.h"

void cache_value_init(cache_value *value, void (*destroy)(cache_value *value))
{
    atomic_init(&value->references, 1);
    value->destroy = destroy;
}

cache_value *cache_value_ref(cache_value *value)
{
    atomic_fetch_add(&value->references, 1);
    return value;
}

void cache_value_unref(cache_value *value)
{
    if (value && atomic_fetch_sub(&value->references, 1) == 1)
        value->destroy(value);
}
