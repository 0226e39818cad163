/*
 * A mushroom, from the back: its gills, stem, ring and cap. The cap is a field of heights, drawn a
 * column at a time from its front rim, so that a dome, a dish and a funnel need no cases.
 */
#include "core/grow/cap.h"
#include "core/paint/figure.h"
#include "core/paint/organs.h"
#include "core/paint/stencil.h"

#define RINGS 32 /* at which a cap's height is tabled */

/* In pixels. */
#define STRIPE_PITCH    3.0f
#define DETAILED_RADIUS 5.5f
#define RINGED_LENGTH   11.0f

/* In pixels, with y running down. */
struct mushroom {
    const struct cap *cap;
    const struct stipe *stipe;
    vec3 foot;
    vec3 bend;
    vec3 hub; /* the middle of the rim */
    float radius;
    float girth;
    float tilt;
    float slope;
    float open;
    float wave;
    float wave_phase;
    float snow;
    vec3 glint;  /* x is in the cap's radii */
    float depth; /* of the cap on screen */
    float heights[RINGS + 2];
};

static float height_at(const struct mushroom *mushroom, float out)
{
    float place = clamp(out, 0, 1) * RINGS;
    int ring = (int)place;
    return mix(mushroom->heights[ring], mushroom->heights[ring + 1], place - (float)ring);
}

/* The row of a point on the cap. `x` and `z` run from -1 to 1. */
static float row_of(const struct mushroom *mushroom, float x, float z, float out)
{
    float wave = mushroom->wave * square(out) * sine(1.15f * x + 0.4f * z + mushroom->wave_phase);
    float sink = z * mushroom->tilt - x * mushroom->slope + wave;
    return mushroom->hub.y + sink * mushroom->radius - height_at(mushroom, out);
}

static vec3 normal_at(const struct mushroom *mushroom, float x, float z, float out)
{
    float fall = (height_at(mushroom, out - 0.08f) - height_at(mushroom, out + 0.08f)) /
                 (0.16f * mushroom->radius * greater(out, 0.05f));
    return vec_unit((vec3){fall * x, 1, fall * z + mushroom->tilt});
}

/* Stripes run out from the middle, and are about as far apart at the front of any rim. */
static bool is_on_stripe(float x, float out, float radius)
{
    float across = x / greater(out, 0.05f);
    float angle = across * (1 + 0.3f * square(across));
    return fraction(angle * radius / greater(STRIPE_PITCH, radius / 9) + 0.25f) < 0.4f;
}

/* Snow spreads from the middle of a cap, with a scalloped edge. */
static bool is_under_snow(const struct mushroom *mushroom, float x, float out)
{
    return mushroom->snow > 0 &&
           out < mix(0.45f, 0.92f, mushroom->snow) + 0.06f * sine(2.3f * x + mushroom->wave_phase);
}

static int8_t cap_ink(const struct mushroom *mushroom, float x, float z, int y)
{
    const struct cap *cap = mushroom->cap;
    float out = sqrtf(square(x) + square(z));
    float light = vec_dot(normal_at(mushroom, x, z, out), SUNLIGHT);
    /* The slope alone would cut a cap into wedges. A pool of light rounds the bands. */
    float down = ((float)y + 0.5f - mushroom->glint.y) / mushroom->depth;
    float from_glint = sqrtf(square(x - mushroom->glint.x) + square(down));
    float tone = 3.75f + 1.05f * light - 1.5f * from_glint + (from_glint < 0.17f ? 0.5f : 0);

    if (is_under_snow(mushroom, x, out))
        return stencil_ink(ROLE_SNOW, tone + 1);

    bool is_detailed = mushroom->radius >= DETAILED_RADIUS;
    if (out < cap->boss)
        tone -= height_at(mushroom, 0) > height_at(mushroom, 0.5f) ? 1.8f : 1.2f;
    if (is_detailed && out > 0.975f)
        tone += cap->rim;
    if (is_detailed && cap->grooves > 0 && out > 0.4f &&
        is_on_stripe(x, out, mushroom->radius * 0.8f))
        tone -= cap->grooves;
    if (fraction(out * lesser(mushroom->radius / 5, 3.6f) + 0.2f) < 0.38f)
        tone -= cap->zones;
    return stencil_ink(ROLE_LEAF, tone);
}

