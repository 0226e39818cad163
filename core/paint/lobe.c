#include "core/paint/lobe.h"

#include "core/paint/figure.h"

#define RAGGEDNESS     0.3f
#define FLAT_UNDERSIDE 0.85f
#define DAPPLE         0.3f /* tones between the luckiest leaf and the least */

/* In pitches. */
#define RIM_INSET     0.42f
#define FACE_INSET    0.55f /* at most, or a large lobe would have a bare band */
#define CLOSE_SPACING 0.93f /* rings then pack leaves as densely as a hexagonal grid */
#define APART_SPACING 1.04f
#define THIN_SPACING  0.95f

/* Between these pitches, leaves become large enough to stand singly against the dark. */
#define FLAT_PITCH 1.8f
#define DEEP_PITCH 4.5f

/* In tones, from the middle of a deep lobe. */
#define GROUND_SHADE 1.8f
#define RIM_SHADE    1.2f
#define FACE_LIGHT   0.25f

/* The lit face, in the lobe's radii. */
#define FACE_WIDTH  0.8f
#define FACE_HEIGHT 0.72f
#define FACE_LIFT   0.57f /* in its insets */

/* Leaves on the rim droop less, or they would lie along it and smooth it. */
#define RIM_DROOP 0.35f

/* Plain lobes feel this much less of the light on the crown, so that each keeps three tones. */
#define PLAIN_EVENNESS 0.25f
#define PLAIN_TONE_MAX 3.15f

/* In pixels. */
#define PINKED_HALF_HEIGHT 2.0f
#define PINKING_PERIOD     3

/* `at` places the leaf in a lobe of radius 1. */
static void dab_leaf(struct brush *brush, const struct organ *clump, const struct lobe *lobe,
                     vec3 at)
{
    vec3 normal = {at.x, at.y, sqrtf(greater(1 - square(at.x) - square(at.y), 0)) * 0.6f};
    float lit = vec_dot(normal, brush->easel->sun.way);
    float exposed = vec_dot(normal, (vec3)USUAL_SUN);

    /* A thin crown loses its shaded leaves first. */
    float lot = random_unit(&brush->random);
    if (clump->leaves < 1 && lot > clump->leaves + 0.3f * exposed)
        return;

    float x = at.x * lobe->half_width;
    float y = at.y * lobe->half_height * (at.y > 0 ? 1 : FLAT_UNDERSIDE) + clump->slope * x;
    struct leaf leaf = {
        .at = {lobe->centre.x + x, lobe->centre.y - y, 0},
        .way = vec_unit((vec3){at.x, at.y - lobe->droop, 0}),
        .tone = lobe->tone + lobe->contrast * lit + (lot - 0.5f) * DAPPLE,
        .tip = clamp(0.35f + 0.5f * exposed + 0.3f * (lot - 0.5f), 0.01f, 1),
    };
    brush_leaf(brush, clump, &leaf);
}

/* `out` is the ring's share of the lobe's radius, and `gap` the pixels from leaf to leaf. */
static void dab_ring(struct brush *brush, const struct organ *clump, const struct lobe *lobe,
                     float out, float gap)
{
    float girth = PI * (lobe->half_width + lobe->half_height) * out;
    int count = greater_int(round_int(girth / gap), 1);
    float raggedness = RAGGEDNESS * (brush->texture->pitch - 1) / greater(lobe->half_width, gap);

    float turn = random_unit(&brush->random);
    vec3 way = {cosine(turn), sine(turn), 0};
    vec3 step = {cosine(1 / (float)count), sine(1 / (float)count), 0};
    for (int i = 0; i < count; i++, way = vec_turn(way, step))
        dab_leaf(brush, clump, lobe,
                 vec_scale(way, out + random_spread(&brush->random, raggedness)));
}

static void paint_ground(struct brush *brush, const struct organ *clump, const struct lobe *lobe,
                         float tone)
{
    float margin = brush->texture->pitch * RIM_INSET / 2;
    struct leaf ground = {.tone = tone, .tip = 0.3f};
    vec3 centre = vec_step(lobe->centre, VEC_UP, -lobe->half_height * (1 - FLAT_UNDERSIDE) / 2);
    brush_oval(brush, centre, lobe->half_width + margin,
               lobe->half_height * (1 + FLAT_UNDERSIDE) / 2 + margin, clump->slope,
               leaf_cell(brush->easel->plant, clump, &ground));
}

static void dab_face(struct brush *brush, const struct organ *clump, struct lobe face, float depth)
{
    float pitch = brush->texture->pitch;
    float inset = lesser((1 - FACE_HEIGHT) * face.half_height, FACE_INSET * pitch);
    face.centre.y -= FACE_LIFT * inset;
    face.half_height -= inset;
    face.half_width -= lesser((1 - FACE_WIDTH) * face.half_width, FACE_INSET * pitch);
    face.tone += FACE_LIGHT * depth;
    face.contrast *= FACE_WIDTH;

    float gap = pitch * mix(CLOSE_SPACING, APART_SPACING, depth);
    float rings = greater((float)round_int((face.half_width + face.half_height) / gap), 1) / 2;
    for (int ring = (int)rings; ring >= 0; ring--)
        dab_ring(brush, clump, &face, 1 - (float)ring / rings, gap);
}

