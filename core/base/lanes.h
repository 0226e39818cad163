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

/* A mask of the first `count` lanes, which must be within the range of one. */
static inline lanes lanes_first(int count)
{
    return (lanes){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15} < lanes_all(count);
}

static inline bool lanes_any(lanes mask)
{
    uint64_t halves[2];
    memcpy(halves, &mask, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

/* A bit for each lane that is set in a mask, the first lane lowest. */
static inline unsigned lanes_bits(lanes mask)
{
    const lanes places = {1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128};
    const uint64_t sum_of_bytes = 0x0101010101010101U; /* a product has it in its top byte */
    uint64_t halves[2];
    mask &= places;
    memcpy(halves, &mask, sizeof halves);
    return (unsigned)(halves[0] * sum_of_bytes >> 56 | halves[1] * sum_of_bytes >> 56 << 8);
}

/* Removes the first lane from such bits, which must not be 0, and returns its number. */
static inline int lanes_take(unsigned *bits)
{
    int lane = __builtin_ctz(*bits);
    *bits &= *bits - 1;
    return lane;
}

static inline lanes lanes_pick(lanes mask, lanes where_set, lanes elsewhere)
{
    return (mask & where_set) | (~mask & elsewhere);
}

/* The first, or the second where that is 0. */
static inline lanes lanes_either(lanes first, lanes second)
{
    return first | ((first == 0) & second);
}

static inline lanes lanes_clamp(lanes values, int low, int high)
{
    values = lanes_pick(values < lanes_all(low), lanes_all(low), values);
    return lanes_pick(values > lanes_all(high), lanes_all(high), values);
}

#endif
