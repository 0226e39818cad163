/* A mushroom's stem is a stack of rows, each lit as a cylinder. */
#include "core/paint/mushroom.h"

#define STIPE_TONE  3.9f
#define COLLAR_TONE 4.2f

/* Tones by which the stem is darker. */
#define ICON_SHADOW_TONES 1.3f /* under the cap */
#define SHADOW_TONES      2.7f
#define STAIN_TONES       1.5f /* at the foot */
#define FIBRE_TONES       0.75f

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
static inline quad roundness_at(const struct mushroom *mushroom, quad across)
{
    quad turned = across + 0.4f * (float)mushroom->sun.away;
    quad bounce = quad_where(quad_abs(turned) > 1.22f, quad_all(1.1f * mushroom->grain));
    return 0.5f - (1.3f + 0.6f * mushroom->grain) * quad_square(turned) + bounce;
}

/* Tones by which the meshes of a net are darker. It fades out toward the foot. */
static quad net_at(const struct mushroom *mushroom, const struct row *row, quad round, quad fibre)
{
    quad zigzag = quad_abs(quad_fraction(row->up / MESH_LENGTH + 0.12f * fibre) - 0.5f);
    quad mesh = quad_abs(quad_fraction(round / MESH_WIDTH) - 0.5f);
    float height = row->up / greater(mushroom->foot.y - mushroom->hub.y, 1);
    return quad_where(quad_abs(mesh - zigzag) > NET_LINE / 2,
                      mushroom->stipe->net * quad_progress(height + 0.3f * fibre, 0.25f, 0.6f));
}

/* Tones by which fibres, a net and pits lighten these places. */
static quad grain_at(const struct mushroom *mushroom, const struct row *row, quad across)
{
    const struct stipe *stipe = mushroom->stipe;
    quad round = across * (1 + 0.25f * quad_square(across)) * mushroom->girth;
    quad fibre = quad_mottle(mushroom->salt, round / FIBRE_WIDTH, quad_all(row->up / FIBRE_LENGTH));

    /* Soil stains the foot, and creeps up the fibres. */
    quad stain = quad_progress(row->up + 3 * fibre, 1.2f * mushroom->girth + 2, 0);
    quad lift = fibre * FIBRE_TONES * (stipe->net > 0 ? 0.4f : 1) - STAIN_TONES * stain;
    if (stipe->net > 0)
        lift -= net_at(mushroom, row, round, fibre);
    if (stipe->pits > 0 && row->ridges == 0) {
        quad pit = quad_mottle(mushroom->salt, round / PIT_PITCH, quad_all(row->up / PIT_PITCH));
        lift -= quad_where(pit > PIT_FROM, quad_all(stipe->pits));
    }
    return lift * mushroom->grain;
}

/* The cap's shadow hangs lower in front, and on the side away from the sun. */
static quad shadow_at(const struct mushroom *mushroom, const struct row *row, quad across)
{
    float reach = (greater(mushroom->tilt, 0) + 0.28f) * mushroom->radius;
    quad sag = 0.3f * mushroom->girth * across * ((float)mushroom->sun.away - across);
    quad down = (float)row->y - mushroom->hub.y - sag;
    return mix(ICON_SHADOW_TONES, SHADOW_TONES, mushroom->grain) *
           quad_progress(down, reach * 1.5f, reach * 0.5f);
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
    bool is_grained = mushroom->grain > 0 && width > THIN_WIDTH;
    struct pen pen = pen_of(brush);
    for (int first = 0; first < width; first += QUAD_COUNT) {
        quad place = quad_of(int_quad_from(first)) + 0.5f;
        quad across = 2 * place / (float)width - 1;
        quad exact = ((float)left + place - row->middle) / greater(row->half_width, 0.5f);
        quad tone = STIPE_TONE + mushroom->tone + roundness_at(mushroom, across) -
                    shadow_at(mushroom, row, across);
        if (row->ridges > 0)
            tone -= quad_where(quad_fraction(exact * row->ridges + 0.3f) < 0.4f, quad_all(1));
        if (is_grained)
            tone += grain_at(mushroom, row, exact);

        int_quad cells = quad_inks(ROLE_BARK, tone, is_grained ? TONE_DEEP : TONE_SHADE);
        for (int i = 0; i < lesser_int(QUAD_COUNT, width - first); i++)
            pen_dot(&pen, left + first + i, row->y, (int8_t)cells[i]);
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

/* The share of its width that is left by rounding the foot, and the top over its `socket`. */
static float rounding_at(const struct mushroom *mushroom, float half_width, float up, float socket)
{
    float length = greater(mushroom->foot.y - mushroom->hub.y, 1);
    float shoulder = mushroom->stipe->flare > 0 ? 0 : SHOULDER * mushroom->grain;
    float foot = 1 - 0.8f * square(progress(up, half_width * 0.6f, 0));
    float top = 1 - square(progress(up, length, length + socket + 1));
    return sqrtf(foot * top) * (1 + shoulder * square(progress(up, length - half_width, length)));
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
        half_width *= rounding_at(mushroom, half_width, up, socket);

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
        float tone = COLLAR_TONE + mushroom->tone + roundness_at(mushroom, quad_all(across))[0] +
                     0.6f * torn;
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
