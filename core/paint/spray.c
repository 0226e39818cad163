#include "core/paint/spray.h"

/* Seen from the side, a bough shows this much of its near half, and less of its far half. */
#define NEAR_HALF 0.85f
#define FAR_HALF  0.3f

/* Shoots widen with the square root of the sprite's size, so a large sprite has more of them. */
#define WIDTH_PER_ROOT_SIZE 0.31f
#define WIDTH_LEAST         2.6f /* pixels; finer shoots blur together */

/* In pixels: a shoot wider than this spends the rest on needles. */
#define SMOOTH_WIDTH 3.0f

#define STRAND_SPLAY 0.38f /* between the strands of a fan, for 1 down */
#define ANCHORS_MAX  40

/* A place on the spine, in pixels with y running down. */
struct anchor {
    float share;
    vec3 at;
    vec3 way;
    float reach; /* the length of the shoots here */
    float rest;  /* how far ahead they may reach */
};

struct sprayer {
    struct spray *spray;
    struct brush *brush;
    const struct organ *bough;
    const struct form *form;
    float length;
    float facing; /* 0 for a bough seen from the side, 1 for one that runs up or down the screen */
    float width;  /* of a shoot */
    float pitch;  /* between anchors */
};

static struct anchor anchor_at(const struct sprayer *sprayer, float share)
{
    const struct easel *easel = sprayer->brush->easel;
    const struct organ *bough = sprayer->bough;
    vec3 way = vec_mix(vec_sub(bough->bend, bough->at), vec_sub(bough->tip, bough->bend), share);
    return (struct anchor){
        .share = share,
        .at = easel_place(easel, vec_curve(bough->at, bough->bend, bough->tip, share)),
        .way = vec_unit((vec3){way.x, -way.y, 0}),
        .reach = bough_breadth(bough, share) * easel->scale,
        .rest = (1 - share) * sprayer->length * 0.75f,
    };
}

static void keep(const struct sprayer *sprayer, struct shoot shoot)
{
    struct spray *spray = sprayer->spray;
    shoot.lot = random_unit(&sprayer->brush->random);
    if (spray->count < SHOOTS_MAX)
        spray->shoots[spray->count++] = shoot;
}

static struct shoot shoot_from(const struct sprayer *sprayer, enum shoot_kind kind,
                               const struct anchor *anchor, vec3 span)
{
    float length = vec_length(span);
    float width = lesser(sprayer->width, 1.2f + length / 2);
    float needles = (width - SMOOTH_WIDTH) * sprayer->form->sprays.needles;
    struct stroke stroke = {.start = anchor->at, .way = vec_unit(span), .length = length};
    stroke.needles = needles;
    stroke.width = width;
    return (struct shoot){.kind = kind, .stroke = stroke, .share = anchor->share};
}

/* Across the bough to one side, as far as shows on screen of a length of 1. */
static vec3 sideways(const struct sprayer *sprayer, const struct anchor *anchor, float side)
{
    vec3 across = vec_scale(vec_across(anchor->way), side);
    return vec_scale(across, mix(across.y > 0 ? NEAR_HALF : FAR_HALF, 1, sprayer->facing));
}

static void add_frond(const struct sprayer *sprayer, const struct anchor *anchor, float side)
{
    const struct form *form = sprayer->form;
    vec3 across = sideways(sprayer, anchor, side);
    float reach = anchor->reach * random_between(&sprayer->brush->random, 0.8f, 1.1f);

    /* No frond overtakes the bough's point. */
    float ahead = lesser((form->sprays.forward - sprayer->bough->slope) * reach, anchor->rest);
    vec3 span = vec_step(vec_scale(across, reach), anchor->way, ahead);

    struct shoot frond = shoot_from(sprayer, SHOOT_FROND, anchor, span);
    frond.stroke.droop = form->sprays.droop;
    frond.high = -vec_unit(across).y;
    keep(sprayer, frond);
}

static void add_strands(const struct sprayer *sprayer, const struct anchor *anchor)
{
    int count = round_int(sprayer->form->sprays.strand_fan);
    float fall = sprayer->bough->fall * sprayer->brush->easel->scale;
    fall *=
        mix(1, 0.3f, square(anchor->share)) * random_between(&sprayer->brush->random, 0.5f, 1.1f);
    for (int i = 0; i < count; i++) {
        float splay = STRAND_SPLAY * ((float)i - (float)(count - 1) / 2);
        vec3 span = vec_scale((vec3){splay, 1 - fabsf(splay) * 0.7f, 0}, fall);
        struct shoot strand = shoot_from(sprayer, SHOOT_STRAND, anchor, span);
        strand.stroke.width = greater(strand.stroke.width * 0.85f, 1);
        strand.stroke.needles *= 0.6f;
        strand.high = -1;
        keep(sprayer, strand);
    }
}

