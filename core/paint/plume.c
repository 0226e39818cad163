#include "core/paint/plume.h"

#include "core/paint/barb.h"
#include "core/paint/drift.h"

#define OVERHUNG 0.1f /* an exposure */

/* In tones. */
#define STEM_TONE    1.6f
#define TIP_TONE     4.2f
#define STEM_FLOOR   (-0.3f) /* the exposure under which it grows no darker */
#define EDGE_LIGHT   0.45f
#define RIDGE_LIGHT  0.2f
#define DAPPLE       0.2f
#define UNDER_SHADE  1.1f
#define HEM_SHADE    2.0f /* under a lower barb */
#define STRAND_SHADE 0.7f
#define REAR_SHADE   1.25f
#define SNOW_SHADE   0.8f /* of needles under snow, which would otherwise glint through it */

/* Every tier needs lit tips, so light varies less down the crown than across it. */
#define CROWN_LIGHT   1.2f
#define LIGHT_LEVEL   0.55f /* of the crown's height */
#define LIGHT_EVENING 0.6f

/* In pixels: the dark bed that parts a plume from its neighbours, and a barb's underside. */
#define BED_DROP   2.0f
#define BED_MARGIN 0.9f
#define UNDER_DROP 1.5f

#define FACE_WIDTH 0.85f /* of a barb's */

#define STRAND_FOOT  0.6f  /* of the way along its barb */
#define STRAND_WIDTH 0.8f  /* of its barb's */
#define STRAND_LEAST 0.55f /* of the longest */
#define STRAND_TAPER 6.0f  /* the higher, the nearer the tip they stay long */
#define STRAND_SPLAY 0.3f  /* between the strands of a fan, for 1 down */

/* Snow lies where the exposure is over this, less the snowfall, and never under an overhang. */
#define SNOW_LINE    0.48f
#define SNOW_REACH   0.72f
#define SNOW_HANG    0.5f /* its reach down a lower barb */
#define SNOW_SPREAD  0.5f /* the share of those reaches that the lightest fall has */
#define SPREAD_MOST  1.35f
#define SNOW_BRIDGE  0.45f /* pixels to each side, which join the barbs in one mass */
#define SHADED_LIGHT (-0.25f)

struct plume {
    const struct brush *brush;
    const struct plant *plant;
    const struct organ *bough;
    float light;
    float fall; /* pixels */
    struct barbs barbs;
};

static struct tooth lowered(struct tooth tooth, float root, float point)
{
    tooth.root.y += root;
    tooth.point.y += point;
    return tooth;
}

/* Under the tier above, a barb is too dark to need a shadow of its own. */
static bool is_overhung(const struct barb *barb)
{
    return barb->exposure < OVERHUNG;
}

static int8_t ink_of(const struct plume *plume, const struct barb *barb, float shade)
{
    float own = barb->kind == BARB_SPINE ? RIDGE_LIGHT : EDGE_LIGHT * barb->sunward;
    own += DAPPLE * (barb->lot - 0.5f) - shade;
    struct leaf leaf = {
        .tone = plume->light + own + mix(STEM_TONE, TIP_TONE, greater(barb->exposure, STEM_FLOOR)),
        .tip = 0.75f * barb->exposure + 0.2f * barb->lot,
    };
    return leaf_cell(plume->plant, plume->bough, &leaf);
}

/* They shorten toward the plume's tip, which they would blunt. */
static void hang_strands(const struct plume *plume, const struct barb *barb)
{
    int count = round_int(plume->plant->form->sprays.strand_fan);
    float fall = plume->fall * mix(1, STRAND_LEAST, barb->lot);
    fall *= 1 - power(greater(barb->exposure, 0), STRAND_TAPER);
    struct tooth strand = barb->tooth;
    strand.half_width *= STRAND_WIDTH;
    strand.root = vec_mix(strand.root, strand.point, STRAND_FOOT);
    for (int i = 0; i < count; i++) {
        float splay = STRAND_SPLAY * ((float)i - (float)(count - 1) / 2);
        strand.point = vec_step(strand.root, (vec3){splay, 1 - fabsf(splay), 0}, fall);
        struct tooth beside = strand;
        beside.root.x += 1;
        beside.point.x += 1;
        tooth_cast(plume->brush, &beside, ink_of(plume, barb, STRAND_SHADE + HEM_SHADE));
        tooth_draw(plume->brush, &strand, ink_of(plume, barb, STRAND_SHADE + (float)(i % 2)));
    }
}

