/*
 * A stencil holds one part of a soft plant while it is painted. Pressed onto its layer, the part
 * gets an outline where the layer is clear, and shades the parts that are already there.
 */
#ifndef CORE_PAINT_STENCIL_H
#define CORE_PAINT_STENCIL_H

#include "core/paint/brush.h"

enum edge {
    EDGE_THREAD,     /* a shadow, but no outline */
    EDGE_STALK,      /* an outline on the right alone */
    EDGE_UNDERLINED, /* an outline below and on the right, even over other parts */
    EDGE_FLUSH,      /* an outline, but no shadow */
    EDGE_JOINED,     /* an outline, but none underneath */
    EDGE_RAISED,     /* an outline, and a shadow below and to the right */
    EDGE_PARTED,     /* an outline, and a shadow all round */
    EDGE_LEAFY,      /* as parted, with a lit upper edge, and a deep, long shadow on leaves */
    EDGE_BOLD,       /* an outline even over other parts */
};

/* Where the brush was painting before. */
struct stencil {
    struct layer *layer;
    struct box room;
};

/* Gives a brush the sheet that stencils use within its room. False when memory runs out. */
bool stencil_prepare(struct brush *brush);

/* Until the press, the brush paints on the stencil, within `margin` of these points. */
struct stencil stencil_open(struct brush *brush, const vec3 *points, int count, float margin);

void stencil_press(struct brush *brush, struct stencil stencil, enum edge edge);

/* The nearest ink that is not an outline's, unless the tone is darker than any. */
static inline int8_t stencil_ink(enum role role, float tone)
{
    return cell_of(role, tone < 0 ? TONE_DEEP : (int)clamp(tone + 0.5f, TONE_SHADE, TONE_BRIGHT));
}

#endif
