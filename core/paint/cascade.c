/*
 * Strands spring from the top of the dome, arch over it like a fountain's jets and then fall. Short
 * lit ones lie over long dark ones, so that every band of light ends in hanging points.
 */
#include "core/paint/cascade.h"

/* Strands spring from this share of the dome's width. */
#define SPRING_WIDTH 0.5f

/* In the dome's half heights: the lowest that one springs, and how far it sinks as it arches. */
#define SPRING_DEPTH 0.8f
#define ARCH_DEPTH   1.4f

/* The share of a strand that has its full width. It then narrows to a point. */
#define FULL_SHARE  0.6f
#define POINT_WIDTH 0.2f

/* In the clump's radii. Shorter strands hang straight from the dome's middle. */
#define ARCHING_FALL 2.0f

/* From the dome's side to the outermost strand, in the leaves' widths. */
#define ARCHING_INSET 0.33f
#define HANGING_INSET 0.75f

#define SHORTEST 0.6f /* of a veil's strands, relative to the longest */

/* In tones. */
#define SIDE_LIGHT 0.9f
#define DAPPLE     0.35f
#define FADING     1.1f /* from a strand's top to its end */

#define FADING_PIXELS 16.0f /* a shorter strand fades less, or it would be lost in the dark */

/* A row of strands. They are painted in this order. */
static const struct veil {
    bool arches;
    float spacing; /* in the leaves' pitches */
    float length;  /* as a share of the whole drop */
    float tone;
} VEILS[] = {
    {.arches = true, .spacing = 0.9f, .length = 0.85f, .tone = -0.5f},
    {.arches = true, .spacing = 2, .length = 1, .tone = 0.9f},
    {.arches = true, .spacing = 2.2f, .length = 0.6f, .tone = 1.5f},
    {.spacing = 1.6f, .length = 0.62f, .tone = -0.2f},
    {.spacing = 2, .length = 1.1f, .tone = 1.2f},
};

/* In pixels. */
struct strand {
    vec3 top;
    float out;  /* how far to the side it arches */
    float arch; /* and how far it sinks meanwhile */
    float length;
    float tone;
    float lot;
};

static void paint_strand(struct brush *brush, const struct organ *clump, struct strand strand)
{
    const struct texture *full = brush->texture;
    float side = strand.out == 0 ? random_sign(&brush->random) : sign_of(strand.out);
    struct leaf leaf = {.way = {side, -1, 0}, .tip = 0.2f + 0.6f * strand.lot};
    for (float fallen = 0; fallen <= strand.length;) {
        float share = fallen / greater(strand.length, 1);
        float width = mix(1, POINT_WIDTH, progress(share, FULL_SHARE, 1));
        brush->texture = texture_within(full, round_int((float)full->from * width));

        float rest = 1 - progress(fallen, 0, strand.arch);
        leaf.at = vec_add(strand.top, (vec3){strand.out * (1 - square(rest)), fallen, 0});
        leaf.tone =
            strand.tone - FADING * progress(fallen, 0, greater(strand.length, FADING_PIXELS));
        brush_leaf(brush, clump, &leaf);

        /* Leaves keep their distance along the strand, however it slants. */
        float slant = 2 * rest * strand.out / strand.arch;
        fallen += greater((float)brush->texture->height - 1, 1) / sqrtf(1 + square(slant));
    }
    brush->texture = full;
}

static void paint_veil(struct brush *brush, const struct organ *clump, const struct lobe *whole,
                       const struct veil *veil)
{
    const struct easel *easel = brush->easel;
    const struct texture *texture = brush->texture;

    float inset = (float)texture->width * (veil->arches ? ARCHING_INSET : HANGING_INSET);
    float reach = greater(whole->half_width - inset, 0.5f);
    float highest =
        veil->arches ? whole->half_height - (float)texture->height / 2 : whole->half_height / 2;
    float drop = highest + whole->half_height + clump->fall * easel->scale;
    int gaps = greater_int(round_int(2 * reach / (veil->spacing * texture->pitch)), 1);
    for (int i = 0; i <= gaps; i++) {
        float across = 2 * (float)i / (float)gaps - 1;
        float x = across * reach * (veil->arches ? SPRING_WIDTH : 1);
        float lot = random_unit(&brush->random);
        float sunk = whole->half_height * SPRING_DEPTH * lot - clump->slope * x;
        struct strand strand = {
            .top = {whole->centre.x + x, whole->centre.y - highest + sunk, 0},
            .out = across * reach - x,
            .arch = greater(whole->half_height * ARCH_DEPTH, 1),
            .length = drop * veil->length * random_between(&brush->random, SHORTEST, 1) - sunk,
            .tone = whole->tone + veil->tone + random_spread(&brush->random, DAPPLE) -
                    SIDE_LIGHT * across * (float)easel->sun.away,
            .lot = lot,
        };
        if (lot <= clump->leaves + 0.15f)
            paint_strand(brush, clump, strand);
    }
    brush_flush(brush);
}

void cascade_paint(struct brush *brush, const struct organ *clump, const struct lobe *whole)
{
    const struct form *form = brush->easel->plant->form;
    bool arches = form->clumps.fall > ARCHING_FALL * form->clumps.radius;
    for (size_t i = 0; i < COUNT_OF(VEILS); i++) {
        if (VEILS[i].arches == arches)
            paint_veil(brush, clump, whole, &VEILS[i]);
    }
}
