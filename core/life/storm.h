#ifndef CORE_LIFE_STORM_H
#define CORE_LIFE_STORM_H

#include "core/grow/plant.h"

/*
 * Snaps a main limb, or the top of a tree that has none, and leaves it hanging with its leaves
 * withered. False when memory runs out.
 */
bool storm_snap_limb(struct plant *plant);

#endif
