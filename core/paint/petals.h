/* The flowers whose petals are drawn in fixed places. */
#ifndef CORE_PAINT_PETALS_H
#define CORE_PAINT_PETALS_H

#include "core/base/vector.h"
#include "core/species/soft.h"

/* In the flower's radii: x runs across it, and y the way it faces. */
struct petal {
    vec3 curve[3];
    float radius;
    const struct curve *profile;
    float tone;
    bool is_eye;
};

/* Back to front, and ended by one with no profile. Not for FLOWER_RAYS. */
const struct petal *petals_of(enum flower_form form);

#endif