/* Lit sprigs stand apart over a dark ground, within a rim of shaded ones. */
static void paint_leafy(struct brush *brush, const struct organ *clump, struct lobe lobe)
{
    float pitch = brush->texture->pitch;
    float depth = progress(pitch, FLAT_PITCH, DEEP_PITCH);
    lobe.half_width = greater(lobe.half_width - pitch * RIM_INSET, 0.6f);
    lobe.half_height = greater(lobe.half_height - pitch * RIM_INSET, 0.6f);
    paint_ground(brush, clump, &lobe,
                 lesser(lobe.tone - GROUND_SHADE * mix(0.5f, 1, depth), TONE_MID - depth));

    struct lobe rim = lobe;
    rim.tone -= RIM_SHADE * depth;
    rim.contrast *= mix(1, FACE_WIDTH, depth);
    rim.droop *= RIM_DROOP;
    dab_face(brush, clump, lobe, depth);
    dab_ring(brush, clump, &rim, 1, pitch * CLOSE_SPACING);
    brush_flush(brush);
}

static void paint_thin(struct brush *brush, const struct organ *clump, struct lobe lobe)
{
    float spacing = brush->texture->pitch * THIN_SPACING;
    int count = ceil_int(PI * lobe.half_width * lobe.half_height / square(spacing));
    float turn = random_unit(&brush->random);
    vec3 way = {cosine(turn), sine(turn), 0};
    vec3 step = {cosine(GOLDEN_ANGLE), sine(GOLDEN_ANGLE), 0};
    for (int i = 0; i < count; i++, way = vec_turn(way, step))
        dab_leaf(brush, clump, &lobe, vec_scale(way, sqrtf((float)i / (float)count)));
    brush_flush(brush);
}

/* Each coat of a plain lobe is a smaller oval, nearer to the sun. */
static const struct coat {
    float width;
    float height;
    float tone;
    float tip;
} COATS[] = {
    {.width = 1, .height = 1, .tone = -1.15f, .tip = 0.1f},
    {.width = 0.88f, .height = 0.7f, .tone = 0.2f, .tip = 0.45f},
    {.width = 0.6f, .height = 0.4f, .tone = 1.4f, .tip = 0.8f},
};

/* Points of leaves hang from an oval's lower edge. */
static void pink_edge(struct brush *brush, const struct lobe *oval, float slope, int8_t cell)
{
    int end = round_int(oval->centre.x + oval->half_width) - 1;
    int first = round_int(oval->centre.x - oval->half_width) + 1 + random_below(&brush->random, 2);
    for (int x = first; x < end; x += PINKING_PERIOD) {
        float offset = (float)x + 0.5f - oval->centre.x;
        float under = oval->half_height * sqrtf(greater(1 - square(offset / oval->half_width), 0));
        figure_dot(brush, x, round_int(oval->centre.y + under - slope * offset), cell);
    }
}

static void paint_plain(struct brush *brush, const struct organ *clump, struct lobe lobe)
{
    const struct easel *easel = brush->easel;
    float tone = clump->behind ? lobe.tone : mix(lobe.tone, TONE_MID, PLAIN_EVENNESS);
    tone = lesser(tone, PLAIN_TONE_MAX - easel->plant->form->foliage.light);
    for (const struct coat *coat = COATS; coat < COATS + COUNT_OF(COATS); coat++) {
        struct lobe oval = lobe;
        oval.half_width = greater(lobe.half_width * coat->width, 0.8f);
        oval.half_height = greater(lobe.half_height * coat->height, 0.6f);
        float across = (lobe.half_width - oval.half_width) * easel->sun.way.x;
        oval.centre.x += across;
        oval.centre.y -= (lobe.half_height - oval.half_height) * 0.9f + clump->slope * across;

        struct leaf leaf = {.tone = tone + coat->tone, .tip = coat->tip};
        int8_t cell = leaf_cell(easel->plant, clump, &leaf);
        brush_oval(brush, oval.centre, oval.half_width, oval.half_height, clump->slope, cell);
        if (coat != COATS && lobe.half_height >= PINKED_HALF_HEIGHT)
            pink_edge(brush, &oval, clump->slope, cell);
    }
}

void lobe_paint(struct brush *brush, const struct organ *clump, struct lobe lobe)
{
    if (clump->leaves < SOLID_LEAVES)
        paint_thin(brush, clump, lobe);
    else if (texture_is_plain(brush->texture))
        paint_plain(brush, clump, lobe);
    else
        paint_leafy(brush, clump, lobe);
}
