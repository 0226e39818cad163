/*
 * A bough is painted in coats, as an artist would: its shadow, its body, its lit face and a glint.
 * Each coat draws the same shoots shorter and lighter, so every band of light ends in points.
 */
#include "core/paint/drift.h"
#include "core/paint/organs.h"
#include "core/paint/plume.h"
#include "core/paint/spray.h"

#define SIZE_PER_SHADOW_PIXEL 62.0f
#define THIN                  0.7f /* foliage less full than this lets the light through */

#define LIT_LENGTH_MIN 1.8f /* pixels; a shorter streak of light is only a speck */

/* How much of the light on the whole crown a bough takes. A dense crown is lit as one solid. */
#define OPEN_CROWN_LIGHT  0.7f
#define DENSE_CROWN_LIGHT 1.25f

/* In tones. */
#define STEM_SHADE    1.0f
#define REAR_SHADE    1.25f
#define UPRIGHT_SHADE 0.5f /* light only grazes a shoot that points up */
#define BOUGH_DAPPLE  0.5f
#define TUFT_TONE     3.2f
#define TUFT_CONTRAST 1.2f
#define TUFT_DAPPLE   1.0f

/* Past this share of a bough, its tufts shrink, so that it ends in a point. */
#define FULL_TUFT_SHARE 0.5f
#define TIP_TUFT_SCALE  0.3f

/* This much snow takes the place of the lit coats. */
#define BURYING_SNOW 0.35f

struct coat {
    float tone;
    float length; /* of a shoot on the lower edge; those on the upper edge keep more */
    float width;
    float from; /* the share of the bough at which it starts */
};

static const struct coat COATS[] = {
    {.tone = 2.35f, .length = 1, .width = 1},
    {.tone = 3.75f, .length = 0.58f, .width = 0.72f},
    {.tone = 4.7f, .length = 0.1f, .width = 0.45f, .from = 0.35f},
};

struct lighting {
    float stem;
    float tip;
};

static struct lighting light_on(const struct easel *easel, const struct organ *bough)
{
    float crown = mix(OPEN_CROWN_LIGHT, DENSE_CROWN_LIGHT, bough->shaded);
    float own = BOUGH_DAPPLE * (random_lot(easel->plant->seed, FOR_COLOUR, bough->id) - 0.5f);
    own += bough->behind ? -REAR_SHADE : bough->tone;
    return (struct lighting){
        .stem = own + crown * crown_light(easel, bough->at) - STEM_SHADE * bough->shaded,
        .tip = own + crown * crown_light(easel, bough->tip),
    };
}

static struct leaf leaf_of(const struct shoot *shoot, struct lighting light)
{
    return (struct leaf){
        .at = shoot->stroke.start,
        .way = {shoot->stroke.way.x, -shoot->stroke.way.y, 0},
        .tone = mix(light.stem, light.tip, shoot->share) -
                UPRIGHT_SHADE * square(greater(-shoot->stroke.way.y, 0)),
        .tip = 0.75f * shoot->share + 0.35f * shoot->lot,
    };
}

static void paint_shadow(const struct brush *brush, const struct organ *bough,
                         const struct spray *spray)
{
    int8_t cell = cell_of(bough->withered ? ROLE_WOUND : ROLE_LEAF, TONE_DEEP);
    float drop = brush->easel->scale / SIZE_PER_SHADOW_PIXEL;
    bool is_solid = drop > 0.5f && bough->radius > 0 && bough->leaves > THIN;
    for (int i = 0; is_solid && i < spray->count; i++) {
        const struct shoot *shoot = &spray->shoots[i];
        if (shoot->kind == SHOOT_BRUSH || shoot->high > 0.6f)
            continue;
        struct stroke stroke = shoot->stroke;
        stroke.start.x += shoot->kind == SHOOT_STRAND ? 1 : 0;
        stroke.start.y +=
            shoot->kind == SHOOT_STRAND ? 0 : (float)round_int(drop * (1.2f - shoot->share));

        stroke.needles = 0;
        stroke_draw(brush, &stroke, cell);
    }
}

static void paint_coat(const struct brush *brush, const struct organ *bough,
                       const struct spray *spray, const struct coat *coat)
{
    struct lighting light = light_on(brush->easel, bough);
    for (int i = 0; i < spray->count; i++) {
        const struct shoot *shoot = &spray->shoots[i];
        if (shoot->kind == SHOOT_BRUSH || shoot->share < coat->from)
            continue;

        struct stroke stroke = shoot->stroke;
        stroke.length *= mix(coat->length, 1, progress(shoot->high, -0.6f, 0.7f));
        stroke.width = greater(stroke.width * coat->width, 1);
        stroke.needles *= coat->width;
        if (coat != COATS && stroke.length < LIT_LENGTH_MIN)
            continue;

        struct leaf leaf = leaf_of(shoot, light);
        leaf.tone += coat->tone;
        stroke_draw(brush, &stroke, leaf_cell(brush->easel->plant, bough, &leaf));
    }
}

static void paint_tufts(struct brush *brush, const struct organ *bough, const struct spray *spray)
{
    struct lighting light = light_on(brush->easel, bough);
    const struct texture *full = brush->texture;
    for (int i = 0; i < spray->count; i++) {
        const struct shoot *shoot = &spray->shoots[i];
        if (shoot->kind != SHOOT_BRUSH)
            continue;
        float scale = mix(1, TIP_TUFT_SCALE, progress(shoot->share, FULL_TUFT_SHARE, 1));
        brush->texture = texture_within(full, round_int((float)brush->easel->plant->size * scale));
        struct leaf leaf = leaf_of(shoot, light);
        leaf.way = vec_unit(vec_step(leaf.way, VEC_UP, -brush->easel->plant->form->foliage.droop));
        leaf.tone += TUFT_TONE + TUFT_CONTRAST * shoot->high + TUFT_DAPPLE * (shoot->lot - 0.5f);
        brush_leaf(brush, bough, &leaf);
    }
    brush_flush(brush);
    brush->texture = full;
}

void paint_bough(struct brush *brush, const struct organ *bough)
{
    /* A plume is solid. One that has thinned shows its separate shoots. */
    if (bough->plumed && bough->leaves >= SOLID_LEAVES) {
        plume_paint(brush, bough);
        return;
    }

    struct spray spray;
    spray_arrange(&spray, brush, bough);
    paint_shadow(brush, bough, &spray);

    const struct plant *plant = brush->easel->plant;
    bool is_snowy = drift_lies_on(plant, bough);
    size_t coats = is_snowy && plant->look.snow >= BURYING_SNOW ? 1 : COUNT_OF(COATS);
    for (size_t i = 0; i < coats; i++)
        paint_coat(brush, bough, &spray, &COATS[i]);
    paint_tufts(brush, bough, &spray);
    if (is_snowy)
        drift_blanket(brush, bough, &spray);
}
