#ifndef CORE_GROW_GROW_H
#define CORE_GROW_GROW_H

#include "core/grow/plant.h"

/*
 * Grows the wood and organs of a plant whose form, seed, size and arena are set: exactly 1 tall,
 * and no wider than its crown may be. False when memory runs out.
 */
bool plant_grow(struct plant *plant);

#endif
