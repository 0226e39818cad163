/* Sheared foliage: an exact solid, covered evenly with small leaves. */
#include "core/paint/figure.h"
#include "core/paint/organs.h"

#define BASE_TONE 2.35f
#define CONTRAST  2.3f
#define MOTTLING  0.3f

#define WALL_TOP 0.3f /* the share of a wall's height that is its upper face */

#define SWELLS         6 /* along a wall */
#define SWELL_ROWS     2.6f
#define SWELL_CONTRAST 1.9f
#define HEAVE          0.07f /* of its height: how far its edges stray */

/* Leaves this many of their widths from a wall's end are the same for every seed. */
#define SEAM_WIDTHS 1.5f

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

/* `down` runs from 0 to 1. The upper face is brightest at its front edge. */
static float wall_tone(float down)
{
    if (down < WALL_TOP)
        return mix(3.8f, 4.6f, down / WALL_TOP);
    return mix(3, 1.5f, square(progress(down, WALL_TOP, 1)));
}

static float wall_upward(float down)
{
    return down < WALL_TOP ? 1 - down : 0;
}

/* From -1 to 1: how the bushes in a hedge bulge. `own` is the share of it that the seed decides. */
static float heave_at(float along, float phase, float own)
{
    float seeded = 0.6f * sine(2.3f * along + phase) + 0.4f * sine(5.1f * along + 7 * phase);
    return mix(0.5f * sine(3 * along), seeded, own);
}

/* Rows of scales that are lit from above. */
static float swell_at(float along, float down, float heave)
{
    float rows = progress(down, WALL_TOP, 1) * SWELL_ROWS + 0.5f * heave;
    float wave = along * SWELLS + 0.5f * heave;
    float scallop = 0.45f * fabsf(sine(wave / 2 + 0.25f * floorf(rows)));
    float depth = fraction(rows + scallop);
    return down < WALL_TOP ? 0.3f * sine(wave + 2 * down) : SWELL_CONTRAST * (0.5f - depth);
}

/* The lattice repeats with the canvas, and runs on past both its sides. */
void paint_wall(struct brush *brush, const struct organ *wall)
{
    const struct easel *easel = brush->easel;
    float pitch = brush->texture->pitch;
    float top = easel_place(easel, wall->at).y - wall->rise * easel->scale + pitch / 2;
    float height = greater(2 * wall->rise * easel->scale - pitch, 1);
    int bottom = round_int(top + height * (1 - HEAVE));
    for (int y = round_int(top + height * HEAVE); wall->leaves == 1 && y < bottom; y++) {
        float down = ((float)y - top) / height;
        figure_line(brush, (vec3){(float)brush->room.left, (float)y, 0},
                    (vec3){(float)brush->room.right, (float)y, 0},
                    ground_cell(brush, wall, wall_tone(down), wall_upward(down)));
    }

    float phase = random_lot(easel->plant->seed, FOR_CROWN, 2);
    int period = easel->canvas.width;
    int columns = ceil_int((float)period / pitch);
    int seam = ceil_int((SEAM_WIDTHS * (float)brush->texture->width + 2) / pitch);
    int rows = ceil_int(height / (pitch * 0.85f));
    for (int row = 0; row <= rows; row++) {
        float down = (float)row / (float)rows;
        for (int i = -seam; i < columns + seam; i++) {
            int column = wrap_int(i, columns);
            bool is_shared = column < seam || column >= columns - seam;
            brush->random = random_open(is_shared ? 0 : easel->plant->seed, FOR_LEAVES,
                                        part_id((uint32_t)row, column));
            int x =
                (2 * column + row % 2) * period / (2 * columns) + (i - column) / columns * period;
            float along = (float)wrap_int(x, period) / (float)period;
            int inset = lesser_int(column, columns - 1 - column) - seam;
            float heave = heave_at(along, phase, progress((float)inset, 0, (float)seam));
            float face = down + HEAVE * heave;
            float pinch = HEAVE * (heave + 1) / 2;
            struct leaf leaf = {
                .at = {(float)x, top + height * mix(pinch, 1 - pinch, down), 0},
                .tone = wall_tone(face) + swell_at(along, down, heave),
                .upward = wall_upward(face),
            };
            dab(brush, wall, leaf);
        }
    }
    brush_flush(brush);
}
