#include "core/motion/falling.h"

#define SIZE_PER_LEAF  20
#define LEAVES_LEAST   2
#define TRIES_PER_LEAF 6

/* Leaves set out from low in the plant, so that none falls unnaturally fast. */
#define START_HEIGHT_MAX  0.68f
#define START_DEPTH_LEAST 0.1f /* of a crown that begins higher than that */
#define START_RADIUS      0.6f /* from the middle of its organ, in radii */

#define DRIFT   0.45f /* downwind, for each pixel of fall in the strongest wind */
#define WAVER   0.03f /* from side to side, in plant heights */
#define WAVERS  2     /* in a fall */
#define FLIPS   6
#define LANDING 0.88f /* the share of its time after which it lies on the ground */

/* A gust shakes them loose between these phases, and each takes this much of the loop. */
#define GUST_FIRST 0.2f
#define GUST_LAST  0.45f
#define GUST_FALL  0.42f

#define SIZE_PER_LEAF_PIXEL 96

static int8_t cell_shed_by(const struct plant *plant, const struct organ *organ)
{
    if (organ->kind == ORGAN_ORNAMENT && plant->look.litter > 0)
        return cell_of(ROLE_ORNAMENT, TONE_LIGHT);
    if (organ->kind != ORGAN_CLUMP || organ->withered)
        return CELL_EMPTY;
    return cell_of(organ->accent > 0.5f ? ROLE_ACCENT : ROLE_LEAF, TONE_LIGHT);
}

void falling_plan(struct falling *out, const struct plant *plant, const struct inks *inks)
{
    struct easel easel = easel_for(plant);
    out->room = easel.room;

    /* The room of a plant that tiles runs past its canvas. */
    out->room.left = greater_int(out->room.left, 0);
    out->room.right = lesser_int(out->room.right, easel.canvas.width);
    out->ground_row = easel.canvas.anchor_y;
    out->count = 0;

    struct random random = plant_random(plant, FOR_WIND, 1);
    int wanted = lesser_int(LEAVES_LEAST + plant->size / SIZE_PER_LEAF, FALLING_MAX);
    float highest = greater(START_HEIGHT_MAX, plant->form->crown.base + START_DEPTH_LEAST);
    int tries = plant->organ_count > 0 ? wanted * TRIES_PER_LEAF : 0;
    for (int i = 0; i < tries && out->count < wanted; i++) {
        const struct organ *organ = &plant->organs[random_below(&random, plant->organ_count)];
        int8_t cell = cell_shed_by(plant, organ);
        if (!cell || organ->at.y > highest)
            continue;
        struct falling_leaf *leaf = &out->leaves[out->count];
        leaf->start = easel_place(&easel, organ_point(organ, START_RADIUS, random_unit(&random)));
        leaf->timing = fraction((float)out->count++ * GOLDEN_ANGLE);
        leaf->ink = inks->index_of[cell];
    }
}

/* From 0 to 1 while the leaf is loose; outside that while it is not. */
static float time_loose(const struct falling_leaf *leaf, const struct gust *gust)
{
    if (!gust->is_passing)
        return fraction(gust->phase + leaf->timing);
    return (gust->phase - mix(GUST_FIRST, GUST_LAST, leaf->timing)) / GUST_FALL;
}

static void draw_leaf(const struct falling *falling, const struct falling_leaf *leaf,
                      const struct gust *gust, uint8_t *pixels, size_t stride)
{
    float time = time_loose(leaf, gust);
    if (time < 0 || time >= 1)
        return;

    struct box room = falling->room;
    float size = gust->springs->size;
    float fallen = lesser(time / LANDING, 1);
    float drop = (float)falling->ground_row - 1 - leaf->start.y;
    float end = leaf->start.x + (float)gust->way * DRIFT * gust->strength * drop;
    end = clamp(end, (float)room.left + WAVER * size, (float)room.right - WAVER * size);

    int x = floor_int(mix(leaf->start.x, end, fallen) + WAVER * size * sine(fallen * WAVERS));
    int y = floor_int(leaf->start.y + drop * fallen);
    int slant = fallen < 1 ? (int)(fallen * FLIPS) % 2 : 0;
    for (int i = 0; i < 2 + (int)size / SIZE_PER_LEAF_PIXEL; i++) {
        if (box_holds(room, x + i, y + i * slant))
            pixels[(size_t)(y + i * slant) * stride + (size_t)(x + i)] = leaf->ink;
    }
}

void falling_draw(const struct falling *falling, const struct gust *gust, uint8_t *pixels,
                  size_t stride)
{
    for (int i = 0; gust->strength > 0 && i < falling->count; i++)
        draw_leaf(falling, &falling->leaves[i], gust, pixels, stride);
}