/* Tufts stand in a row from the spine to the bough's edge. */
static void add_brushes(const struct sprayer *sprayer, const struct anchor *anchor, float side)
{
    vec3 across = sideways(sprayer, anchor, side);
    vec3 edge = vec_scale(across, anchor->reach);
    int count = clamp_int(round_int(vec_length(edge) / sprayer->pitch), 1, ANCHORS_MAX);
    for (int i = 0; i < count; i++) {
        float out = ((float)i + random_between(&sprayer->brush->random, 0.3f, 0.9f)) / (float)count;
        struct shoot tuft =
            shoot_from(sprayer, SHOOT_BRUSH, anchor, vec_step(across, anchor->way, 0.8f));
        float along = random_spread(&sprayer->brush->random, sprayer->pitch / 2);
        tuft.stroke.start = vec_step(vec_step(anchor->at, edge, out), anchor->way, along);
        tuft.share += along / greater(sprayer->length, 1);
        tuft.high = -vec_unit(across).y * out + sprayer->facing * (0.6f - anchor->share);
        keep(sprayer, tuft);
    }
}

static void add_spur(const struct sprayer *sprayer, const struct anchor *anchor)
{
    vec3 way = vec_unit((vec3){anchor->way.x * 0.6f, -1, 0});
    float length = sprayer->width * 0.6f + anchor->reach * 0.7f;
    struct shoot spur = shoot_from(sprayer, SHOOT_SPUR, anchor, vec_scale(way, length));
    spur.stroke.width = greater(spur.stroke.width * 0.6f, 1);
    spur.stroke.needles = 0;
    spur.high = 1;
    keep(sprayer, spur);
}

/* A length of spine runs on past the next anchor, so that its point lies under the next. */
static void add_spine(const struct sprayer *sprayer, const struct anchor *anchor, float until)
{
    vec3 span = vec_flat(vec_sub(anchor_at(sprayer, lesser(until, 1)).at, anchor->at));
    struct shoot spine = shoot_from(sprayer, SHOOT_SPINE, anchor, span);
    spine.share = (anchor->share + lesser(until, 1)) / 2;
    spine.high = 0.5f;
    spine.stroke.width = lesser(sprayer->width, 1.2f + anchor->reach * 0.8f);
    keep(sprayer, spine);
}

static bool takes(const struct sprayer *sprayer, float weight)
{
    float chance = weight * sprayer->bough->leaves;
    return chance >= 1 || (chance > 0 && random_chance(&sprayer->brush->random, chance));
}

static void add_shoots(const struct sprayer *sprayer, const struct anchor *anchor)
{
    const struct form *form = sprayer->form;
    if (sprayer->bough->fall > 0 && takes(sprayer, form->sprays.strands))
        add_strands(sprayer, anchor);
    if (takes(sprayer, form->sprays.spurs))
        add_spur(sprayer, anchor);

    /* Swept-back fronds make a spire's arrowhead, which would be lopsided with any missing. */
    float fronds = bough_is_spire(sprayer->bough) ? 1 : form->sprays.fronds;
    for (int side = -1; side <= 1; side += 2) {
        if (takes(sprayer, fronds))
            add_frond(sprayer, anchor, (float)side);
        if (takes(sprayer, form->sprays.brushes))
            add_brushes(sprayer, anchor, (float)side);
    }
}

void spray_arrange(struct spray *out, struct brush *brush, const struct organ *bough)
{
    const struct form *form = brush->easel->plant->form;
    float scale = brush->easel->scale;
    struct sprayer sprayer = {.spray = out, .brush = brush, .bough = bough, .form = form};
    sprayer.facing = square(vec_unit(vec_flat(vec_sub(bough->tip, bough->at))).y);
    sprayer.width = form->sprays.width * greater(WIDTH_PER_ROOT_SIZE * sqrtf(scale), WIDTH_LEAST);
    sprayer.pitch = form->sprays.spacing * (1.5f * sprayer.width + 0.6f);
    sprayer.width = greater(sprayer.width * bough->leaves, 1);

    sprayer.length = scale * bough_length(bough);
    int count = clamp_int(ceil_int(sprayer.length / sprayer.pitch - 0.25f), 1, ANCHORS_MAX);
    /* A bare spine needs only enough anchors to follow its curve. */
    if (bough->radius == 0)
        count = clamp_int(ceil_int(sprayer.length / 1.5f), 1, ANCHORS_MAX);
    out->count = 0;
    for (int i = 0; i < count; i++) {
        struct anchor anchor = anchor_at(&sprayer, (float)i / (float)count);
        if (bough->radius > 0)
            add_shoots(&sprayer, &anchor);
        add_spine(&sprayer, &anchor, (float)(i + 2) / (float)count);
    }
}
