/* How far a painting reaches in the wind, which is much cheaper to find than a frame is to draw. */
#ifndef CORE_MOTION_REACH_H
#define CORE_MOTION_REACH_H

#include "core/motion/wind.h"
#include "core/paint/paint.h"

struct reach {
    const struct painting *painting;
    struct box **lines; /* for each layer, the ink of each row, or of each column if those move */
    int *shifts;        /* scratch, for the rows of any layer */
};

/* False when memory runs out. */
bool reach_measure(struct reach *out, const struct painting *painting, struct arena *arena);

/* False only if the frame is sure to have no ink outside `box`. */
bool reach_may_exceed(const struct reach *reach, const struct gust *gust, struct box box);

/* Grows a box to hold the ink of a drawn canvas, whose rows have no gaps between them. */
void reach_include_frame(struct box *box, const uint8_t *pixels, coppice_canvas canvas);

#endif