static void paint_bed(const struct plume *plume)
{
    int8_t deep = cell_of(plume->bough->withered ? ROLE_WOUND : ROLE_LEAF, TONE_DEEP);
    for (int i = 0; i < plume->barbs.count; i++) {
        const struct barb *barb = &plume->barbs.each[i];
        if (is_overhung(barb))
            continue;
        struct tooth bed = lowered(barb->tooth, BED_DROP, barb->kind == BARB_SPINE ? 0 : 1);
        bed.half_width += BED_MARGIN;
        tooth_cast(plume->brush, &bed, deep);
    }
}

static void paint_strands(const struct plume *plume)
{
    for (int i = 0; i < plume->barbs.count; i++) {
        const struct barb *barb = &plume->barbs.each[i];
        if (barb->kind == BARB_LOWER && barb->lot < plume->plant->form->sprays.strands)
            hang_strands(plume, barb);
    }
}

static void paint_underside(const struct plume *plume, const struct barb *barb, float shade)
{
    bool is_lower = barb->kind == BARB_LOWER;
    struct tooth underside = lowered(barb->tooth, UNDER_DROP, is_lower ? 1 : 0);
    tooth_draw(plume->brush, &underside,
               ink_of(plume, barb, shade + (is_lower ? HEM_SHADE : UNDER_SHADE)));
}

/* Inner barbs lie over outer ones, so each band of shade ends in points. */
static void paint_barbs(const struct plume *plume, float tip_shade)
{
    for (int i = 0; i < plume->barbs.count; i++) {
        const struct barb *barb = &plume->barbs.each[i];
        float shade = tip_shade * greater(barb->exposure, 0);
        struct tooth face = barb->tooth;
        if (!is_overhung(barb)) {
            paint_underside(plume, barb, shade);
            face.half_width *= FACE_WIDTH;
        }
        tooth_draw(plume->brush, &face, ink_of(plume, barb, shade));
    }
}

static void lay_snow(const struct plume *plume, float lift, enum tone lit, enum tone shaded)
{
    float spread = lesser(SNOW_SPREAD + plume->plant->look.snow, SPREAD_MOST);
    for (int i = 0; i < plume->barbs.count; i++) {
        const struct barb *barb = &plume->barbs.each[i];
        float reach = spread * (barb->kind == BARB_LOWER ? SNOW_HANG : SNOW_REACH);
        float spare = barb->exposure - greater(SNOW_LINE - plume->plant->look.snow, 0);
        if (spare <= barb->fading * (1 - reach))
            continue;
        struct tooth whole = lowered(barb->tooth, -lift, -lift);
        struct tooth snow = whole;
        snow.root = vec_mix(whole.point, whole.root, spare / greater(barb->fading, spare));
        snow.point = vec_mix(whole.root, whole.point, reach);
        snow.half_width += bough_is_spire(plume->bough) ? 0 : SNOW_BRIDGE;
        bool is_lit = plume->light + EDGE_LIGHT * barb->sunward > SHADED_LIGHT;
        tooth_draw(plume->brush, &snow, cell_of(ROLE_SNOW, is_lit ? lit : shaded));
    }
}

static float light_on(const struct easel *easel, const struct organ *bough)
{
    float level = mix(easel->crown.bottom, easel->crown.top, LIGHT_LEVEL);
    vec3 at = {bough->tip.x, mix(bough->tip.y, level, LIGHT_EVENING), bough->tip.z / 2};
    return CROWN_LIGHT * crown_light(easel, at) - (bough->behind ? REAR_SHADE : 0);
}

void plume_paint(struct brush *brush, const struct organ *bough)
{
    const struct easel *easel = brush->easel;
    struct plume plume;
    plume.brush = brush;
    plume.plant = easel->plant;
    plume.bough = bough;
    plume.light = light_on(easel, bough);
    plume.fall = bough->fall * easel->scale;
    barbs_arrange(&plume.barbs, brush, bough);

    bool is_snowy = drift_lies_on(easel->plant, bough);
    if (!bough_is_spire(bough))
        paint_bed(&plume);
    if (plume.fall > 0)
        paint_strands(&plume);
    paint_barbs(&plume, is_snowy ? SNOW_SHADE : 0);
    if (is_snowy) {
        lay_snow(&plume, 0, TONE_MID, TONE_MID);
        lay_snow(&plume, 1, TONE_BRIGHT, TONE_LIGHT);
    }
}
