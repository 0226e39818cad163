/*
 * Sixteen small integers at once, through the vector extension that GCC and Clang share. Ordinary
 * operators apply lane by lane, and a comparison gives a mask of -1 where it holds and 0 elsewhere.
 */
#ifndef CORE_BASE_LANES_H
#define CORE_BASE_LANES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define LANE_COUNT 16

typedef int8_t lanes __attribute__((vector_size(LANE_COUNT)));

static inline lanes lanes_load(const int8_t *from)
{
    lanes loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

static inline void lanes_store(int8_t *to, lanes values)
{
    memcpy(to, &values, sizeof values);
}

static inline lanes lanes_all(int value)
{
    return (lanes){0} + (int8_t)value;
}

static inline bool lanes_any(lanes mask)
{
    uint64_t halves[2];
    memcpy(halves, &mask, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

static inline lanes lanes_pick(lanes mask, lanes where_set, lanes elsewhere)
{
    return (mask & where_set) | (~mask & elsewhere);
}

static inline lanes lanes_clamp(lanes values, int low, int high)
{
    values = lanes_pick(values < lanes_all(low), lanes_all(low), values);
    return lanes_pick(values > lanes_all(high), lanes_all(high), values);
}

#endif
