/* How a conifer ends: in a spire, a nodding leader, a dead spike or a candelabra. */
#ifndef CORE_GROW_TOPS_H
#define CORE_GROW_TOPS_H

#include "core/grow/tier.h"

/* Where the tiers end: under a dead spike or a nodding leader, or else at the very top. */
float tops_crown_height(const struct plant *plant);

/* Where the trunk ends, short of any foliage that must hide its end. */
float tops_trunk_height(const struct plant *plant);

/* Finishes a tree whose trunk is nodes 0 to `trunk_top`. */
void tops_grow(struct plant *plant, int trunk_top, const struct tier *last, bool has_boughs);

#endif
