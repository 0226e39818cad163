/* The outline of one large leaf: a frond, a fan or a blade. */
#ifndef CORE_GROW_LAMINA_H
#define CORE_GROW_LAMINA_H

#include "core/grow/plant.h"

/* A cut across a frond or a blade. */
struct section {
    vec3 spine;
    vec3 edges[2]; /* left and right, looking toward the tip */
    vec3 pace;     /* how far the spine would run in the whole leaf, going on as it does here */
};

/* `share` runs from the end of the stalk (0) to the tip (1). */
struct section lamina_section(const struct organ *leaf, float share);

/* A point on a fan's rim, `turns` from the line of its stalk. Its hub is its `tip`. */
vec3 lamina_rim(const struct organ *fan, float turns);

struct bounds lamina_bounds(const struct organ *leaf);

#endif
