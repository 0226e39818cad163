/* The ways in which the leaves of a rosette are arranged. */
#ifndef CORE_GROW_BEARINGS_H
#define CORE_GROW_BEARINGS_H

#include "core/base/random.h"

/* Where a leaf points, each from -1 to 1. */
struct bearing {
    float across;
    float near;
};

/* Short blades and fans follow Vogel's spiral, and are listed from the back. */
void bearings_in_spiral(struct bearing *out, int count, struct random *random);

/* Long blades stand in three rings, each in the gaps of the last, and are listed from the back. */
void bearings_in_rings(struct bearing *out, int count, struct random *random);

/* Fronds would hide each other in a spiral. They are spaced on screen, in two ranks, from the top.
 */
void bearings_in_ranks(struct bearing *out, int count, struct random *random);

#endif
