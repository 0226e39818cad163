#ifndef CORE_PAINT_ORPHANS_H
#define CORE_PAINT_ORPHANS_H

#include "core/paint/easel.h"

/*
 * Finds each pixel of the picture at rest that is unlike all eight of its neighbours, and gives it
 * the nearest ink among them. The change is made in its layer, so it moves with the wind.
 */
bool orphans_adopt(struct layer *layers, int count, const struct easel *easel);

#endif
