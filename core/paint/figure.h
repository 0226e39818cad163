/* Flat figures, laid at once in one ink. Points are in pixels. */
#ifndef CORE_PAINT_FIGURE_H
#define CORE_PAINT_FIGURE_H

#include "core/paint/brush.h"

static inline void figure_dot(const struct brush *brush, int x, int y, int8_t cell)
{
    if (box_holds(brush->room, x, y))
        *layer_at(brush->layer, x, y) = cell;
}

void figure_line(const struct brush *brush, vec3 from, vec3 to, int8_t cell);

/* Fills each row between its outermost edges. Two corners may be the same. */
void figure_quad(const struct brush *brush, const vec3 corners[4], int8_t cell);

/* A curve one pixel wide, with no doubled corners. */
void figure_curve(const struct brush *brush, vec3 start, vec3 bend, vec3 end, int8_t cell);

#endif