static float across_cap(const struct mushroom *mushroom, int column)
{
    return ((float)column + 0.5f - mushroom->hub.x) / mushroom->radius;
}

static void draw_cap_column(const struct brush *brush, const struct mushroom *mushroom, int column)
{
    float x = across_cap(mushroom, column);
    float front = sqrtf(1 - square(x));
    int steps = clamp_int((int)(mushroom->radius * front), 8, 40);
    float last_z = front;
    float last_row = row_of(mushroom, x, front, 1);
    int y = round_int(last_row) - 1;
    figure_dot(brush, column, y, cap_ink(mushroom, x, front, y));

    /* Steps are shortest at the rim, where a cap is steepest. */
    for (int step = 1; step <= steps; step++) {
        float z = front * cosine((float)step / (float)steps / 2);
        float row = row_of(mushroom, x, z, sqrtf(square(x) + square(z)));
        for (; (float)y + 0.5f > row; y--) {
            float share = progress((float)y + 0.5f, greater(last_row, row + 0.01f), row);
            figure_dot(brush, column, y, cap_ink(mushroom, x, mix(last_z, z, share), y));
        }
        last_z = z;
        last_row = row;
    }
}

/* How far the underside shows below the middle of the rim. */
static float depth_of_gills(const struct mushroom *mushroom)
{
    float belly = 0.16f * progress(mushroom->open, 0.25f, CAP_OPEN);
    return greater(belly + mushroom->tilt / 2, -mushroom->tilt) * mushroom->radius;
}

static void draw_gills_column(const struct brush *brush, const struct mushroom *mushroom,
                              int column)
{
    float x = across_cap(mushroom, column);
    float front = sqrtf(1 - square(x));
    float depth = depth_of_gills(mushroom);
    float level = mushroom->hub.y - x * mushroom->slope * mushroom->radius;
    int top = round_int(row_of(mushroom, x, front, 1)) - 1;
    for (int y = top; y < round_int(level + depth * front); y++) {
        float z = ((float)y + 0.5f - level) / greater(depth, 1);
        float out = sqrtf(square(x) + square(z));
        figure_dot(brush, column, y, stencil_ink(ROLE_TWIG, 2.7f + 1.3f * out - 0.5f * x));
    }
}

typedef void column_painter(const struct brush *brush, const struct mushroom *mushroom, int column);

static void press_columns(struct brush *brush, const struct mushroom *mushroom,
                          column_painter *draw, enum edge edge)
{
    vec3 summit = vec_step(mushroom->hub, VEC_UP, -mushroom->heights[0]);
    struct stencil stencil =
        stencil_open(brush, (vec3[]){mushroom->hub, summit}, 2, mushroom->radius + 1);
    for (int column = brush->room.left; column < brush->room.right; column++) {
        if (fabsf(across_cap(mushroom, column)) < 1)
            draw(brush, mushroom, column);
    }
    stencil_press(brush, stencil, edge);
}

/* Each gill darkens the underside along a spoke. */
static void add_gills(const struct brush *brush, const struct mushroom *mushroom)
{
    int count = (int)(mushroom->cap->gills * lesser(mushroom->radius * 0.45f, 20));
    float depth = depth_of_gills(mushroom);
    for (int i = 0; i < 2 * count && depth >= 2; i++) {
        float x = 0.92f * (2 * (floorf((float)i / 2) + 0.5f) / (float)count - 1);
        float z = sqrtf(1 - square(x)) * (i % 2 ? 1.0f : -1.0f);
        vec3 out = {x * mushroom->radius, z * depth - x * mushroom->slope * mushroom->radius, 0};
        int steps = ceil_int(greater(fabsf(out.x), fabsf(out.y)));
        for (int step = steps * 5 / 9; step < steps; step++) {
            vec3 at = vec_floor(vec_step(mushroom->hub, out, (float)step / (float)steps));
            if (box_holds(brush->room, (int)at.x, (int)at.y) &&
                cell_role(*layer_at(brush->layer, (int)at.x, (int)at.y)) == ROLE_TWIG)
                figure_dot(brush, (int)at.x, (int)at.y, cell_of(ROLE_TWIG, TONE_SHADE));
        }
    }
}

