/* A skirt is a whole tier drawn as one cone, lit from the side and pinked along its hem. */
#include "core/paint/organs.h"

#define APEX_TONE 1.9f
#define HEM_TONE  3.1f
#define ROUNDNESS 1.6f /* tones between its middle and its lit edge */
#define STREAK    0.45f

#define PINKED_HEIGHT_MIN 5 /* pixels */
#define PINKING_PERIOD    3

/* In pixels. Rows run from the apex to the hem, down the screen or across it. */
struct cone {
    vec3 apex;
    vec3 step; /* from one row to the next */
    bool upright;
    int rows;
    bool pinked;
    int pinking;
    float tone;
};

static void paint_row(struct brush *brush, const struct organ *skirt, const struct cone *cone,
                      int row)
{
    const struct plant *plant = brush->easel->plant;
    float radius = skirt->radius * brush->easel->scale;
    float down = (float)(row + 1) / (float)(cone->rows - cone->pinked);
    float half = greater(radius * (down > 1 ? 0.8f : power(down, 1.15f)), 0.51f);
    vec3 centre = vec_step(cone->apex, cone->step, (float)row + 0.5f);
    float middle = cone->upright ? centre.x : centre.y;

    for (int i = round_int(middle - half); i < round_int(middle + half); i++) {
        int x = cone->upright ? i : floor_int(centre.x);
        int y = cone->upright ? floor_int(centre.y) : i;
        bool notch = (i + cone->pinking) % PINKING_PERIOD == 0;
        if (!box_holds(brush->room, x, y) || (down > 1 && notch))
            continue;
        if (skirt->behind) {
            *layer_at(brush->layer, x, y) =
                cell_of(skirt->withered ? ROLE_WOUND : ROLE_LEAF, TONE_DEEP);
            continue;
        }

        float across = ((float)i + 0.5f - middle) / (half + 0.5f);
        bool streaked = cone->pinked && (round_int(across * radius * 0.7f) + cone->pinking) % 2;
        float lot = random_unit(&brush->random);
        struct leaf leaf = {
            .tone = cone->tone + mix(APEX_TONE, HEM_TONE, down) - ROUNDNESS * across +
                    (streaked ? STREAK : 0),
            .upward = 1.25f - down * 0.85f - (notch ? 0.1f : 0),
            .tip = down * 0.8f + 0.1f * lot - 0.1f * across,
        };
        if (lot < skirt->leaves + 0.25f)
            *layer_at(brush->layer, x, y) = leaf_cell(plant, skirt, &leaf);
    }
}

void paint_skirt(struct brush *brush, const struct organ *skirt)
{
    const struct easel *easel = brush->easel;
    struct cone cone = {.apex = easel_place(easel, skirt->tip)};
    vec3 span = vec_sub(easel_place(easel, skirt->at), cone.apex);
    float length = greater(greater(fabsf(span.x), fabsf(span.y)), 1);

    cone.upright = fabsf(span.y) >= fabsf(span.x);
    cone.step = vec_scale(span, 1 / length);
    cone.rows = round_int(length);
    cone.pinked = cone.rows >= PINKED_HEIGHT_MIN;
    cone.pinking = random_below(&brush->random, PINKING_PERIOD);
    cone.tone = crown_light(easel, skirt->at) / 2;
    for (int row = 0; row < cone.rows; row++)
        paint_row(brush, skirt, &cone, row);
}
