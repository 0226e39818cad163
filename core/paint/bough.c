/*
 * A bough is a wedge of elements set along its spine, dark at the stem and light at the tip.
 * Fronds leave it sideways and arch down, strands hang from it, brushes are tufts of the leaf
 * pattern, and spurs are stiff ticks that roughen its outline.
 */
#include "core/paint/organs.h"
#include "core/paint/stroke.h"

#define STEM_TONE 1.9f
#define TIP_TONE  3.9f

/* Seen from the side, a bough shows this much of its width. */
#define EDGE_ON 0.5f

#define FROND_FORWARD 0.85f /* how far a frond leans toward the tip, for 1 sideways */
#define NEEDLED_WIDTH 3.6f  /* pixels */

/* A place on the spine, in pixels with y running down. */
struct anchor {
    float share;
    vec3 at;
    vec3 way;
    float reach; /* the length of the elements here */
    float tone;
};

struct sprayer {
    struct brush *brush;
    const struct organ *bough;
    const struct form *form;
    float facing; /* how much of the bough's width shows */
    float width;  /* of a stroke */
    float lead;   /* the share of the bough by which a stroke runs ahead of its anchor */
};

static struct anchor anchor_at(const struct sprayer *sprayer, float share)
{
    const struct easel *easel = sprayer->brush->easel;
    const struct organ *bough = sprayer->bough;
    vec3 spine = vec_curve(bough->at, bough->bend, bough->tip, share);
    vec3 way = vec_mix(vec_sub(bough->bend, bough->at), vec_sub(bough->tip, bough->bend), share);
    float lit = progress(share + sprayer->lead, bough->shaded, 1);
    return (struct anchor){
        .share = share,
        .at = easel_place(easel, spine),
        .way = vec_unit((vec3){way.x, -way.y, 0}),
        .reach = bough_breadth(bough, share) * easel->scale,
        .tone = mix(STEM_TONE, TIP_TONE, lit) + 0.85f * crown_light(easel, spine),
    };
}

static struct leaf leaf_at(const struct sprayer *sprayer, const struct anchor *anchor, vec3 way)
{
    float lot = random_unit(&sprayer->brush->random);
    vec3 outward = {way.x, -way.y, 0};
    float from_middle =
        fabsf(progress(anchor->share + sprayer->lead, sprayer->bough->shaded, 1) - 0.5f);
    return (struct leaf){
        .at = anchor->at,
        .way = outward,
        .tone = anchor->tone + 0.7f * vec_dot(outward, SUNLIGHT) + 0.3f + 0.4f * (lot - 0.5f),
        .upward = 1.02f + 0.3f * outward.y - from_middle - 0.15f * lot,
        .tip = (anchor->share + sprayer->lead) * 0.85f + 0.15f * lot,
    };
}

static void draw(const struct sprayer *sprayer, const struct leaf *leaf, struct stroke stroke)
{
    const struct plant *plant = sprayer->brush->easel->plant;
    struct leaf shaded = *leaf;
    stroke.cell = leaf_cell(plant, sprayer->bough, leaf);
    shaded.tone -= 0.6f;
    stroke.heel = leaf_cell(plant, sprayer->bough, &shaded);
    shaded.tone -= 0.7f;
    shaded.tip = 0;
    shaded.upward -= 0.12f;
    stroke.under = leaf_cell(plant, sprayer->bough, &shaded);
    stroke_draw(sprayer->brush, &stroke);
}

static void add_frond(const struct sprayer *sprayer, const struct anchor *anchor, float side)
{
    vec3 sideways = vec_scale(vec_across(anchor->way), side * sprayer->facing);
    vec3 way = vec_step(sideways, anchor->way, FROND_FORWARD);
    float length =
        anchor->reach * vec_length(way) * random_between(&sprayer->brush->random, 0.85f, 1.15f);
    way = vec_unit(way);

    struct leaf leaf = leaf_at(sprayer, anchor, way);
    draw(sprayer, &leaf,
         (struct stroke){
             .start = anchor->at,
             .way = way,
             .length = greater(length, 1.5f),
             .width = lesser(sprayer->width, 1 + length / 2.5f),
             .droop = sprayer->form->sprays.droop * (way.y > 0 ? 1 : 0.6f),
             .needled = sprayer->width >= NEEDLED_WIDTH,
         });
}

