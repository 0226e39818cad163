#include "core/paint/lamina.h"

#define BASE_TONE 3.0f
#define CONTRAST  0.95f /* tones from a leaf's middle to its lit half */

/* Blades crowd at the heart of their rosette, and are this many tones darker there. */
#define HEART_SHADE 2.1f

#define REFERENCE_SIZE       64.0f
#define SIZE_PER_STALK_PIXEL 70

struct section lamina_place(const struct brush *brush, const struct organ *leaf, float share)
{
    struct section section = lamina_section(leaf, share);
    float fullness = mix(0.4f, 1, leaf->leaves);
    for (int side = 0; side < 2; side++)
        section.edges[side] =
            easel_place(brush->easel, vec_mix(section.spine, section.edges[side], fullness));
    section.spine = easel_place(brush->easel, section.spine);
    return section;
}

struct half lamina_half(const struct brush *brush, const struct organ *leaf, vec3 out, float tip)
{
    vec3 way = vec_unit((vec3){out.x, -out.y, 0});
    float heart = leaf->kind == ORGAN_BLADE ? HEART_SHADE * (0.48f - tip) : 0;
    struct leaf part = {
        .tone = BASE_TONE + leaf->tone + CONTRAST * vec_dot(way, brush->easel->sun.way) - heart,
        .upward = leaf->dry ? 0 : 0.35f + 0.6f * way.y,
        .tip = tip,
    };
    int8_t face = leaf_cell(brush->easel->plant, leaf, &part);
    return (struct half){face, (int8_t)(face - ((face & CELL_TONE) > TONE_DEEP))};
}

float lamina_pitch(const struct easel *easel, float least)
{
    float scale = lesser(easel->scale, sqrtf(easel->scale * REFERENCE_SIZE));
    return greater(easel->plant->form->fronds.pitch * scale, least);
}

int8_t lamina_rib_cell(const struct brush *brush, const struct organ *leaf)
{
    struct leaf rib = {.tone = BASE_TONE + leaf->tone + 1.3f, .upward = 0.5f, .tip = 0.1f};
    return leaf_cell(brush->easel->plant, leaf, &rib);
}

void lamina_paint_rib(const struct brush *brush, const struct organ *leaf)
{
    vec3 start = easel_place(brush->easel, leaf->at);
    vec3 bend = easel_place(brush->easel, leaf->bend);
    vec3 end = easel_place(brush->easel, leaf->tip);
    int8_t cell = lamina_rib_cell(brush, leaf);

    /* On a large sprite, darker lines thicken the stalk on its shaded side. */
    vec3 darkward = {(float)sun_dark_side(brush->easel->sun), 0, 0};
    vec3 aside = fabsf(bend.x - start.x) > fabsf(bend.y - start.y) ? VEC_UP : darkward;
    for (int i = brush->easel->plant->size / SIZE_PER_STALK_PIXEL; i > 0; i--) {
        float share = 0.8f / (float)i;
        figure_curve(brush, vec_step(start, aside, (float)i),
                     vec_step(vec_mix(start, bend, share), aside, (float)i),
                     vec_curve(start, bend, end, share),
                     (int8_t)(cell - ((cell & CELL_TONE) > TONE_DEEP)));
    }
    figure_curve(brush, start, bend, end, cell);
}
