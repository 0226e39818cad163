/* Where a plant is painted: its canvas, and the way from the plant's units to pixels. */
#ifndef CORE_PAINT_EASEL_H
#define CORE_PAINT_EASEL_H

#include "core/grow/plant.h"
#include "core/paint/layer.h"

/* Above, left and in front. Plants thrive on this side whichever way they are lit. */
#define USUAL_SUN                                                                                  \
    {                                                                                              \
        -0.55f, 0.68f, 0.48f                                                                       \
    }

struct sun {
    vec3 way; /* toward it */
    int away; /* the way that shadows lean: 1 to the right, -1 to the left, or 0 */
};

/* The side, 1 or -1, for a dark edge that has to be on one of them. */
static inline int sun_dark_side(struct sun sun)
{
    return sun.away < 0 ? -1 : 1;
}

/* 1 if an edge that faces `out`, in pixels, is the lit one of a blade's two; else -1. */
static inline float sun_lit_side(struct sun sun, vec3 out)
{
    return sign_of(out.x * sun.way.x - out.y * sun.way.y);
}

struct easel {
    const struct plant *plant;
    coppice_canvas canvas;
    struct box room;  /* paint ends up inside, which leaves space for outline and wind */
    struct box limit; /* where paint is meant to be cut: at the ground, or past a tile's seam */
    int spare;        /* pixels by which every layer is larger than it needs to be */
    struct bounds crown;
    struct sun sun;
    float scale;
    float origin_x;
};

/* Needs only the plan of a plant. */

struct easel easel_for(const struct plant *plant);

/* The pixels that hold these bounds and `margin` more all round, up to the limit. */
struct box easel_box(const struct easel *easel, struct bounds bounds, int margin);

/* Whether paint reaches an edge of the box that it was made in, other than the limit. */
bool easel_may_have_cut(const struct easel *easel, struct box paint, struct box box);

/* Turns an offset that was drawn for the usual sun, such as a glint's, to suit this one. */
static inline vec3 easel_relight(const struct easel *easel, vec3 offset)
{
    return (vec3){offset.x * (float)easel->sun.away, offset.y, offset.z};
}

/* A point of the plant in pixels, with y running down. */
static inline vec3 easel_place(const struct easel *easel, vec3 point)
{
    return (vec3){easel->origin_x + point.x * easel->scale,
                  (float)easel->canvas.anchor_y - point.y * easel->scale, point.z * easel->scale};
}

#endif
