/* Where a plant is painted: its canvas, and the way from the plant's units to pixels. */
#ifndef CORE_PAINT_EASEL_H
#define CORE_PAINT_EASEL_H

#include "core/grow/plant.h"
#include "core/paint/layer.h"

/* Toward the sun: above, left and in front. */
#define SUNLIGHT ((vec3){-0.55f, 0.68f, 0.48f})

struct easel {
    const struct plant *plant;
    coppice_canvas canvas;
    struct box room; /* paint stays inside, which leaves space for outline and wind */
    struct bounds crown;
    float scale;
    float origin_x;
};

/* Needs only the plan of a plant. */

struct easel easel_for(const struct plant *plant);

/* The pixels that hold these bounds and `margin` more all round, as far as there is room. */
struct box easel_box(const struct easel *easel, struct bounds bounds, int margin);

/* A point of the plant in pixels, with y running down. */
static inline vec3 easel_place(const struct easel *easel, vec3 point)
{
    return (vec3){easel->origin_x + point.x * easel->scale,
                  (float)easel->canvas.anchor_y - point.y * easel->scale, point.z * easel->scale};
}

#endif
