/* Flat figures, laid at once in one ink. Points are in pixels. */
#ifndef CORE_PAINT_FIGURE_H
#define CORE_PAINT_FIGURE_H

#include "core/base/quads.h"
#include "core/paint/brush.h"

/* A copy of where a brush paints. As a local it stays in registers while cells are written. */
struct pen {
    struct layer layer;
    struct box room;
};

static inline struct pen pen_of(const struct brush *brush)
{
    return (struct pen){*brush->layer, brush->room};
}

static inline void pen_dot(const struct pen *pen, int x, int y, int8_t cell)
{
    if (box_holds(pen->room, x, y))
        *layer_at(&pen->layer, x, y) = cell;
}

/* Those of four dots that are `wanted`. The rest land on a corner of the border, and are wiped. */
static inline void pen_dots(const struct pen *pen, int_quad x, int_quad y, int_quad wanted,
                            int8_t cell)
{
    struct box room = pen->room;
    struct box box = pen->layer.box;
    wanted &= (x >= room.left) & (x < room.right) & (y >= room.top) & (y < room.bottom);
    int_quad indices = wanted & ((y - box.top) * layer_stride(&pen->layer) + x - box.left);
#pragma GCC unroll 4
    for (int i = 0; i < QUAD_COUNT; i++)
        pen->layer.cells[indices[i]] = cell;
    pen->layer.cells[0] = CELL_EMPTY;
}

static inline void figure_dot(const struct brush *brush, int x, int y, int8_t cell)
{
    struct pen pen = pen_of(brush);
    pen_dot(&pen, x, y, cell);
}

void figure_line(const struct brush *brush, vec3 from, vec3 to, int8_t cell);

/* Fills each row between its outermost edges. Two corners may be the same. */
void figure_quad(const struct brush *brush, const vec3 corners[4], int8_t cell);

/* A curve one pixel wide, with no doubled corners. */
void figure_curve(const struct brush *brush, vec3 start, vec3 bend, vec3 end, int8_t cell);

/* The part of such a curve that lies between two shares of it. */
void figure_arc(const struct brush *brush, const vec3 curve[3], float from, float to, int8_t cell);

#endif
