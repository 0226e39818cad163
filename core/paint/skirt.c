/* A skirt is a whole tier drawn as one cone, lit from the side and pinked along its hem. */
#include "core/paint/organs.h"

#define APEX_TONE 1.9f
#define HEM_TONE  3.1f
#define ROUNDNESS 1.6f /* tones between its middle and its lit edge */

#define PINKED_HEIGHT_MIN 5 /* pixels */
#define PINKING_PERIOD    3

void paint_skirt(struct brush *brush, const struct organ *skirt)
{
    const struct easel *easel = brush->easel;
    const struct plant *plant = easel->plant;
    vec3 middle = easel_place(easel, skirt->at);
    int top = round_int(middle.y - skirt->rise * easel->scale);
    int rows = greater_int(round_int(middle.y + skirt->rise * easel->scale) - top, 1);
    int pinking = random_below(&brush->random, PINKING_PERIOD);
    bool pinked = rows >= PINKED_HEIGHT_MIN;

    for (int row = 0; row < rows; row++) {
        float down = (float)(row + 1) / (float)(rows - pinked);
        float half =
            greater(skirt->radius * easel->scale * (down > 1 ? 0.8f : power(down, 1.15f)), 0.51f);
        for (int x = round_int(middle.x - half); x < round_int(middle.x + half); x++) {
            if (!box_holds(brush->room, x, top + row) ||
                (down > 1 && (x + pinking) % PINKING_PERIOD == 0))
                continue;
            float across = ((float)x + 0.5f - middle.x) / (half + 0.5f);
            float lot = random_unit(&brush->random);
            bool streaked =
                pinked && (round_int(across * skirt->radius * easel->scale * 0.7f) + pinking) % 2;
            struct leaf leaf = {
                .tone = mix(APEX_TONE, HEM_TONE, down) - ROUNDNESS * across +
                        0.5f * crown_light(plant, skirt->at) + (streaked ? 0.45f : 0),
                .upward = 1.25f - down * 0.85f - ((x + pinking) % PINKING_PERIOD ? 0 : 0.1f),
                .tip = down * 0.8f + 0.1f * lot - 0.1f * across,
            };
            int8_t cell =
                skirt->behind ? cell_of(ROLE_LEAF, TONE_DEEP) : leaf_cell(plant, skirt, &leaf);
            if (lot < plant->look.leaves + 0.25f)
                *layer_at(brush->layer, x, top + row) = cell;
        }
    }
}
