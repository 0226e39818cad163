/*
 * A cap is a field of heights, drawn a column at a time from its front rim, so that a dome, a dish
 * and a funnel need no cases.
 */
#include "core/grow/cap.h"

#include "core/paint/mushroom.h"

/* In the cap's radii. */
#define GLINT        ((vec3){-0.35f, 0, 0.45f})
#define DENT_DEPTH   0.045f
#define SLOPE_SPAN   0.08f
#define WART_RADIUS  0.1f
#define SCALE_RADIUS 0.055f

/* In pixels. */
#define FULLY_FLECKED_RADIUS 19.0f
#define FLECK_LEAST          0.6f

static float dent_at(const struct mushroom *mushroom, float x)
{
    float place = (x + 1) / 2 * CAP_DENTS;
    int dent = (int)place;
    return mix(mushroom->dents[dent], mushroom->dents[dent + 1], place - (float)dent);
}

/* The rows of points on the cap. `x` and `z` run from -1 to 1. */
static quad rows_of(const struct mushroom *mushroom, float x, quad z)
{
    quad out = quad_root(square(x) + quad_square(z));
    quad wave =
        mushroom->wave * quad_square(out) * quad_sine(1.15f * x + mushroom->wave_phase + 0.4f * z);
    quad sink = z * mushroom->tilt - x * mushroom->slope + wave + dent_at(mushroom, x) * (0.4f + z);
    return mushroom->hub.y + sink * mushroom->radius - cap_read(mushroom->heights, out);
}

static float row_of(const struct mushroom *mushroom, float x, float z)
{
    return rows_of(mushroom, x, quad_all(z))[0];
}

float cap_rim_row(const struct mushroom *mushroom, float x)
{
    return row_of(mushroom, x, sqrtf(1 - square(x)));
}

/* Steps are shortest at the rim, where a cap is steepest. */
static void draw_cap_column(const struct brush *brush, const struct mushroom *mushroom, int column)
{
    float x = cap_across(mushroom, column);
    float front = sqrtf(1 - square(x));
    int steps = QUAD_COUNT * clamp_int((int)(mushroom->radius * front * 0.15f), 2, 6);
    float last_z = front;
    float last_row = cap_rim_row(mushroom, x);
    struct cap_run run = {.column = column, .rim = round_int(last_row) - 1, .z = quad_all(front)};
    run.y = run.rim;
    run.count = (float)run.y + 0.5f > last_row ? 0 : 1;

    for (int step = 1; step <= steps; step += QUAD_COUNT) {
        quad z = front * quad_sine(quad_of(int_quad_from(step)) / (float)(2 * steps) + 0.25f);
        quad rows = rows_of(mushroom, x, z);
        for (int i = 0; i < QUAD_COUNT; i++) {
            float slope = (z[i] - last_z) / lesser(rows[i] - last_row, -0.01f);
            while ((float)(run.y - run.count) + 0.5f > rows[i]) {
                float below = (float)(run.y - run.count) + 0.5f - rows[i];
                run.z[run.count++] = lesser(z[i] + slope * below, last_z);
                if (run.count == QUAD_COUNT)
                    pellicle_paint(brush, mushroom, &run);
            }
            last_z = z[i];
            last_row = rows[i];
        }
    }
    if (run.count > 0)
        pellicle_paint(brush, mushroom, &run);
}

void cap_press_columns(struct brush *brush, const struct mushroom *mushroom, column_painter *draw,
                       enum edge edge)
{
    vec3 summit = vec_step(mushroom->hub, VEC_UP, -mushroom->heights[0]);
    struct stencil stencil =
        stencil_open(brush, (vec3[]){mushroom->hub, summit}, 2, mushroom->radius + 1);
    for (int column = brush->room.left; column < brush->room.right; column++) {
        if (fabsf(cap_across(mushroom, column)) < 1)
            draw(brush, mushroom, column);
    }
    stencil_press(brush, stencil, edge);
}

/* Warts and scales lie on Vogel's spiral, loosened a little. */
static void add_flecks(struct brush *brush, const struct mushroom *mushroom, bool are_warts)
{
    float most = are_warts ? mushroom->cap->warts : mushroom->cap->scales;
    int count = (int)(most * progress(mushroom->radius, 1, FULLY_FLECKED_RADIUS) + lesser(most, 3));
    float first = random_unit(&brush->random);
    for (int i = 0; i < count; i++) {
        float out = 0.97f * power(((float)i + 0.6f) / (float)count, 0.36f);
        float turns = first + (float)i * GOLDEN_ANGLE + random_spread(&brush->random, 0.015f);
        float x = out * cosine(turns);
        float z = out * sine(turns);
        float fall = cap_read(mushroom->falls, quad_all(out))[0] / greater(out, CAP_HUB);
        vec3 normal = vec_unit((vec3){fall * x, 1, fall * z + mushroom->tilt});
        float bulk = mushroom->radius * random_between(&brush->random, 0.55f, 1.25f);
        if (normal.z < 0.15f || out < cap_snow_line(mushroom, x))
            continue;

        vec3 at = {mushroom->hub.x + x * mushroom->radius, row_of(mushroom, x, z), 0};
        float half_width = greater(bulk * (are_warts ? WART_RADIUS : SCALE_RADIUS), FLECK_LEAST);
        float half_height = greater(half_width * mix(0.45f, 0.85f, normal.z), FLECK_LEAST);
        float light = vec_dot(normal, brush->easel->sun.way);
        int8_t ink = are_warts ? stencil_ink(ROLE_BARK, 2.7f + mushroom->tone + 2.4f * light)
                               : cell_of(ROLE_LEAF, TONE_SHADE);
        struct stencil stencil = stencil_open(brush, &at, 1, half_width + 1);
        if (are_warts && half_height > 1)
            brush_oval(brush, vec_step(at, VEC_UP, 0.8f), half_width, half_height, mushroom->slope,
                       (int8_t)(ink - 1));
        brush_oval(brush, at, half_width, half_height, mushroom->slope, ink);
        figure_dot(brush, floor_int(at.x), floor_int(at.y), ink);
        stencil_press(brush, stencil, are_warts && half_width > 1 ? EDGE_RAISED : EDGE_FLUSH);
    }
}

void cap_survey(struct mushroom *mushroom, const struct organ *organ, float scale)
{
    for (int i = 0; i <= CAP_RINGS; i++)
        mushroom->heights[i] = cap_height(organ, (float)i / CAP_RINGS) * scale;
    for (int i = 0; i <= CAP_RINGS; i++) {
        float out = (float)i / CAP_RINGS;
        quad heights = cap_read(mushroom->heights, (quad){out - SLOPE_SPAN, out + SLOPE_SPAN});
        mushroom->falls[i] = (heights[0] - heights[1]) / (2 * SLOPE_SPAN * mushroom->radius);
    }
    for (int i = 0; i <= CAP_DENTS; i++)
        mushroom->dents[i] = DENT_DEPTH * mushroom->grain * mottle_at(mushroom->salt, (float)i, 0);
    mushroom->depth =
        1 + 1.15f * (organ->rise * scale + greater(mushroom->tilt, 0) * mushroom->radius);
    mushroom->glint.x = GLINT.x * (float)mushroom->sun.away;
    mushroom->glint.y = row_of(mushroom, mushroom->glint.x, GLINT.z);
}

void cap_paint(struct brush *brush, const struct mushroom *mushroom, enum edge edge)
{
    cap_press_columns(brush, mushroom, draw_cap_column, edge);
    add_flecks(brush, mushroom, true);
    add_flecks(brush, mushroom, false);
}
