#ifndef CORE_PAINT_WOOD_H
#define CORE_PAINT_WOOD_H

#include "core/paint/easel.h"

/* Paints, on one layer, the wood that is or is not `in_front`. False when memory runs out. */
bool paint_wood(struct layer *out, const struct easel *easel, bool in_front);

/* Of the segment that ends at `node`. */
float wood_start_radius(const struct plant *plant, const struct node *node);

#endif
