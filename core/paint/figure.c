#include "core/paint/figure.h"

#include <stdlib.h>

#define CURVE_PIECE 5.0f /* pixels */

void figure_line(const struct brush *brush, vec3 from, vec3 to, int8_t cell)
{
    int x = floor_int(from.x);
    int y = floor_int(from.y);
    int across = floor_int(to.x) - x;
    int down = floor_int(to.y) - y;
    int steps = greater_int(greater_int(abs(across), abs(down)), 1);
    float run = (float)across / (float)steps;
    float fall = (float)down / (float)steps;
    struct pen pen = pen_of(brush);
    for (int first = 0; first <= steps; first += QUAD_COUNT) {
        int_quad step = int_quad_from(first);
        pen_dots(&pen, x + quad_floor_int(run * quad_of(step) + 0.5f),
                 y + quad_floor_int(fall * quad_of(step) + 0.5f), step <= steps, cell);
    }
}

/* Each edge has a lane of its own. */
void figure_quad(const struct brush *brush, const vec3 corners[4], int8_t cell)
{
    quad from_x = {corners[0].x, corners[1].x, corners[2].x, corners[3].x};
    quad from_y = {corners[0].y, corners[1].y, corners[2].y, corners[3].y};
    quad to_x = {from_x[1], from_x[2], from_x[3], from_x[0]};
    quad to_y = {from_y[1], from_y[2], from_y[3], from_y[0]};
    quad slopes = (to_x - from_x) / (to_y - from_y); /* no row crosses a level edge */

    struct pen pen = pen_of(brush);
    struct box room = pen.room;
    int end = lesser_int(round_int(quad_most(from_y)), room.bottom);
    for (int y = greater_int(round_int(quad_least(from_y)), room.top); y < end; y++) {
        float middle = (float)y + 0.5f;
        int_quad crosses = (from_y < middle) ^ (to_y < middle);
        quad x = from_x + slopes * (middle - from_y);
        float left = quad_least(quad_pick(crosses, x, quad_all((float)room.right)));
        float right = quad_most(quad_pick(crosses, x, quad_all((float)room.left)));
        int first = clamp_int(round_int(left), room.left, room.right);
        int last = lesser_int(round_int(right), room.right);
        cells_fill(layer_at(&pen.layer, first, y), cell, last - first);
    }
}

void figure_curve(const struct brush *brush, vec3 start, vec3 bend, vec3 end, int8_t cell)
{
    int pieces = 1 + (int)(screen_distance(start, end) / CURVE_PIECE);
    vec3 from = start;
    for (int i = 1; i <= pieces; i++) {
        vec3 to = vec_curve(start, bend, end, (float)i / (float)pieces);
        figure_line(brush, from, to, cell);
        from = to;
    }
}

void figure_arc(const struct brush *brush, const vec3 curve[3], float from, float to, int8_t cell)
{
    vec3 before = vec_mix(curve[0], curve[1], from);
    vec3 after = vec_mix(curve[1], curve[2], from);
    figure_curve(brush, vec_mix(before, after, from), vec_mix(before, after, to),
                 vec_curve(curve[0], curve[1], curve[2], to), cell);
}
