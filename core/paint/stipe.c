/* A mushroom's stem is a stack of rows, each lit as a cylinder. */
#include "core/paint/mushroom.h"

#define STIPE_TONE  4.1f
#define COLLAR_TONE 4.5f

/* Tones by which the stem is darker. */
#define ICON_SHADOW_TONES 1.3f /* under the cap */
#define SHADOW_TONES      2.3f
#define STAIN_TONES       1.5f /* at the foot */
#define FIBRE_TONES       0.55f

/* In pixels. */
#define RINGED_LENGTH    11.0f
#define LENGTH_PER_RUFF  14.0f
#define RIDGED_RADIUS    5.0f
#define THIN_WIDTH       3
#define RADIUS_PER_RIDGE 11.0f
#define FIBRE_WIDTH      1.7f
#define FIBRE_LENGTH     8.0f
#define MESH_WIDTH       6.0f
#define MESH_LENGTH      11.0f
#define PIT_PITCH        3.0f

/* Shares of the stem's length. */
#define BANDED     0.66f
#define RUFFS_FROM 0.14f
#define RUFF_PITCH 0.09f

/* In the stem's radii. */
#define RING_SPREAD 0.4f
#define SHOULDER    0.15f /* by which it widens into the cap */

#define NET_LINE 0.2f  /* of a mesh */
#define PIT_FROM 0.42f /* of the mottle's height */

/* One row of the stem, in pixels. */
struct row {
    float middle;
    int y;
    float half_width;
    float up;     /* from the foot */
    float ridges; /* in each half of it */
};

/* The stem's middle and half width, `share` of the way up. */
static vec3 stipe_at(const struct mushroom *mushroom, float share, float *half_width)
{
    float girth = mushroom->girth * curve_at(&mushroom->stipe->profile, share);
    float flare = mushroom->stipe->flare * square(progress(share, 0.2f, 1));
    *half_width = greater(mix(girth, mushroom->radius, flare), mushroom->girth < 0.8f ? 0.5f : 1);
    return vec_curve(mushroom->foot, mushroom->bend, mushroom->hub, share);
}

/* Tones by which the sun lightens a cylinder, from -1 to 1 across it. */
static float roundness_at(const struct mushroom *mushroom, float across)
{
    float turned = across + 0.4f * (float)mushroom->sun.away;
    float bounce = fabsf(turned) > 1.22f ? 1.1f * mushroom->grain : 0;
    return 0.5f - (1.25f + 0.35f * mushroom->grain) * square(turned) + bounce;
}

/* Tones by which fibres, a net and pits lighten a point. */
static float grain_at(const struct mushroom *mushroom, const struct row *row, float across)
{
    const struct stipe *stipe = mushroom->stipe;
    float round = across * (1 + 0.25f * square(across)) * mushroom->girth;
    float fibre = mottle_at(mushroom->salt, round / FIBRE_WIDTH, row->up / FIBRE_LENGTH);

    /* Soil stains the foot, and creeps up the fibres. */
    float stain = progress(row->up + 3 * fibre, 1.2f * mushroom->girth + 2, 0);
    float lift = FIBRE_TONES * fibre * (stipe->net > 0 ? 0.4f : 1) - STAIN_TONES * stain;
    if (stipe->net > 0) {
        float zigzag = fabsf(fraction(row->up / MESH_LENGTH + 0.12f * fibre) - 0.5f);
        float mesh = fabsf(fraction(round / MESH_WIDTH) - 0.5f);
        float height = row->up / greater(mushroom->foot.y - mushroom->hub.y, 1);
        if (fabsf(mesh - zigzag) > NET_LINE / 2)
            lift -= stipe->net * progress(height + 0.3f * fibre, 0.25f, 0.6f);
    }
    if (stipe->pits > 0 && row->ridges == 0 &&
        mottle_at(mushroom->salt, round / PIT_PITCH, row->up / PIT_PITCH) > PIT_FROM)
        lift -= stipe->pits;
    return lift * mushroom->grain;
}

/* The cap's shadow hangs lower in front, and on the side away from the sun. */
static float shadow_at(const struct mushroom *mushroom, const struct row *row, float across)
{
    float reach = (greater(mushroom->tilt, 0) + 0.24f) * mushroom->radius;
    float sag =
        (0.3f * across * (float)mushroom->sun.away - 0.3f * square(across)) * mushroom->girth;
    float down = (float)row->y - mushroom->hub.y - sag;
    return mix(ICON_SHADOW_TONES, SHADOW_TONES, mushroom->grain) *
           progress(down, reach * 1.5f, reach * 0.5f);
}

