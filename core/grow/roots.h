/* Roots that show: spreading from the foot, arching out as stilts, or dropping as pillars. */
#ifndef CORE_GROW_ROOTS_H
#define CORE_GROW_ROOTS_H

#include "core/grow/plant.h"

/* How far roots reach to either side of the foot, and how far under it on screen. */
float roots_reach(const struct form *form, int size);
float roots_depth(const struct form *form, int size);

/* Adds them to a plant whose limbs have their girth. */
void roots_grow(struct plant *plant);

#endif
