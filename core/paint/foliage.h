#ifndef CORE_PAINT_FOLIAGE_H
#define CORE_PAINT_FOLIAGE_H

#include "core/paint/easel.h"

/* Adds a layer for each group of the plant's organs. False when memory runs out. */
bool paint_foliage(struct layer *layers, int *count, const struct easel *easel);

#endif
