#include "core/paint/stroke.h"

#define HEEL_SHARE 0.3f

static void put(const struct brush *brush, int x, int y, int8_t cell)
{
    if (box_holds(brush->room, x, y))
        *layer_at(brush->layer, x, y) = cell;
}

/* The stroke advances a pixel at a time along its longer axis, and lays a span across it. */
void stroke_draw(const struct brush *brush, const struct stroke *stroke)
{
    vec3 chord = vec_scale(stroke->way, stroke->length);
    float sinking = stroke->droop * stroke->length;
    bool steep = fabsf(chord.y + sinking) > fabsf(chord.x);
    float span = steep ? fabsf(chord.y) + sinking * 1.6f : fabsf(chord.x);
    int steps = greater_int(ceil_int(span), 1);
    float per_step = 1 / (float)steps;

    for (int step = 0; step <= steps; step++) {
        float share = (float)step * per_step;
        float x = stroke->start.x + chord.x * share;
        float y = stroke->start.y + chord.y * share + sinking * square(share);
        float taper = lesser(1.35f * (1 - share), 1);
        int width = 1 + (int)((stroke->width - 1) * taper + 0.5f);
        if (stroke->needled && step % 2 && step < steps)
            width++;
        int8_t cell = share < HEEL_SHARE ? stroke->heel : stroke->cell;

        float back = (float)(width - 1) / 2;
        int column = floor_int(steep ? x - back : x);
        int row = floor_int(steep ? y : y - (stroke->width - 1) * taper / 2);
        for (int i = 0; i < width; i++) {
            put(brush, column, row, cell);
            if (steep || i == width - 1)
                put(brush, column, row + 1, stroke->under);
            column += steep;
            row += !steep;
        }
    }
}
