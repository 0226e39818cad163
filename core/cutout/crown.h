/*
 * Tells a sprite's crown from its wood. Wood is what can be reached from the ground without
 * touching a leaf, so outlines, fruit and deep shade stay with the foliage that they lie in.
 */
#ifndef CORE_CUTOUT_CROWN_H
#define CORE_CUTOUT_CROWN_H

#include "core/cutout/tracing.h"

/* Every painted pixel must be OWNER_CROWN, and some become OWNER_WOOD. */
coppice_status crown_find(struct tracing *tracing, coppice_color foliage, struct arena *arena,
                          coppice_error *error);

#endif
