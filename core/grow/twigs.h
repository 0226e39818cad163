/* The fine wood of a crown, which shows only when the leaves are thin or gone. */
#ifndef CORE_GROW_TWIGS_H
#define CORE_GROW_TWIGS_H

#include "core/grow/plant.h"

/* Fills the plant's organs with twigs, evenly spaced on screen. False when memory runs out. */
bool twigs_grow(struct plant *plant);

#endif