/* Warts and scales lie on Vogel's spiral, loosened a little. */
static void add_flecks(struct brush *brush, const struct mushroom *mushroom, bool are_warts)
{
    float most = are_warts ? mushroom->cap->warts : mushroom->cap->scales;
    int count = (int)lesser(most, most * (mushroom->radius / 26 + 0.2f));
    float first = random_unit(&brush->random);
    for (int i = 0; i < count; i++) {
        float out = 0.97f * power(((float)i + 0.6f) / (float)count, 0.36f);
        float turns = first + (float)i * GOLDEN_ANGLE + random_spread(&brush->random, 0.015f);
        float x = out * cosine(turns);
        float z = out * sine(turns);
        vec3 normal = normal_at(mushroom, x, z, out);
        float bulk = mushroom->radius * random_between(&brush->random, 0.7f, 1.2f);
        if (normal.z < 0.15f || is_under_snow(mushroom, x, out))
            continue;

        vec3 at = {mushroom->hub.x + x * mushroom->radius, row_of(mushroom, x, z, out), 0};
        float half_width = greater(bulk * (are_warts ? 0.1f : 0.055f), 0.6f);
        float half_height = greater(half_width * mix(0.45f, 0.85f, normal.z), 0.6f);
        float light = vec_dot(normal, SUNLIGHT);
        int8_t ink = are_warts ? stencil_ink(ROLE_BARK, 4 + light) : cell_of(ROLE_LEAF, TONE_SHADE);
        struct stencil stencil = stencil_open(brush, &at, 1, half_width + 1);
        brush_oval(brush, at, half_width, half_height, mushroom->slope, ink);
        figure_dot(brush, floor_int(at.x), floor_int(at.y), ink);
        stencil_press(brush, stencil, are_warts && half_width > 1 ? EDGE_RAISED : EDGE_FLUSH);
    }
}

/* The stem's middle and half width, `share` of the way up. */
static vec3 stipe_at(const struct mushroom *mushroom, float share, float *half_width)
{
    float girth = mushroom->girth * curve_at(&mushroom->stipe->profile, share);
    float flare = mushroom->stipe->flare * square(progress(share, 0.2f, 1));
    *half_width = greater(mix(girth, mushroom->radius, flare), mushroom->girth < 0.8f ? 0.5f : 1);
    return vec_curve(mushroom->foot, mushroom->bend, mushroom->hub, share);
}

/* One row of a lit cylinder. */
static void draw_row(const struct brush *brush, float middle, int y, float half_width, float tone,
                     float ridges)
{
    int width = greater_int(round_int(2 * half_width), 1);
    int left = round_int(middle - (float)width / 2);
    for (int i = 0; i < width; i++) {
        float across = (2 * (float)i + 1) / (float)width - 1;
        float lift = 0.5f - 1.25f * square(across + 0.4f);
        float exact = ((float)(left + i) + 0.5f - middle) / half_width;
        lift -= ridges > 0 && fraction(exact * ridges + 0.3f) < 0.4f ? 1 : 0;
        figure_dot(brush, left + i, y, stencil_ink(ROLE_BARK, tone + lift));
    }
}

static void add_bands(const struct brush *brush, const struct mushroom *mushroom, int y)
{
    static const int ZIGZAG[] = {0, 0, 1, 1};
    for (int x = brush->room.left; x < brush->room.right; x++) {
        int8_t *cell = layer_at(brush->layer, x, y);
        if (*cell && (y + ZIGZAG[x % 4]) % 3 == 0)
            *cell = stencil_ink(ROLE_BARK, (float)(*cell & CELL_TONE) - mushroom->stipe->bands);
    }
}

