/* The surface of a mushroom's cap. */
#ifndef CORE_GROW_CAP_H
#define CORE_GROW_CAP_H

#include "core/grow/plant.h"

/* Its height over its rim, from its centre (0) `out` to that rim (1). A button is a ball. */
static inline float cap_height(const struct organ *mushroom, float out)
{
    float closed = progress(mushroom->ripeness, CAP_OPEN * 0.8f, 0) * 0.8f;
    float rolled = sqrtf(1 - square(square(square(out))));
    float open = curve_at(&mushroom->soft->cap.profile, out) * rolled;
    return mushroom->rise * mix(open, sqrtf(1 - square(out)), closed);
}

/* How far over the middle of its rim it reaches on screen. */
static inline float cap_summit(const struct organ *mushroom)
{
    enum {
        SAMPLES = 8
    };
    float lift = fabsf(mushroom->facing.z) + fabsf(mushroom->slope) / 3;
    float summit = 0;
    for (int i = 0; i <= SAMPLES; i++) {
        float out = (float)i / SAMPLES;
        summit = greater(summit, cap_height(mushroom, out) + out * lift * mushroom->radius);
    }
    return summit;
}

#endif
