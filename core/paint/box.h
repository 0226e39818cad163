/* Rectangles of pixels. */
#ifndef CORE_PAINT_BOX_H
#define CORE_PAINT_BOX_H

#include <limits.h>
#include <stdbool.h>

#include "core/base/maths.h"
#include "core/coppice.h"

/* Pixels of the canvas, from the top left. `right` and `bottom` lie just outside. */
struct box {
    int left;
    int top;
    int right;
    int bottom;
};

/* Holds nothing, until box_include() gives it a pixel. */
#define BOX_NONE ((struct box){SHRT_MAX, SHRT_MAX, SHRT_MIN, SHRT_MIN})

/* Grows a box to hold one more pixel. */
static inline void box_include(struct box *box, int x, int y)
{
    box->left = lesser_int(box->left, x);
    box->top = lesser_int(box->top, y);
    box->right = greater_int(box->right, x + 1);
    box->bottom = greater_int(box->bottom, y + 1);
}

static inline struct box box_grown(struct box box, int margin)
{
    return (struct box){box.left - margin, box.top - margin, box.right + margin,
                        box.bottom + margin};
}

/* Its sides are crossed if the two do not meet. */
static inline struct box box_overlap(struct box a, struct box b)
{
    return (struct box){greater_int(a.left, b.left), greater_int(a.top, b.top),
                        lesser_int(a.right, b.right), lesser_int(a.bottom, b.bottom)};
}

/* The part of a box that lies in the room, or else the nearest pixel of the room. */
static inline struct box box_within(struct box box, struct box room)
{
    box.left = clamp_int(box.left, room.left, room.right - 1);
    box.top = clamp_int(box.top, room.top, room.bottom - 1);
    box.right = clamp_int(box.right, box.left + 1, room.right);
    box.bottom = clamp_int(box.bottom, box.top + 1, room.bottom);
    return box;
}

static inline bool box_holds(struct box box, int x, int y)
{
    return x >= box.left && x < box.right && y >= box.top && y < box.bottom;
}

static inline bool box_contains(struct box outer, struct box inner)
{
    return inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top &&
           inner.bottom <= outer.bottom;
}

/* All zeros if it holds nothing. */
static inline coppice_box box_published(struct box box)
{
    if (box.left >= box.right)
        return (coppice_box){0};
    return (coppice_box){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

#endif
