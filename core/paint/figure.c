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
    for (int step = 0; step <= steps; step++)
        figure_dot(brush, x + round_int(run * (float)step), y + round_int(fall * (float)step),
                   cell);
}

void figure_quad(const struct brush *brush, const vec3 corners[4], int8_t cell)
{
    float slopes[4];
    float top = INFINITY;
    float bottom = -INFINITY;
    for (int i = 0; i < 4; i++) {
        vec3 edge = vec_sub(corners[(i + 1) % 4], corners[i]);
        slopes[i] = edge.y == 0 ? 0 : edge.x / edge.y;
        top = lesser(top, corners[i].y);
        bottom = greater(bottom, corners[i].y);
    }

    struct box room = brush->room;
    int end = lesser_int(round_int(bottom), room.bottom);
    for (int y = greater_int(round_int(top), room.top); y < end; y++) {
        float middle = (float)y + 0.5f;
        float left = (float)room.right;
        float right = (float)room.left;
        for (int i = 0; i < 4; i++) {
            if ((corners[i].y < middle) == (corners[(i + 1) % 4].y < middle))
                continue;
            float x = corners[i].x + slopes[i] * (middle - corners[i].y);
            left = lesser(left, x);
            right = greater(right, x);
        }
        int first = greater_int(round_int(left), room.left);
        int last = lesser_int(round_int(right), room.right);
        if (first < last)
            memset(layer_at(brush->layer, first, y), cell, (size_t)(last - first));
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
