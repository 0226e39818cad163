/* How a conifer ends: in a spire, a nodding leader, a dead spike or a candelabra. */
#ifndef CORE_GROW_TOPS_H
#define CORE_GROW_TOPS_H

#include "core/grow/plant.h"

/* The height above which a spike-topped tree is dead. */
#define SPIKE_FOOT 0.86f

bool tops_has_spike(const struct plant *plant);

/* Finishes a tree whose trunk is nodes 0 to `trunk_top`, and whose last tier is at `foot`. */
void tops_grow(struct plant *plant, int trunk_top, float foot, bool has_boughs);

#endif
