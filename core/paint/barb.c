#include "core/paint/barb.h"

/* In pixels. Barbs grow with the square root of the sprite's size, so a large one has more. */
#define WIDTH_PER_ROOT_SIZE 0.31f
#define WIDTH_LEAST         2.3f
#define PITCH_PER_ROOT_SIZE 0.38f
#define PITCH_LEAST         3.2f

#define WIDTH_PER_LENGTH 0.4f /* a stouter barb would have no point */

/* In pitches behind the point on the spine: where a pair of barbs starts, and where it ends. */
#define ROOT_LAG  2.2f
#define POINT_LAG 0.8f

/* Seen from the side, a plume shows this much of its far half; all of it if it has spurs. */
#define FAR_HALF 0.5f

/* A plume widens over this many of its half widths from the tip, and this fast from the stem. */
#define TIP_TAPER  2.4f
#define STEM_FLARE 0.6f

#define REACH_LEAST 0.9f /* in its widths; a shorter barb is lost in the spine */
#define UNEVENNESS  0.18f

/* In gaps between tiers: how much of a plume stands clear of the tier above. */
#define SIDE_EXPOSED  2.2f
#define FRONT_EXPOSED 1.0f
#define EXPOSED_MOST  1.3f /* in its own lengths */

#define LEADER_SHARE   0.33f /* of a spire; it is bare */
#define SPIRE_EXPOSURE 0.7f

struct feather {
    struct barbs *barbs;
    struct brush *brush;
    const struct organ *bough;
    const struct form *form;
    vec3 sun; /* the way to it on screen, of length 1 */
    float length;
    float radius;
    float facing; /* 0 for a plume seen from the side, 1 for one that runs down the screen */
    float width;  /* of a barb */
    float pitch;
    float exposed;
};

/* The place on the spine that is `back` pixels from its tip. */
static vec3 spine_at(const struct feather *feather, float back)
{
    const struct organ *bough = feather->bough;
    float share = clamp(1 - back / feather->length, 0, 1);
    vec3 point = vec_curve(bough->at, bough->bend, bough->tip, share);
    return vec_flat(easel_place(feather->brush->easel, point));
}

static float uneven(const struct feather *feather, float length)
{
    return length * (1 + random_spread(&feather->brush->random, UNEVENNESS));
}

static void keep(const struct feather *feather, struct barb barb, vec3 root, vec3 point)
{
    float width = lesser(feather->width, 1 + WIDTH_PER_LENGTH * screen_distance(root, point));
    barb.tooth = (struct tooth){root, point, width / 2};
    barb.lot = random_unit(&feather->brush->random);
    if (feather->barbs->count < BARBS_MAX)
        feather->barbs->each[feather->barbs->count++] = barb;
}

/* Half the plume's width. */
static float reach_at(const struct feather *feather, float back)
{
    float taper = TIP_TAPER * feather->form->sprays.wedge * feather->radius + 1;
    float from_tip = feather->radius * lesser((back + 1.4f * feather->pitch) / taper, 1);
    return lesser(from_tip, 1 + STEM_FLARE * (feather->length - back));
}

/* A pair of barbs, and the length of spine between them. */
static void add_trident(const struct feather *feather, float back)
{
    const struct form *form = feather->form;
    vec3 point = spine_at(feather, back);
    vec3 root = spine_at(feather, back + ROOT_LAG * feather->pitch);
    vec3 way = vec_unit(vec_sub(point, root));
    float fading = ROOT_LAG * feather->pitch / feather->exposed;
    float lag = POINT_LAG * feather->pitch * (2 - lesser(form->sprays.forward, 2));

    for (int side = -1; side <= 1; side += 2) {
        vec3 across = vec_scale(vec_across(way), (float)side);
        float shown =
            across.y > 0 ? 1 : mix(FAR_HALF, 1, greater(feather->facing, form->sprays.spurs));
        float least = back > 0 ? REACH_LEAST * feather->width : 0;
        float reach = uneven(feather, greater(reach_at(feather, back) * shown, least));
        vec3 end = vec_step(vec_step(point, way, -lag), across, reach);
        end.y += form->sprays.droop * reach * (1 - feather->facing);
        struct barb barb = {
            .kind = across.y > 0.5f ? BARB_LOWER : BARB_UPPER,
            .exposure = 1 - (back + lag / 2) / feather->exposed,
            .fading = fading,
            .sunward = vec_dot(across, feather->sun),
        };
        keep(feather, barb, root, end);
    }
    struct barb spine = {.exposure = 1 - back / feather->exposed, .fading = fading};
    keep(feather, spine, root, point);
}

/* A spire is a pile of small whorls that point down, under a bare leader. */
static void add_spire(const struct feather *feather)
{
    float leader = feather->length * LEADER_SHARE;
    int whorls = greater_int(round_int((feather->length - leader) / feather->pitch), 1);
    float step = (feather->length - leader) / (float)whorls;
    struct barb spine = {.exposure = SPIRE_EXPOSURE};

    for (int i = whorls; i > 0; i--) {
        vec3 root = spine_at(feather, leader + step * (float)(i - 1));
        vec3 foot = spine_at(feather, leader + step * (float)i);
        vec3 way = vec_unit(vec_sub(foot, root));
        for (int side = -1; side <= 1; side += 2) {
            vec3 across = vec_scale(vec_across(way), (float)side);
            float reach = uneven(feather, feather->radius * (float)i / (float)whorls);
            struct barb barb = {.kind = BARB_UPPER, .exposure = SPIRE_EXPOSURE};
            barb.sunward = 2 * vec_dot(across, feather->sun);
            keep(feather, barb, root, vec_step(foot, across, reach));
        }
        keep(feather, spine, root, vec_step(foot, way, 1));
    }
    keep(feather, spine, spine_at(feather, leader), spine_at(feather, 0));
    feather->barbs->each[feather->barbs->count - 1].tooth.half_width = 0;
}

void barbs_arrange(struct barbs *out, struct brush *brush, const struct organ *bough)
{
    const struct form *form = brush->easel->plant->form;
    float scale = brush->easel->scale;
    vec3 sun = brush->easel->sun.way;
    struct feather feather = {
        .barbs = out,
        .brush = brush,
        .bough = bough,
        .form = form,
        .sun = vec_unit((vec3){sun.x, -sun.y, 0}),
        .length = greater(scale * bough_length(bough), 1),
        .radius = scale * bough->radius,
        .facing = square(vec_unit(vec_flat(vec_sub(bough->tip, bough->bend))).y),
        .width = form->sprays.width * greater(WIDTH_PER_ROOT_SIZE * sqrtf(scale), WIDTH_LEAST),
        .pitch = form->sprays.spacing * greater(PITCH_PER_ROOT_SIZE * sqrtf(scale), PITCH_LEAST),
    };
    float gaps = mix(SIDE_EXPOSED, FRONT_EXPOSED, sqrtf(feather.facing));
    feather.exposed = clamp(gaps * bough->rise * scale, 1, EXPOSED_MOST * feather.length);

    out->count = 0;
    if (bough_is_spire(bough)) {
        add_spire(&feather);
        return;
    }
    int tridents = greater_int(ceil_int((feather.length - 1) / feather.pitch), 1);
    for (int i = 0; i < tridents; i++)
        add_trident(&feather, feather.pitch * (float)i);
}