static void add_strand(const struct sprayer *sprayer, const struct anchor *anchor)
{
    const struct organ *bough = sprayer->bough;
    vec3 way = vec_unit((vec3){anchor->way.x * 0.12f, 1, 0});
    struct leaf leaf = leaf_at(sprayer, anchor, way);
    leaf.tone -= 0.5f;
    leaf.upward = 0;
    float length = anchor->reach * bough->fall / bough->radius;
    draw(sprayer, &leaf,
         (struct stroke){
             .start = anchor->at,
             .way = way,
             .length = length * random_between(&sprayer->brush->random, 0.6f, 1),
             .width = greater(sprayer->width * 0.7f, 1),
         });
}

static void add_brush(const struct sprayer *sprayer, const struct anchor *anchor, float side)
{
    vec3 sideways = vec_scale(vec_across(anchor->way), side * sprayer->facing);
    struct leaf leaf = leaf_at(sprayer, anchor, vec_unit(vec_step(sideways, anchor->way, 0.6f)));
    leaf.at = vec_step(anchor->at, sideways, anchor->reach * 0.6f);
    leaf.way = vec_unit(vec_step(leaf.way, VEC_UP, -sprayer->form->foliage.droop));
    brush_leaf(sprayer->brush, sprayer->bough, &leaf);
}

static void add_spur(const struct sprayer *sprayer, const struct anchor *anchor)
{
    vec3 way = vec_unit((vec3){anchor->way.x * 0.8f, anchor->way.y - 0.9f, 0});
    struct leaf leaf = leaf_at(sprayer, anchor, way);
    draw(
        sprayer, &leaf,
        (struct stroke){.start = anchor->at, .way = way, .length = 1 + sprayer->width, .width = 1});
}

static bool takes(const struct sprayer *sprayer, float weight)
{
    return weight > 0 && random_chance(&sprayer->brush->random, weight * sprayer->bough->leaves);
}

/* Elements nearer the stem lie over those beyond them, and all lie over the strands. */
void paint_bough(struct brush *brush, const struct organ *bough)
{
    const struct form *form = brush->easel->plant->form;
    float scale = brush->easel->scale;
    struct sprayer sprayer = {.brush = brush, .bough = bough, .form = form};
    sprayer.facing = mix(EDGE_ON, 1, fabsf(vec_unit(vec_flat(vec_sub(bough->tip, bough->at))).y));
    sprayer.width = greater(form->sprays.needles * sqrtf(scale) / 3.1f, 1);

    float length = scale * screen_distance(bough->at, bough->tip);
    int count = greater_int(round_int(length / (sprayer.width * 1.35f + 0.5f)), 1);
    float last = greater(1 - (1 + 1.4f * sprayer.width) / length, 0.3f);
    sprayer.lead = 1 - last;
    for (int i = count; bough->fall > 0 && i > 0; i--) {
        struct anchor anchor = anchor_at(&sprayer, last * (float)i / (float)count);
        if (takes(&sprayer, form->sprays.strands))
            add_strand(&sprayer, &anchor);
    }

    for (int i = count; i >= 0; i--) {
        struct anchor anchor = anchor_at(&sprayer, last * (float)i / (float)count);
        float lower = anchor.way.x > 0 ? -1.0f : 1.0f;
        if (takes(&sprayer, form->sprays.spurs))
            add_spur(&sprayer, &anchor);
        for (int k = 0; k < 3; k++) {
            float side = k == 2 ? 0 : k ? -lower : lower;
            struct anchor leading = anchor;
            leading.reach =
                side ? anchor.reach : greater(anchor.reach * 0.7f, 1.5f + 1.6f * sprayer.width);
            if (takes(&sprayer, side ? form->sprays.fronds : 2))
                add_frond(&sprayer, &leading, side);
            if (side && takes(&sprayer, form->sprays.brushes))
                add_brush(&sprayer, &anchor, side);
        }
    }
    brush_flush(brush);
}
