/* Sheared foliage: an exact solid, covered evenly with small leaves. */
#include "core/paint/figure.h"
#include "core/paint/organs.h"

#define BASE_TONE 2.35f
#define CONTRAST  2.3f
#define MOTTLING  0.3f

/* `up` runs from -1 to 1. Returns a share of the organ's radius. */
static float width_at(const struct organ *solid, float up)
{
    if (solid->kind == ORGAN_BALL)
        return sqrtf(greater(1 - square(up), 0));
    float hem = progress(up, -0.78f, -1);
    return lesser((1 - up) / 1.78f, sqrtf(1 - square(hem)));
}

static vec3 normal_at(const struct organ *solid, float across, float up)
{
    float depth = sqrtf(greater(1 - square(across), 0));
    float level = solid->kind == ORGAN_BALL ? width_at(solid, up) : 0.92f;
    float rise = solid->kind == ORGAN_BALL ? up : mix(-0.5f, 0.4f, progress(up, -1, -0.4f));
    return (vec3){across * level, rise, depth * level};
}

static void dab(struct brush *brush, const struct organ *solid, struct leaf leaf)
{
    float lot = random_unit(&brush->random);
    float slack = (brush->texture->pitch - 1) * 0.3f;
    leaf.at.x += random_spread(&brush->random, slack);
    leaf.at.y += random_spread(&brush->random, slack);
    leaf.way = vec_tilted(random_unit(&brush->random));
    leaf.tip = clamp(leaf.tone / TONE_BRIGHT - 0.3f * lot, 0.01f, 1);
    leaf.tone += slack > 0 ? MOTTLING * (2 * lot - 1) : 0;
    if (lot <= solid->leaves)
        brush_leaf(brush, solid, &leaf);
}

static int8_t ground_cell(const struct brush *brush, const struct organ *solid, float tone,
                          float upward)
{
    struct leaf ground = {.tone = tone - 1, .upward = upward};
    return leaf_cell(brush->easel->plant, solid, &ground);
}

void paint_sheared(struct brush *brush, const struct organ *solid)
{
    float pitch = brush->texture->pitch;
    vec3 centre = easel_place(brush->easel, solid->at);
    float radius = greater(solid->radius * brush->easel->scale - pitch / 2, 0.5f);
    float rise = greater(solid->rise * brush->easel->scale - pitch / 2, 0.5f);

    for (int y = round_int(-rise); solid->leaves == 1 && y <= round_int(rise); y++) {
        vec3 middle = {centre.x, centre.y - (float)y, 0};
        vec3 half = {radius * width_at(solid, clamp((float)y / rise, -1, 1)), 0, 0};
        figure_line(brush, vec_sub(middle, half), vec_add(middle, half),
                    ground_cell(brush, solid, BASE_TONE + 0.5f, 0.6f * (float)y / rise + 0.25f));
    }

    int rows = ceil_int(2 * rise / (pitch * 0.85f));
    for (int row = 0; row <= rows; row++) {
        float up = mix(0.98f, -0.98f, (float)row / (float)rows);
        float half = radius * width_at(solid, up);
        int gaps = ceil_int(2 * half / pitch);
        for (int i = 0; i <= gaps; i++) {
            float across = gaps ? 2 * (float)i / (float)gaps - 1 : 0;
            vec3 normal = normal_at(solid, across, up);
            struct leaf leaf = {
                .at = {centre.x + across * half, centre.y - up * rise, 0},
                .tone = BASE_TONE + CONTRAST * vec_dot(normal, brush->easel->sun.way),
                .upward = 0.4f + 0.3f * (normal.y + up),
            };
            dab(brush, solid, leaf);
        }
    }
    brush_flush(brush);
}
