#ifndef CORE_MOTION_FRAME_H
#define CORE_MOTION_FRAME_H

#include "core/motion/wind.h"
#include "core/paint/paint.h"

/* Composites the layers where the gust has put them, and writes palette indices. */
void frame_draw(const struct painting *painting, const struct gust *gust, uint8_t *pixels,
                size_t stride);

#endif
