#ifndef CORE_PAINT_WOOD_H
#define CORE_PAINT_WOOD_H

#include "core/paint/easel.h"

/* Paints, on one layer, the wood that is or is not `in_front`. False when memory runs out. */
bool paint_wood(struct layer *out, const struct easel *easel, bool in_front);

#endif
