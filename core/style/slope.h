/* In the isometric view, a plant that tiles climbs to the right by one pixel in two. */
#ifndef CORE_STYLE_SLOPE_H
#define CORE_STYLE_SLOPE_H

#include "core/paint/paint.h"

static inline bool plant_slopes(const struct plant *plant)
{
    return plant->view == COPPICE_VIEW_ISOMETRIC && form_tiles(plant->form);
}

/* How far a column is lowered. The last one of the canvas stays where it is. */
static inline int slope_drop(int canvas_width, int x)
{
    return floor_int((float)(canvas_width - 1 - x) / 2);
}

coppice_canvas slope_canvas(coppice_canvas level);

/* The least box that holds this one once it slopes. */
coppice_box slope_box(coppice_box level, int canvas_width);

/* False when memory runs out. */
bool slope_painting(struct painting *painting, struct arena *arena);

#endif
