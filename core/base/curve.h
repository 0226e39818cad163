#ifndef CORE_BASE_CURVE_H
#define CORE_BASE_CURVE_H

#include "core/base/maths.h"

#define CURVE_POINTS_MAX 12

/* Values spaced evenly from 0 to 1 and joined by straight lines. */
struct curve {
    int count;
    float values[CURVE_POINTS_MAX];
};

static inline float curve_at(const struct curve *curve, float share)
{
    float place = clamp(share, 0, 1) * (float)(curve->count - 1);
    int before = lesser_int((int)place, curve->count - 2);
    return mix(curve->values[before], curve->values[before + 1], place - (float)before);
}

#endif
