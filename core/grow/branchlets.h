/* The fine wood of a tiered tree, which shows only when its foliage is thin or gone. */
#ifndef CORE_GROW_BRANCHLETS_H
#define CORE_GROW_BRANCHLETS_H

#include "core/grow/plant.h"

/* Adds a lesser limb between tiers, and combs every limb with twigs. False when memory runs out. */
bool branchlets_grow(struct plant *plant);

#endif