static void draw_row(const struct brush *brush, const struct mushroom *mushroom,
                     const struct row *row)
{
    int width = greater_int(round_int(2 * row->half_width), 1);
    int left = round_int(row->middle - (float)width / 2);

    /* A thin stem must keep one width, and a stout one must keep its edges smooth. */
    if (width > THIN_WIDTH) {
        left = round_int(row->middle - row->half_width);
        width = round_int(row->middle + row->half_width) - left;
    }
    for (int i = 0; i < width; i++) {
        float across = (2 * (float)i + 1) / (float)width - 1;
        float exact = ((float)(left + i) + 0.5f - row->middle) / row->half_width;
        float tone = STIPE_TONE + roundness_at(mushroom, across) - shadow_at(mushroom, row, across);
        tone -= row->ridges > 0 && fraction(exact * row->ridges + 0.3f) < 0.4f ? 1 : 0;
        if (mushroom->grain > 0 && width > THIN_WIDTH)
            figure_dot(brush, left + i, row->y,
                       stencil_deep_ink(ROLE_BARK, tone + grain_at(mushroom, row, exact)));
        else
            figure_dot(brush, left + i, row->y, stencil_ink(ROLE_BARK, tone));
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

static void paint_shaft(struct brush *brush, const struct mushroom *mushroom)
{
    float length = greater(mushroom->foot.y - mushroom->hub.y, 1);

    float widest = greater(mushroom->girth, mushroom->stipe->flare * mushroom->radius);
    bool is_detailed = mushroom_is_detailed(mushroom);
    struct stencil stencil =
        stencil_open(brush, (vec3[]){mushroom->foot, mushroom->bend, mushroom->hub}, 3,
                     widest * (1 + SHOULDER) + 2);

    /* Seen from below, it ends in a dome among the gills. */
    float socket = 1 + lesser(greater(-mushroom->tilt, 0) * mushroom->radius, mushroom->girth) *
                           mushroom->grain;
    int top = greater_int(floor_int(mushroom->hub.y - socket), brush->room.top);
    for (int y = top; y < lesser_int(round_int(mushroom->foot.y), brush->room.bottom); y++) {
        float up = mushroom->foot.y - (float)y - 0.5f;
        float half_width;
        vec3 middle = stipe_at(mushroom, lesser(up / length, 1), &half_width);
        half_width *= sqrtf(1 - 0.8f * square(progress(up, half_width * 0.6f, 0)));

        half_width *= 1 + SHOULDER * mushroom->grain * (mushroom->stipe->flare == 0) *
                              square(progress(up, length - half_width, length));
        half_width *= sqrtf(1 - square(progress(up, length, length + socket + 1)));

        bool is_ridged = is_detailed && mushroom->stipe->flare > 0 &&
                         half_width > greater(mushroom->girth * 1.15f, RIDGED_RADIUS);
        struct row row = {middle.x, y, half_width, up,
                          is_ridged ? lesser(mushroom->radius / RADIUS_PER_RIDGE, 4) : 0};
        draw_row(brush, mushroom, &row);
        if (mushroom->stipe->bands > 0 && is_detailed && up < length * BANDED)
            add_bands(brush, mushroom, y);
    }
    stencil_press(brush, stencil, EDGE_PARTED);
}

/* A ring hangs in front to a torn hem. A ruff, with no `spread`, only girdles the stem. */
static void paint_collar(struct brush *brush, const struct mushroom *mushroom, float share,
                         float spread)
{
    float half_width;
    vec3 middle = stipe_at(mushroom, share, &half_width);
    float drop = greater(sqrtf(half_width) * (0.4f + 2 * spread), 1);
    half_width += spread > 0 ? clamp(sqrtf(half_width) * 2 * spread, 1, half_width) : 0.3f;
    struct stencil stencil = stencil_open(brush, &middle, 1, half_width + 2 * drop + 1);
    for (int x = round_int(middle.x - half_width); x < round_int(middle.x + half_width); x++) {
        float across = clamp(((float)x + 0.5f - middle.x) / half_width, -1, 1);
        float torn = mushroom->grain * mottle_at(mushroom->salt, (float)x / 2, middle.y);
        float top = middle.y + mushroom->grain * half_width * 0.2f * (1 - square(across));
        int hem = floor_int(top + drop * (1 + 0.5f * torn));
        float tone = COLLAR_TONE + roundness_at(mushroom, across) + 0.6f * torn;
        int first = floor_int(top + (drop - 1) * square(square(across)));
        for (int y = first; y < greater_int(hem, first + 1); y++)
            figure_dot(brush, x, y, stencil_ink(ROLE_BARK, tone));
        if (mushroom->grain > 0)
            figure_dot(brush, x, greater_int(hem, first + 1), stencil_ink(ROLE_BARK, tone - 2));
    }
    stencil_press(brush, stencil, EDGE_RAISED);
}

void stipe_paint(struct brush *brush, const struct mushroom *mushroom)
{
    const struct stipe *stipe = mushroom->stipe;
    float length = mushroom->foot.y - mushroom->hub.y;
    paint_shaft(brush, mushroom);
    if (stipe->ring > 0 && length >= RINGED_LENGTH && mushroom->open > CAP_OPEN / 2)
        paint_collar(brush, mushroom, stipe->ring, RING_SPREAD);
    for (int i = 0; i < (int)lesser(stipe->ruffs, length / LENGTH_PER_RUFF); i++)
        paint_collar(brush, mushroom, RUFFS_FROM + RUFF_PITCH * (float)i, 0);
}
