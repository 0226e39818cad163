/* Depth in a crown: the shadows that its layers cast on each other, and the dark inside it. */
#ifndef CORE_PAINT_SHADE_H
#define CORE_PAINT_SHADE_H

#include "core/paint/easel.h"

/* Darkens each layer where those before it, moved away from the light, would cover it. */
bool shade_cast(struct layer *layers, int count, const struct easel *easel);

/*
 * Paints the dark leaves at the back of the crown. They fill its narrow gaps and stop short of its
 * edge, so the wind neither opens a hole nor uncovers them.
 */
bool shade_inside(struct layer *out, const struct layer *foliage, int count,
                  const struct easel *easel);

#endif
