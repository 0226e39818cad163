/* Space colonization (Runions, Lane and Prusinkiewicz, 2007): wood grows toward free space. */
#ifndef CORE_GROW_COLONIZATION_H
#define CORE_GROW_COLONIZATION_H

#include "core/grow/plant.h"

/* Grows toward the points from node `first` and those after it. False when memory runs out. */
bool colonization_spread(struct plant *plant, int first, const vec3 *points, int count);

/* Moves each node from `first` on toward where its parent was, which narrows the forks. */
void colonization_smooth(struct plant *plant, int first);

#endif
