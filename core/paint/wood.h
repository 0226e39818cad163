#ifndef CORE_PAINT_WOOD_H
#define CORE_PAINT_WOOD_H

#include "core/paint/easel.h"

/* Paints trunk, roots, limbs and twigs on one layer. False when memory runs out. */
bool paint_wood(struct layer *out, const struct easel *easel);

#endif
