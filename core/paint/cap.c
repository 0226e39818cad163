/*
 * A cap is a field of heights, drawn a column at a time from its front rim, so that a dome, a dish
 * and a funnel need no cases.
 */
#include "core/grow/cap.h"

#include "core/paint/mushroom.h"

#define CAP_TONE     3.6f
#define POOL_TONES   1.5f /* by which the light fades in one radius from the glint */
#define BOSS_TONES   1.8f
#define HOLLOW_TONES 1.2f
#define CONTRAST     1.3f
#define BOUNCE_TONES 0.9f /* from the ground, onto the shaded rim */

/* In the cap's radii. */
#define GLINT        ((vec3){-0.35f, 0, 0.45f})
#define GLINT_RADIUS 0.17f
#define DENT_DEPTH   0.045f
#define HUB          0.05f
#define GROOVES_FROM 0.4f
#define LIP          0.07f
#define SLOPE_SPAN   0.08f
#define WART_RADIUS  0.1f
#define SCALE_RADIUS 0.055f

/* In pixels. */
#define STRIPE_PITCH         3.0f
#define ZONE_PITCH           5.0f
#define FIBRIL_WIDTH         2.0f
#define FIBRIL_LENGTH        6.5f
#define BLOT_WIDTH           3.8f
#define BLOT_HEIGHT          2.3f
#define FULLY_FLECKED_RADIUS 19.0f
#define FLECK_LEAST          0.6f

#define STRIPE_SHARE 0.39f /* of its pitch */
#define ZONES_MAX    3.8f

static float height_at(const struct mushroom *mushroom, float out)
{
    float place = clamp(out, 0, 1) * CAP_RINGS;
    int ring = (int)place;
    return mix(mushroom->heights[ring], mushroom->heights[ring + 1], place - (float)ring);
}

static float dent_at(const struct mushroom *mushroom, float x)
{
    float place = (x + 1) / 2 * CAP_DENTS;
    int dent = (int)place;
    return mix(mushroom->dents[dent], mushroom->dents[dent + 1], place - (float)dent);
}

/* The row of a point on the cap. `x` and `z` run from -1 to 1. */
static float row_of(const struct mushroom *mushroom, float x, float z, float out)
{
    float wave = mushroom->wave * square(out) * sine(1.15f * x + 0.4f * z + mushroom->wave_phase);
    float sink = z * mushroom->tilt - x * mushroom->slope + wave;
    sink += dent_at(mushroom, x) * (0.4f + z);
    return mushroom->hub.y + sink * mushroom->radius - height_at(mushroom, out);
}

float cap_rim_row(const struct mushroom *mushroom, float x)
{
    return row_of(mushroom, x, sqrtf(1 - square(x)), 1);
}

static vec3 normal_at(const struct mushroom *mushroom, float x, float z, float out)
{
    float drop = height_at(mushroom, out - SLOPE_SPAN) - height_at(mushroom, out + SLOPE_SPAN);
    float fall = drop / (2 * SLOPE_SPAN * mushroom->radius * greater(out, HUB));
    return vec_unit((vec3){fall * x, 1, fall * z + mushroom->tilt});
}

/* Stripes run out from the middle, and are about as far apart at the front of any rim. */
static bool is_on_stripe(float x, float out, float radius)
{
    float across = x / greater(out, HUB);
    float angle = across * (1 + 0.3f * square(across));
    return fraction(angle * radius / greater(STRIPE_PITCH, radius / 9) + 0.25f) < STRIPE_SHARE;
}

/* Snow spreads from the middle of a cap, with a scalloped edge. */
static bool is_under_snow(const struct mushroom *mushroom, float x, float out)
{
    return mushroom->snow > 0 &&
           out < mix(0.45f, 0.92f, mushroom->snow) + 0.06f * sine(2.3f * x + mushroom->wave_phase);
}

/* Fibrils run out from the middle, and blots lie round it. */
static float grain_at(const struct mushroom *mushroom, float x, float out, int y)
{
    const struct cap *cap = mushroom->cap;
    float lift = 0;
    if (cap->fibrils > 0) {
        float round = x / greater(out, HUB) * mushroom->radius * 0.8f;
        lift += cap->fibrils * progress(out, 0.1f, 0.5f) *
                mottle_at(mushroom->salt, round / FIBRIL_WIDTH, (float)y / FIBRIL_LENGTH);
    }
    if (cap->blots > 0) {
        float level = (float)y + (mushroom->slope + 0.15f * x) * x * mushroom->radius;
        lift += cap->blots *
                mottle_at(mushroom->salt, x * mushroom->radius / BLOT_WIDTH, level / BLOT_HEIGHT);
    }
    return lift * mushroom->grain;
}

