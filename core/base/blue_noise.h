/* Places that are random but never crowd, by Mitchell's best-candidate rule. */
#ifndef CORE_BASE_BLUE_NOISE_H
#define CORE_BASE_BLUE_NOISE_H

#include "core/base/random.h"
#include "core/base/vector.h"

#define BLUE_NOISE_MAX 128

/* A zeroed one is empty. */
struct blue_noise {
    int count;
    vec3 taken[BLUE_NOISE_MAX];
};

/* An x from -1 to 1 on the line at `y`, well clear of the first BLUE_NOISE_MAX places taken. */
float blue_noise_take(struct blue_noise *noise, float y, struct random *random);

#endif
