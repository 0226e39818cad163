/*
 * A layer is painted whole, even where it runs past the room that the canvas leaves. Squeezing then
 * merges a few rows or columns near that edge, so that its tips come inside and none is cut off.
 */
#ifndef CORE_PAINT_SQUEEZE_H
#define CORE_PAINT_SQUEEZE_H

#include "core/paint/layer.h"

/*
 * Cells that touched still touch. `outline` is 1 for a layer that has its own, which may lie just
 * outside the room, or else 0. False when memory runs out.
 */
bool squeeze_into(struct layer *layer, struct box room, int outline, struct arena *arena);

#endif