static void paint_stipe(struct brush *brush, const struct mushroom *mushroom)
{
    float length = greater(mushroom->foot.y - mushroom->hub.y, 1);
    float shadow = (greater(mushroom->tilt, 0) + 0.25f) * mushroom->radius;
    float widest = greater(mushroom->girth, mushroom->stipe->flare * mushroom->radius);
    bool is_detailed = mushroom->radius >= DETAILED_RADIUS;
    struct stencil stencil =
        stencil_open(brush, (vec3[]){mushroom->foot, mushroom->bend, mushroom->hub}, 3, widest + 2);

    int top = greater_int(floor_int(mushroom->hub.y) - 1, brush->room.top);
    for (int y = top; y < lesser_int(round_int(mushroom->foot.y), brush->room.bottom); y++) {
        float up = mushroom->foot.y - (float)y - 0.5f;
        float half_width;
        vec3 middle = stipe_at(mushroom, lesser(up / length, 1), &half_width);
        half_width *= sqrtf(1 - 0.8f * square(progress(up, half_width * 0.6f, 0)));

        float tone =
            mix(2.9f, 4.2f, progress((float)y - mushroom->hub.y, shadow * 0.6f, shadow * 1.4f));
        bool is_ridged = is_detailed && mushroom->stipe->flare > 0 &&
                         half_width > greater(mushroom->girth * 0.95f, 5);
        draw_row(brush, middle.x, y, half_width, tone,
                 is_ridged ? lesser(mushroom->radius / 11, 4) : 0);
        if (mushroom->stipe->bands > 0 && is_detailed && up < length * 0.66f)
            add_bands(brush, mushroom, y);
    }
    stencil_press(brush, stencil, EDGE_PARTED);
}

/* A ring widens as it hangs. A ruff, with no `spread`, only girdles the stem. */
static void paint_collar(struct brush *brush, const struct mushroom *mushroom, float share,
                         float spread)
{
    float half_width;
    vec3 middle = stipe_at(mushroom, share, &half_width);
    int rows = greater_int(round_int(half_width * (0.25f + spread)), 1);
    float flare = spread > 0 ? greater(half_width * spread, 1) : 0;
    struct stencil stencil = stencil_open(brush, &middle, 1, half_width + flare + (float)rows + 1);
    for (int row = 0; row < rows; row++) {
        float width = half_width + flare * (float)(row + 1) / (float)rows + 0.3f;
        draw_row(brush, middle.x, floor_int(middle.y) + row, width, 4.7f, rows > 3 ? 2 : 0);
    }
    stencil_press(brush, stencil, EDGE_RAISED);
}

void paint_mushroom(struct brush *brush, const struct organ *organ)
{
    const struct easel *easel = brush->easel;
    const struct soft *soft = organ->soft;
    float radius = organ->radius * easel->scale;
    float girth = radius * soft->stipe.girth / soft->cap.radius;
    struct mushroom mushroom = {
        .cap = &soft->cap,
        .stipe = &soft->stipe,
        .foot = easel_place(easel, organ->at),
        .bend = easel_place(easel, organ->bend),
        .hub = easel_place(easel, organ->tip),
        .radius = radius,
        .girth =
            lesser(girth * mix(1.55f, 1, progress(organ->ripeness, 0, CAP_OPEN)), radius * 0.8f),
        .tilt = organ->facing.z,
        .slope = radius < DETAILED_RADIUS ? 0 : organ->slope,
        .open = organ->ripeness,
        .snow = easel->plant->look.snow,
        .wave = soft->cap.wave * organ->ripeness / CAP_OPEN + 0.1f * easel->plant->look.vigour.wilt,
        .wave_phase = random_unit(&brush->random),
    };
    mushroom.hub.x = (float)round_int(mushroom.hub.x);
    for (int i = 0; i <= RINGS; i++)
        mushroom.heights[i] = cap_height(organ, (float)i / RINGS) * easel->scale;

    mushroom.depth =
        (organ->rise + greater(mushroom.tilt, 0) * organ->radius) * easel->scale * 1.15f + 1;
    mushroom.glint = (vec3){-0.35f, row_of(&mushroom, -0.35f, 0.45f, 0.6f), 0};

    press_columns(brush, &mushroom, draw_gills_column, EDGE_BOLD);
    add_gills(brush, &mushroom);
    paint_stipe(brush, &mushroom);
    float length = mushroom.foot.y - mushroom.hub.y;
    if (soft->stipe.ring > 0 && length >= RINGED_LENGTH && mushroom.open > CAP_OPEN / 2)
        paint_collar(brush, &mushroom, soft->stipe.ring, 0.55f);
    for (int i = 0; i < lesser_int((int)soft->stipe.ruffs, (int)(length / 14)); i++)
        paint_collar(brush, &mushroom, 0.14f + 0.09f * (float)i, 0);
    press_columns(brush, &mushroom, draw_cap_column,
                  organ->rank > 0 && radius >= DETAILED_RADIUS ? EDGE_BOLD : EDGE_PARTED);
    add_flecks(brush, &mushroom, true);
    add_flecks(brush, &mushroom, false);
}
