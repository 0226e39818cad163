/*
 * A bough is painted in coats, as an artist would: its shadow, its body, its lit face and a glint.
 * Each coat draws the same shoots shorter and lighter, so every band of light ends in points.
 */
#include "core/paint/organs.h"
#include "core/paint/spray.h"

#define SIZE_PER_SHADOW_PIXEL 62.0f
#define THIN                  0.7f /* foliage less full than this lets the light through */

#define LIT_LENGTH_MIN 1.8f /* pixels; a shorter streak of light is only a speck */

/* How much of the light on the whole crown a bough takes. A dense crown is lit as one solid. */
#define OPEN_CROWN_LIGHT  0.7f
#define DENSE_CROWN_LIGHT 1.25f

/* In tones. */
#define STEM_SHADE    0.7f
#define REAR_SHADE    1.25f
#define UPRIGHT_SHADE 0.5f /* light only grazes a shoot that points up */
#define BOUGH_DAPPLE  0.5f
#define TUFT_TONE     3.2f
#define TUFT_CONTRAST 1.2f
#define TUFT_DAPPLE   1.0f

#define SNOW_WIDTH_PER_ROOT_SIZE 1.25f
#define SNOW_HELD                0.45f /* any more slides off a shoot */

struct coat {
    float tone;
    float length; /* of a shoot on the lower edge; those on the upper edge keep more */
    float width;
    float upward;
    float from; /* the share of the bough at which it starts */
};

static const struct coat COATS[] = {
    {.tone = 2.75f, .length = 1, .width = 1, .upward = 0.25f},
    {.tone = 3.8f, .length = 0.62f, .width = 0.8f, .upward = 0.63f},
    {.tone = 4.7f, .length = 0.1f, .width = 0.45f, .upward = 0.78f, .from = 0.35f},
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
        .upward = 0.14f * shoot->high + 0.14f * (shoot->lot - 0.5f),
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

/* Snow bridges fine shoots, and so lies in masses on any spray. */
static float snow_width(const struct easel *easel)
{
    return SNOW_WIDTH_PER_ROOT_SIZE * sqrtf(easel->scale) *
           lesser(easel->plant->look.snow, SNOW_HELD);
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
        leaf.upward += shoot->kind == SHOOT_STRAND ? 0 : coat->upward;
        int8_t cell = leaf_cell(brush->easel->plant, bough, &leaf);
        if (cell_role(cell) == ROLE_SNOW)
            stroke.width = greater(stroke.width, snow_width(brush->easel) * coat->width);
        stroke_draw(brush, &stroke, cell);
    }
}

static void paint_tufts(struct brush *brush, const struct organ *bough, const struct spray *spray)
{
    struct lighting light = light_on(brush->easel, bough);
    for (int i = 0; i < spray->count; i++) {
        const struct shoot *shoot = &spray->shoots[i];
        if (shoot->kind != SHOOT_BRUSH)
            continue;
        struct leaf leaf = leaf_of(shoot, light);
        leaf.way = vec_unit(vec_step(leaf.way, VEC_UP, -brush->easel->plant->form->foliage.droop));
        leaf.tone += TUFT_TONE + TUFT_CONTRAST * shoot->high + TUFT_DAPPLE * (shoot->lot - 0.5f);
        leaf.upward += 0.5f + 0.3f * shoot->high;
        brush_leaf(brush, bough, &leaf);
    }
    brush_flush(brush);
}

void paint_bough(struct brush *brush, const struct organ *bough)
{
    struct spray spray;
    spray_arrange(&spray, brush, bough);
    paint_shadow(brush, bough, &spray);
    for (size_t i = 0; i < COUNT_OF(COATS); i++)
        paint_coat(brush, bough, &spray, &COATS[i]);
    paint_tufts(brush, bough, &spray);
}
