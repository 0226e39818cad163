/* The underside of a mushroom's cap. It is darkest round the stem. */
#include "core/paint/mushroom.h"

/* In pixels. */
#define GILL_PITCH   4.6f
#define LIPPED_DEPTH 3.5f /* from which the far rim shows */

/* How far the underside shows below the middle of the rim. */
static float depth_of(const struct mushroom *mushroom)
{
    float belly = 0.16f * progress(mushroom->open, 0.25f, CAP_OPEN);
    return greater(belly + mushroom->tilt / 2, -mushroom->tilt) * mushroom->radius;
}

static void draw_column(const struct brush *brush, const struct mushroom *mushroom, int column)
{
    float x = cap_across(mushroom, column);
    float depth = depth_of(mushroom);
    float level = mushroom->hub.y - x * mushroom->slope * mushroom->radius;
    int top = round_int(cap_rim_row(mushroom, x)) - 1;
    int bottom = round_int(level + depth * sqrtf(1 - square(x)));
    float sunward = -x * (float)mushroom->sun.away;
    float heart = mix(2.4f, 0.7f, mushroom->grain);
    for (int y = top; y < bottom; y++) {
        float z = ((float)y + 0.5f - level) / greater(depth, 1);
        float out = sqrtf(square(x) + square(greater(z + 0.5f, 0) / 1.5f));
        int tone = round_int(mix(heart, 3.6f, out) + 0.7f * sunward + mushroom->tone);
        figure_dot(brush, column, y, cell_of(ROLE_TWIG, clamp_int(tone, TONE_DEEP, TONE_BRIGHT)));
    }
    if (depth >= LIPPED_DEPTH && mushroom->tilt < 0 && bottom > top)
        figure_dot(brush, column, bottom - 1, stencil_ink(ROLE_LEAF, 2.7f + sunward));
}

/* A gill darkens the outer part of a spoke. */
static void add_gill(const struct brush *brush, vec3 from, vec3 to)
{
    int steps = ceil_int(greater(fabsf(to.x - from.x), fabsf(to.y - from.y)));
    for (int step = 0; step < steps; step++) {
        vec3 at = vec_mix(from, to, (float)step / (float)steps);
        int x = floor_int(at.x);
        int y = floor_int(at.y);
        if (!box_holds(brush->room, x, y))
            continue;
        int8_t *cell = layer_at(brush->layer, x, y);
        if (cell_role(*cell) == ROLE_TWIG && (*cell & CELL_TONE) > TONE_DEEP)
            --*cell;
    }
}

/* True spokes would lie too flat to be told apart, so these meet well above the hub. */
void gills_paint(struct brush *brush, const struct mushroom *mushroom)
{
    cap_press_columns(brush, mushroom, draw_column, EDGE_BOLD);

    float depth = depth_of(mushroom);
    vec3 focus = vec_step(mushroom->hub, VEC_UP, -0.45f * mushroom->radius);
    float pitch = greater(GILL_PITCH, sqrtf(mushroom->radius) * 0.8f);
    int count = (int)(mushroom->cap->gills * 2 * mushroom->radius / pitch);
    for (int i = 0; i < count && depth >= 2; i++) {
        float x = (2 * (float)i + 1) / (float)count - 1;
        vec3 end = {x * mushroom->radius, -x * mushroom->slope * mushroom->radius, 0};
        end = vec_step(vec_add(mushroom->hub, end), VEC_UP, depth * sqrtf(1 - square(x)));
        add_gill(brush, vec_mix(focus, end, 0.4f), end);
    }
}
