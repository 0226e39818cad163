/*
 * Four neighbouring pixels' numbers at once, as lanes.h has sixteen cells. Each function gives,
 * lane by lane, the same bits as its namesake in maths.h.
 */
#ifndef CORE_BASE_QUADS_H
#define CORE_BASE_QUADS_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "core/base/maths.h"

#define QUAD_COUNT 4

typedef float quad __attribute__((vector_size(QUAD_COUNT * sizeof(float))));

/* Whole numbers, or the mask that a comparison gives. */
typedef int32_t int_quad __attribute__((vector_size(sizeof(quad))));

static inline quad quad_load(const float *from)
{
    quad loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

static inline void quad_store(float *to, quad values)
{
    memcpy(to, &values, sizeof values);
}

static inline quad quad_all(float value)
{
    return (quad){value, value, value, value};
}

static inline int_quad int_quad_all(int value)
{
    return (int_quad){value, value, value, value};
}

/* `first` and the numbers that follow it. */
static inline int_quad int_quad_from(int first)
{
    return first + (int_quad){0, 1, 2, 3};
}

static inline quad quad_of(int_quad values)
{
    return __builtin_convertvector(values, quad);
}

static inline int_quad quad_truncate(quad values)
{
    return __builtin_convertvector(values, int_quad);
}

static inline bool int_quad_any(int_quad mask)
{
    uint64_t halves[2];
    memcpy(halves, &mask, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

static inline int_quad int_quad_pick(int_quad mask, int_quad where_set, int_quad elsewhere)
{
    return (mask & where_set) | (~mask & elsewhere);
}

static inline quad quad_pick(int_quad mask, quad where_set, quad elsewhere)
{
    return (quad)int_quad_pick(mask, (int_quad)where_set, (int_quad)elsewhere);
}

/* 0 wherever the mask is clear. */
static inline quad quad_where(int_quad mask, quad values)
{
    return (quad)(mask & (int_quad)values);
}

static inline quad quad_lesser(quad values, float most)
{
    for (int i = 0; i < QUAD_COUNT; i++)
        values[i] = lesser(values[i], most);
    return values;
}

static inline quad quad_greater(quad values, float least)
{
    return quad_pick(values > least, values, quad_all(least));
}

static inline float quad_least(quad values)
{
    return lesser(lesser(values[0], values[1]), lesser(values[2], values[3]));
}

static inline float quad_most(quad values)
{
    return greater(greater(values[0], values[1]), greater(values[2], values[3]));
}

static inline quad quad_clamp(quad values, float low, float high)
{
    return quad_lesser(quad_greater(values, low), high);
}

static inline quad quad_progress(quad values, float from, float to)
{
    return quad_clamp((values - from) / (to - from), 0, 1);
}

static inline quad quad_square(quad values)
{
    return values * values;
}

static inline quad quad_abs(quad values)
{
    return (quad)((int_quad)values & INT32_MAX);
}

/* 0 for a negative number. */
static inline quad quad_root(quad values)
{
    values = quad_greater(values, 0);
    return (quad){sqrtf(values[0]), sqrtf(values[1]), sqrtf(values[2]), sqrtf(values[3])};
}

static inline int_quad quad_floor_int(quad values)
{
    int_quad truncated = quad_truncate(values);
    return truncated + (values < quad_of(truncated));
}

static inline quad quad_floor(quad values)
{
    return quad_of(quad_floor_int(values));
}

static inline quad quad_fraction(quad values)
{
    return values - quad_floor(values);
}

static inline quad quad_sine(quad turns)
{
    for (int i = 0; i < QUAD_COUNT; i++)
        turns[i] = sine(turns[i]);
    return turns;
}

/* The remainder that is never negative, of whole numbers. */
static inline int_quad quad_wrap(quad values, int period)
{
    return quad_truncate(values - quad_floor(values / (float)period) * (float)period);
}

#endif
