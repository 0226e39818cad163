/* How a conifer ends: in a spire, a nodding leader, a dead spike or a candelabra. */
#ifndef CORE_GROW_TOPS_H
#define CORE_GROW_TOPS_H

#include "core/grow/plant.h"

/* Where the tiers end: under a dead spike or a nodding leader, or else at the very top. */
float tops_crown_height(const struct plant *plant);

/* Finishes a tree whose trunk is nodes 0 to `trunk_top`, and whose last tier is at `foot`. */
void tops_grow(struct plant *plant, int trunk_top, float foot, bool has_boughs);

#endif
