#include "core/paint/spikes.h"

#include "core/paint/figure.h"

/* Spikes widen with the square root of the sprite's size, so a large sprite has more of them. */
#define WIDTH_PER_ROOT_SIZE 0.3f
#define GAP_PIXELS          2.8f /* sky shows only between two outlines */

/* On a larger sprite they take less of the clump, and stand in more rows. */
#define FULL_HEIGHT_SIZE 36.0f

#define SPLAY    0.35f /* of the outermost, for 1 up */
#define FANNING  0.45f /* more, at the side of the crown */
#define SHORTEST 0.6f
#define FOOTING  1.45f /* a spike's length, over that which stands clear of the cushion */

#define ROWS_MAX      4
#define ROW_NARROWING 0.15f
#define ROW_STRAY     0.45f /* of the step from one row down to the next */

/* In tones. */
#define DARKEST_TONE 2.5f
#define SPIKE_LIGHT  0.5f
#define TIP_LIGHT    1.3f
#define TURNING      0.67f /* in each pixel from the lit side, and between florets */
#define EDGE_SHADE   2.5f

/* Florets sit on alternate sides of a spike that is wide enough. */
#define FLORET_PIXELS 2

/* In pixels. */
struct spike {
    vec3 foot;
    float lean;
    int length;
    int width;
    float tone;
};

static float spike_height(const struct brush *brush, const struct lobe *whole)
{
    float fineness = lesser(sqrtf(FULL_HEIGHT_SIZE / brush->easel->scale), 1);
    return 2 * whole->half_height * brush->easel->plant->form->clumps.spikes * fineness;
}

struct lobe spikes_cushion(const struct brush *brush, struct lobe whole)
{
    float lost = spike_height(brush, &whole) / 2;
    whole.centre.y += lost;
    whole.half_height -= lost;
    return whole;
}

/* It narrows to its tip. Where it lies over paint, it has a dark edge on its shaded side. */
static void paint_spike(const struct brush *brush, const struct organ *clump, struct spike spike)
{
    const struct plant *plant = brush->easel->plant;
    int side = sun_dark_side(brush->easel->sun);
    for (int up = 0; up < spike.length; up++) {
        int width = lesser_int(spike.width, 1 + (spike.length - 1 - up) / 2);
        int x = floor_int(spike.foot.x + spike.lean * (float)up) - side * (width / 2);
        int y = round_int(spike.foot.y) - 1 - up;
        if (width > 1 && up / FLORET_PIXELS % 2)
            x += side;
        float tone = spike.tone + mix(-TIP_LIGHT, TIP_LIGHT, (float)(up + 1) / (float)spike.length);
        for (int i = 0; i < width; i++, x += side) {
            bool is_between_florets = up % FLORET_PIXELS == 0;
            struct leaf floret = {.tone = tone - TURNING * (float)(i + is_between_florets),
                                  .tip = 1};
            figure_dot(brush, x, y, leaf_cell(plant, clump, &floret));
        }

        struct leaf edge = {.tone = tone - EDGE_SHADE, .tip = 1};
        if (box_holds(brush->room, x, y) && *layer_at(brush->layer, x, y))
            figure_dot(brush, x, y, leaf_cell(plant, clump, &edge));
    }
}

/* `row` counts down the cushion's face from its top. `height` is in pixels. */
static void paint_row(struct brush *brush, const struct organ *clump, const struct lobe *cushion,
                      float height, int row)
{
    const struct easel *easel = brush->easel;
    struct random *random = &brush->random;
    int width = (int)greater(WIDTH_PER_ROOT_SIZE * sqrtf(easel->scale), 1);
    float pitch = (float)width + GAP_PIXELS;
    float reach = (cushion->half_width - height * SPLAY / 2) * (1 - ROW_NARROWING * (float)row);
    float first = pitch * random_unit(random) - reach;
    float tone = greater(cushion->tone, DARKEST_TONE) + SPIKE_LIGHT;
    float fanning =
        FANNING * (2 * progress(clump->at.x, easel->crown.left, easel->crown.right) - 1);

    int count = ceil_int((reach - first) / pitch);
    for (int i = 0; i < count; i++) {
        float x = first + pitch * (float)i;
        float across = x / cushion->half_width;
        float top = cushion->centre.y - cushion->half_height * sqrtf(1 - square(across));
        float sunk = FOOTING - 1 + (float)row * (1 + random_spread(random, ROW_STRAY));
        struct spike spike = {
            .foot = {cushion->centre.x + x, top + sunk * height - clump->slope * x, 0},
            .lean = SPLAY * across + fanning,
            .length = round_int(height * FOOTING * random_between(random, SHORTEST, 1)),
            .width = width,
            .tone = tone - across * (float)easel->sun.away,
        };
        if (random_chance(random, clump->leaves))
            paint_spike(brush, clump, spike);
    }
}

void spikes_paint(struct brush *brush, const struct organ *clump, const struct lobe *whole)
{
    float height = spike_height(brush, whole);
    if (height < 1)
        return;
    struct lobe cushion = spikes_cushion(brush, *whole);
    int rows = lesser_int(ceil_int(cushion.half_height / height), ROWS_MAX);
    for (int row = 0; row < rows; row++)
        paint_row(brush, clump, &cushion, height, row);
}