/* Tones by which the species' markings lighten a point. The `grain` there frays their edges. */
static float marking_at(const struct mushroom *mushroom, float x, float out, float grain)
{
    const struct cap *cap = mushroom->cap;
    float lift = 0;
    if (out + 0.1f * grain < cap->boss)
        lift -= mushroom->heights[0] > mushroom->heights[CAP_RINGS / 2] ? BOSS_TONES : HOLLOW_TONES;
    if (cap->zones > 0 && fraction(out * lesser(mushroom->radius / ZONE_PITCH, ZONES_MAX) + 0.2f) <
                              STRIPE_SHARE - 0.45f * grain)
        lift -= cap->zones;
    if (!mushroom_is_detailed(mushroom))
        return lift;

    if (cap->grooves > 0 && out > GROOVES_FROM && is_on_stripe(x, out, mushroom->radius * 0.8f))
        lift -= cap->grooves;
    return lift;
}

static vec3 glint_of(const struct mushroom *mushroom)
{
    return (vec3){GLINT.x * (float)mushroom->sun.away, 0, GLINT.z};
}

/*
 * The slope alone would cut a cap into wedges. A pool of light round the glint bends the bands.
 * `lip` runs from 1 at the front rim to 0 a little above it.
 */
static int8_t cap_ink(const struct mushroom *mushroom, float x, float z, int y, float lip)
{
    float out = sqrtf(square(x) + square(z));
    float light = vec_dot(normal_at(mushroom, x, z, out), mushroom->sun.way);
    float down = ((float)y + 0.5f - mushroom->glint_row) / mushroom->depth;
    float from_glint = sqrtf(square(x - glint_of(mushroom).x) + square(down));
    float grain = grain_at(mushroom, x, out, y);
    float tone = CAP_TONE + CONTRAST * light - POOL_TONES * from_glint + grain;
    tone += from_glint - 0.2f * grain < GLINT_RADIUS ? 0.5f : 0;

    if (is_under_snow(mushroom, x, out))
        return stencil_ink(ROLE_SNOW, tone + 1);
    tone += marking_at(mushroom, x, out, grain);
    if (!mushroom_is_detailed(mushroom))
        return stencil_ink(ROLE_LEAF, tone);
    tone += lip * (mushroom->cap->rim + (light < 0.2f ? BOUNCE_TONES * mushroom->grain : 0));
    return stencil_deep_ink(ROLE_LEAF, tone);
}

static void draw_cap_column(const struct brush *brush, const struct mushroom *mushroom, int column)
{
    float x = cap_across(mushroom, column);
    float front = sqrtf(1 - square(x));
    int steps = clamp_int((int)(mushroom->radius * front * 0.6f), 8, 24);
    float last_z = front;
    float last_row = cap_rim_row(mushroom, x);
    int rim = round_int(last_row) - 1;
    float lip_rows = 1 + LIP * mushroom->radius;
    int y = rim;
    figure_dot(brush, column, y, cap_ink(mushroom, x, front, y, 1));

    /* Steps are shortest at the rim, where a cap is steepest. */
    for (int step = 1; step <= steps; step++) {
        float z = front * cosine((float)step / (float)steps / 2);
        float row = row_of(mushroom, x, z, sqrtf(square(x) + square(z)));
        for (; (float)y + 0.5f > row; y--) {
            float share = progress((float)y + 0.5f, greater(last_row, row + 0.01f), row);
            float lip = greater(1 - (float)(rim - y) / lip_rows, 0);
            figure_dot(brush, column, y, cap_ink(mushroom, x, mix(last_z, z, share), y, lip));
        }
        last_z = z;
        last_row = row;
    }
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
        vec3 normal = normal_at(mushroom, x, z, out);
        float bulk = mushroom->radius * random_between(&brush->random, 0.55f, 1.25f);
        if (normal.z < 0.15f || is_under_snow(mushroom, x, out))
            continue;

        vec3 at = {mushroom->hub.x + x * mushroom->radius, row_of(mushroom, x, z, out), 0};
        float half_width = greater(bulk * (are_warts ? WART_RADIUS : SCALE_RADIUS), FLECK_LEAST);
        float half_height = greater(half_width * mix(0.45f, 0.85f, normal.z), FLECK_LEAST);
        float light = vec_dot(normal, brush->easel->sun.way);
        int8_t ink = are_warts ? stencil_ink(ROLE_BARK, 3.2f + 1.8f * light)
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
    for (int i = 0; i <= CAP_DENTS; i++)
        mushroom->dents[i] = DENT_DEPTH * mushroom->grain * mottle_at(mushroom->salt, (float)i, 0);
    mushroom->depth =
        1 + 1.15f * (organ->rise * scale + greater(mushroom->tilt, 0) * mushroom->radius);
    vec3 glint = glint_of(mushroom);
    mushroom->glint_row = row_of(mushroom, glint.x, glint.z, vec_length(glint));
}

void cap_paint(struct brush *brush, const struct mushroom *mushroom, enum edge edge)
{
    cap_press_columns(brush, mushroom, draw_cap_column, edge);
    add_flecks(brush, mushroom, true);
    add_flecks(brush, mushroom, false);
}
