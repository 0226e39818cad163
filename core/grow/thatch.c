#include "core/grow/thatch.h"

#include "core/grow/stem.h"

#define ROW_PIXELS 3.0f
#define ROW_LEAST  0.035f
#define SIDE_MAX   3     /* straws to each side of a row's middle one */
#define DEPTH      0.02f /* behind the living leaves */
#define TOP_SHADE  1.2f  /* tones, just under them */

struct row {
    vec3 middle;
    float half_width;
    float height;
    int group;
};

/* `across` is its place in the row, from -1 to 1. */
static void add_straw(struct plant *plant, const struct row *row, float across, float fall,
                      float tone)
{
    float out = across * row->half_width;
    struct organ straw = {
        .kind = ORGAN_BLADE,
        .group = row->group,
        .at = vec_add(row->middle, (vec3){out * 0.55f, 0, 0}),
        .radius = row->height * 0.45f,
        .wedge = 1,
        .tone = tone - 0.9f * across,
        .dry = true,
    };
    straw.bend = vec_add(straw.at, (vec3){out * 0.4f, -fall / 2, 0});
    straw.tip = vec_add(straw.at, (vec3){out * 0.5f, -fall, 0});
    plant_bear(plant, straw);
}

/* The lowest and narrowest row goes first, and each is laid from its sides inward. */
void thatch_hang(struct plant *plant, const struct node *tip, float length, struct random *random)
{
    float depth = lesser(length, tip->path * 0.7f);
    struct row row = {
        .height = greater(plant_pixels(plant, ROW_PIXELS), ROW_LEAST),
        .group = plant_new_group(plant),
    };
    int rows = ceil_int(depth / row.height);
    for (int index = rows - 1; index >= 0; index--) {
        float share = (float)index / (float)rows;
        float bulge = mix(0.14f, 0.26f, sine(0.08f + 0.5f * share));
        row.middle = stem_point_under(plant, tip, depth * share);
        row.middle.z = tip->at.z - DEPTH;
        row.half_width = plant->form->trunk.girth * 0.6f + depth * bulge;

        int side = lesser_int(round_int(row.half_width / row.height * 1.3f), SIDE_MAX);
        for (int i = 2 * side; i >= 0; i--) {
            int place = (i + 1) / 2 * (i % 2 ? -1 : 1);
            float fall = lesser(row.height * random_between(random, 1.5f, 3.4f), length * 0.7f);
            float tone = ((index + i) % 2 ? 0.8f : -0.4f) - TOP_SHADE * square(1 - share);
            add_straw(plant, &row, (float)place / (float)greater_int(side, 1), fall, tone);
        }
    }
}
