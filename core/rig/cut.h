/*
 * A painting becomes parts that need only source-over drawing. A rim shows where no layer has
 * paint, and the farthest rim wins, so rims are parts of their own: first, and in reverse order.
 */
#ifndef CORE_RIG_CUT_H
#define CORE_RIG_CUT_H

#include "core/paint/paint.h"

/* A packed rig without springs, for the caller to free(). NULL when memory runs out. */
coppice_rig *rig_cut(const struct painting *painting);

void rig_draw(const coppice_rig *rig, const struct painting *painting, uint8_t *pixels,
              size_t stride);

#endif
