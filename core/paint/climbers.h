#ifndef CORE_PAINT_CLIMBERS_H
#define CORE_PAINT_CLIMBERS_H

#include "core/paint/easel.h"

/* Paints a tree's ivy or vines, in the accent's leaf and inks. False when memory runs out. */
bool paint_climbers(struct layer *out, const struct easel *easel);

#endif
