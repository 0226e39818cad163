/* A bough is a wedge of sprays that fan out from its spine: dark at the stem, light at the tip. */
#include "core/paint/organs.h"

#define STEM_TONE 1.0f
#define TIP_TONE  4.3f
#define SPLAY     0.75f /* how far the outermost sprays turn from the spine */

/* One cut across the bough. */
struct section {
    float share;
    vec3 spine; /* in pixels */
    vec3 way;   /* with y up */
    float half; /* in pixels */
    float tone;
};

static struct section cut(const struct brush *brush, const struct organ *bough, float share)
{
    const struct easel *easel = brush->easel;
    vec3 spine = vec_curve(bough->at, bough->bend, bough->tip, share);
    vec3 way = vec_mix(vec_sub(bough->bend, bough->at), vec_sub(bough->tip, bough->bend), share);
    return (struct section){
        .share = share,
        .spine = easel_place(easel, spine),
        .way = vec_unit(vec_flat(way)),
        .half = bough_breadth(bough, share) * easel->scale,
        .tone = mix(STEM_TONE, TIP_TONE, share) + 0.8f * crown_light(easel->plant, spine),
    };
}

static void paint_section(struct brush *brush, const struct organ *bough,
                          const struct section *section)
{
    const struct plant *plant = brush->easel->plant;
    float pitch = brush->texture->pitch;
    float half = greater(section->half - (pitch - 1) * 0.4f, 0);
    int count = round_int(2 * half / (pitch * 0.9f)) + 1;
    vec3 across = vec_across(section->way);

    for (int i = 0; i < count; i++) {
        float side = count > 1 ? 2 * (float)i / (float)(count - 1) - 1 : 0;
        float lot = random_unit(&brush->random);
        if (lot > plant->look.leaves)
            continue;
        vec3 outward = vec_scale(across, side);
        vec3 offset = vec_step(vec_scale(outward, half), section->way, (lot - 0.5f) * (pitch - 1));
        vec3 way = vec_step(section->way, outward, SPLAY);
        way.y -= plant->form->foliage.droop;
        struct leaf leaf = {
            .at = {section->spine.x + offset.x, section->spine.y - offset.y, 0},
            .way = vec_unit(way),
            .tone = section->tone + 1.1f * vec_dot(outward, SUNLIGHT),
            .upward = 0.85f + 0.4f * outward.y - fabsf(section->share - 0.55f) - 0.2f * lot,
            .tip = section->share * 0.9f + 0.1f * lot,
        };
        brush_leaf(brush, bough, &leaf);
    }
}

static void paint_fringe(struct brush *brush, const struct organ *bough,
                         const struct section *section)
{
    float fall =
        bough->fall * brush->easel->scale * section->half / (bough->radius * brush->easel->scale);
    struct leaf top = {.at = section->spine, .tone = section->tone - 0.8f};
    top.at.y += section->half * 0.6f;
    paint_strand(brush, bough, &top, fall * random_between(&brush->random, 0.4f, 1));
}

void paint_bough(struct brush *brush, const struct organ *bough)
{
    float pitch = brush->texture->pitch;
    float length = brush->easel->scale * (screen_distance(bough->at, bough->bend) +
                                          screen_distance(bough->bend, bough->tip));
    int count = greater_int(ceil_int(length / (pitch * 0.9f)), 1);

    /* The last spray's point, not its middle, is the bough's tip. */
    float last = greater(1 - (pitch - 1) * 0.5f / length, 0.5f);
    for (int i = 1; bough->fall * brush->easel->scale >= 1 && i < count; i++) {
        struct section section = cut(brush, bough, last * (float)i / (float)count);
        paint_fringe(brush, bough, &section);
    }
    brush_flush(brush);

    for (int i = 0; i <= count; i++) {
        struct section section = cut(brush, bough, last * (float)i / (float)count);
        paint_section(brush, bough, &section);
    }
    brush_flush(brush);
}
