/* Points and directions in view space: x runs right, y up and z toward the viewer. */
#ifndef CORE_BASE_VECTOR_H
#define CORE_BASE_VECTOR_H

#include "core/base/maths.h"

typedef struct {
    float x;
    float y;
    float z;
} vec3;

#define VEC_UP ((vec3){0, 1, 0})

static inline vec3 vec_add(vec3 a, vec3 b)
{
    return (vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline vec3 vec_sub(vec3 a, vec3 b)
{
    return (vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline vec3 vec_scale(vec3 v, float factor)
{
    return (vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline vec3 vec_stretch(vec3 v, vec3 factors)
{
    return (vec3){v.x * factors.x, v.y * factors.y, v.z * factors.z};
}

/* The corner of the pixel that holds `v`. */
static inline vec3 vec_floor(vec3 v)
{
    return (vec3){(float)floor_int(v.x), (float)floor_int(v.y), 0};
}

/* The point reached from `start` by `distance` times `way`. */
static inline vec3 vec_step(vec3 start, vec3 way, float distance)
{
    return vec_add(start, vec_scale(way, distance));
}

static inline vec3 vec_mix(vec3 from, vec3 to, float share)
{
    return vec_step(from, vec_sub(to, from), share);
}

static inline float vec_dot(vec3 a, vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float vec_length(vec3 v)
{
    return sqrtf(vec_dot(v, v));
}

/* A vector with no length points up. */
static inline vec3 vec_unit(vec3 v)
{
    float length = vec_length(v);
    return length > 1e-9f ? vec_scale(v, 1 / length) : VEC_UP;
}

/* The direction on screen that leans this many turns to the right of upright. */
static inline vec3 vec_tilted(float turns)
{
    return (vec3){sine(turns), cosine(turns), 0};
}

/* `v` as it appears on screen. */
static inline vec3 vec_flat(vec3 v)
{
    return (vec3){v.x, v.y, 0};
}

/* `v` turned a quarter turn clockwise on screen. */
static inline vec3 vec_across(vec3 v)
{
    return (vec3){v.y, -v.x, 0};
}

/* `v` turned on screen by the angle whose cosine and sine are `turn`. */
static inline vec3 vec_turn(vec3 v, vec3 turn)
{
    return (vec3){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x, v.z};
}

static inline float screen_distance(vec3 a, vec3 b)
{
    return sqrtf(square(a.x - b.x) + square(a.y - b.y));
}

/* A point on the quadratic Bezier curve that leaves `start` toward `bend`. */
static inline vec3 vec_curve(vec3 start, vec3 bend, vec3 end, float share)
{
    return vec_mix(vec_mix(start, bend, share), vec_mix(bend, end, share), share);
}

#endif
