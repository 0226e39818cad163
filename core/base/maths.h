/*
 * Arithmetic that gives the same bits on every machine. libm's sin, exp and pow differ between
 * systems, so the core uses these instead. Angles are in turns: 1 is a full circle.
 */
#ifndef CORE_BASE_MATHS_H
#define CORE_BASE_MATHS_H

#include <math.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define PI           3.14159265f
#define DEGREE       (1.0f / 360)
#define GOLDEN_ANGLE 0.381966f

/* 0 for any base that is not positive. */
float power(float base, float exponent);

static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp(float value, float low, float high)
{
    return lesser(greater(value, low), high);
}

static inline float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* Where `value` lies between `from` (0) and `to` (1), held to that range. */
static inline float progress(float value, float from, float to)
{
    return clamp((value - from) / (to - from), 0, 1);
}

static inline float square(float value)
{
    return value * value;
}

static inline float sign_of(float value)
{
    return value < 0 ? -1.0f : 1.0f;
}

static inline int lesser_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int greater_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return lesser_int(greater_int(value, low), high);
}

static inline int floor_int(float value)
{
    int truncated = (int)value;
    return truncated - (value < (float)truncated);
}

static inline int ceil_int(float value)
{
    return -floor_int(-value);
}

static inline int round_int(float value)
{
    return floor_int(value + 0.5f);
}

static inline float fraction(float value)
{
    return value - (float)floor_int(value);
}

/* Folds the angle into a quarter turn either side of zero, where five Taylor terms suffice. */
static inline float sine(float turns)
{
    float nearest = turns - (float)round_int(turns);
    float folded = greater(lesser(nearest, 0.5f - nearest), -0.5f - nearest);

    float x = folded * 2 * PI;
    float xx = x * x;
    return x * (1 + xx * (-1.0f / 6 + xx * (1.0f / 120 + xx * (-1.0f / 5040 + xx / 362880))));
}

static inline float cosine(float turns)
{
    return sine(turns + 0.25f);
}

/* The remainder that is never negative. */
static inline int wrap_int(int value, int period)
{
    int remainder = value % period;
    return remainder < 0 ? remainder + period : remainder;
}

#endif
