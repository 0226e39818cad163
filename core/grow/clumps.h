/* The composition of a broadleaf crown: a few masses of leaves, well apart on screen. */
#ifndef CORE_GROW_CLUMPS_H
#define CORE_GROW_CLUMPS_H

#include "core/grow/composer.h"

/* Fills the envelope with clumps, before there is wood to carry them. */
void clumps_compose(struct plant *plant, const struct envelope *envelope);

/* Puts a clump in each hole wider than `gap`, within this share of the envelope. */
void clumps_fill(struct composer *composer, float extent, float gap);

/* Spreads up to `wanted` points evenly through the clumps, for wood to aim at. Returns how many. */
int clumps_scatter(vec3 *out, const struct plant *plant, int wanted);

/* Composes the crown, and scatters points through it. NULL when memory runs out. */
vec3 *clumps_compose_targets(int *count, struct plant *plant, const struct envelope *envelope,
                             int wanted);

#endif
