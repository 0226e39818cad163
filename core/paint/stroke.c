#include "core/paint/stroke.h"

/* The share of a stroke, at its point, that narrows. */
#define POINT_SHARE 0.85f

/* For each pixel that a needle stands out from its shoot, it leans and sinks by these. */
#define NEEDLE_FORWARD 0.4f
#define NEEDLE_SINK    0.35f

/* Closer needles would run together on a slanting shoot. */
#define NEEDLE_PITCH 3

static void put(const struct brush *brush, int x, int y, int8_t cell)
{
    if (box_holds(brush->room, x, y))
        *layer_at(brush->layer, x, y) = cell;
}

static void draw_needles(const struct brush *brush, vec3 at, vec3 along, float length, int8_t cell)
{
    vec3 lean = vec_step(vec_scale(along, NEEDLE_FORWARD), VEC_UP, NEEDLE_SINK);
    for (int side = -1; side <= 1; side += 2) {
        vec3 way = vec_step(lean, vec_across(along), (float)side);
        way = vec_scale(way, 1 / greater(greater(fabsf(way.x), fabsf(way.y)), 1));
        for (int i = 1; i <= (int)length; i++) {
            vec3 point = vec_step(at, way, (float)i);
            put(brush, floor_int(point.x), floor_int(point.y), cell);
        }
    }
}

/* The stroke advances a pixel at a time along its longer axis, and lays a span across it. */
void stroke_draw(const struct brush *brush, const struct stroke *stroke, int8_t cell)
{
    /* Like strokes get like pixels when each starts from the middle of one. */
    vec3 start = {(float)floor_int(stroke->start.x) + 0.5f,
                  (float)floor_int(stroke->start.y) + 0.5f, 0};
    vec3 chord = vec_scale(stroke->way, stroke->length);
    float sinking = stroke->droop * stroke->length;
    bool steep = fabsf(chord.y + sinking) > fabsf(chord.x);
    float fastest_fall = greater(fabsf(chord.y), fabsf(chord.y + 1.5f * sinking));
    int steps = greater_int(ceil_int(greater(fabsf(chord.x), fastest_fall)), 1);
    float per_step = 1 / (float)steps;

    for (int step = 0; step <= steps; step++) {
        float share = (float)step * per_step;
        vec3 at = vec_step(start, chord, share);
        at.y += sinking * square(share);
        float taper = lesser((1 - share) * (1 / POINT_SHARE), 1);
        int width = (int)(1.3f + (stroke->width - 1) * taper);

        float back = (float)(width - 1) / 2;
        int x = floor_int(steep ? at.x - back : at.x);
        int y = floor_int(steep ? at.y : at.y - back);
        for (int i = 0; i < width; i++)
            put(brush, steep ? x + i : x, steep ? y : y + i, cell);
        if (stroke->needles >= 1 && step % NEEDLE_PITCH == 0)
            draw_needles(brush, at, stroke->way, back + stroke->needles * taper, cell);
    }
}
