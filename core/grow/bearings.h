/* The ways in which the leaves of a rosette are arranged. */
#ifndef CORE_GROW_BEARINGS_H
#define CORE_GROW_BEARINGS_H

#include "core/base/random.h"

/* Where a leaf points, each from -1 to 1. */
struct bearing {
    float across;
    float near;
};

/* Short blades follow Vogel's spiral, and are listed from the back. */
void bearings_in_spiral(struct bearing *out, int count, struct random *random);

/* Long blades stand in three rings: dark ones behind, and short ones that point at us in front. */
void bearings_in_rings(struct bearing *out, int count, struct random *random);

/* Broad leaves would hide each other in a spiral. They are spaced on screen, the lowest first. */
void bearings_in_ranks(struct bearing *out, int count, struct random *random);

#endif
