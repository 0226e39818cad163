/* A mushroom's stem is a stack of rows, each lit as a cylinder. */
#include "core/paint/mushroom.h"

#define SHADED_TONE 2.9f /* under the cap */
#define STIPE_TONE  4.2f
#define COLLAR_TONE 4.7f

/* In pixels. */
#define RINGED_LENGTH    11.0f
#define LENGTH_PER_RUFF  14.0f
#define RIDGED_RADIUS    5.0f
#define THIN_WIDTH       3
#define RADIUS_PER_RIDGE 11.0f

/* Shares of the stem's length. */
#define BANDED     0.66f
#define RUFFS_FROM 0.14f
#define RUFF_PITCH 0.09f

#define RING_SPREAD 0.55f /* in the stem's radii */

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

    /* A thin stem must keep one width, and a stout one must keep its edges smooth. */
    if (width > THIN_WIDTH) {
        left = round_int(middle - half_width);
        width = round_int(middle + half_width) - left;
    }
    for (int i = 0; i < width; i++) {
        float across = (2 * (float)i + 1) / (float)width - 1;
        float lift = 0.5f - 1.25f * square(across + 0.4f * (float)brush->easel->sun.away);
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

static void paint_shaft(struct brush *brush, const struct mushroom *mushroom)
{
    float length = greater(mushroom->foot.y - mushroom->hub.y, 1);
    float shadow = (greater(mushroom->tilt, 0) + 0.25f) * mushroom->radius;
    float widest = greater(mushroom->girth, mushroom->stipe->flare * mushroom->radius);
    bool is_detailed = mushroom_is_detailed(mushroom);
    struct stencil stencil =
        stencil_open(brush, (vec3[]){mushroom->foot, mushroom->bend, mushroom->hub}, 3, widest + 2);

    int top = greater_int(floor_int(mushroom->hub.y) - 1, brush->room.top);
    for (int y = top; y < lesser_int(round_int(mushroom->foot.y), brush->room.bottom); y++) {
        float up = mushroom->foot.y - (float)y - 0.5f;
        float half_width;
        vec3 middle = stipe_at(mushroom, lesser(up / length, 1), &half_width);
        half_width *= sqrtf(1 - 0.8f * square(progress(up, half_width * 0.6f, 0)));

        float tone = mix(SHADED_TONE, STIPE_TONE,
                         progress((float)y - mushroom->hub.y, shadow * 0.6f, shadow * 1.4f));
        bool is_ridged = is_detailed && mushroom->stipe->flare > 0 &&
                         half_width > greater(mushroom->girth * 0.95f, RIDGED_RADIUS);
        draw_row(brush, middle.x, y, half_width, tone,
                 is_ridged ? lesser(mushroom->radius / RADIUS_PER_RIDGE, 4) : 0);
        if (mushroom->stipe->bands > 0 && is_detailed && up < length * BANDED)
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
        draw_row(brush, middle.x, floor_int(middle.y) + row, width, COLLAR_TONE, rows > 3 ? 2 : 0);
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
