#include "core/paint/lamina.h"

#define BASE_TONE 3.0f
#define CONTRAST  0.95f /* tones from a leaf's middle to its lit half */

/* Blades crowd at the heart of their rosette, and are this many tones darker there. */
#define HEART_SHADE 1.5f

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
    float heart = leaf->kind == ORGAN_BLADE ? HEART_SHADE * (0.55f - tip) : 0;
    struct leaf part = {
        .tone = BASE_TONE + leaf->tone + CONTRAST * vec_dot(way, SUNLIGHT) - heart,
        .upward = leaf->dry ? 0 : 0.35f + 0.6f * way.y,
        .tip = tip,
    };
    int8_t face = leaf_cell(brush->easel->plant, leaf, &part);
    return (struct half){face, (int8_t)(face - ((face & CELL_TONE) > TONE_DEEP))};
}

int8_t lamina_rib_cell(const struct brush *brush, const struct organ *leaf)
{
    struct leaf rib = {.tone = BASE_TONE + leaf->tone + 1.3f, .upward = 0.5f, .tip = 0.1f};
    return leaf_cell(brush->easel->plant, leaf, &rib);
}

void lamina_paint_rib(const struct brush *brush, const struct organ *leaf)
{
    const struct easel *easel = brush->easel;
    figure_curve(brush, easel_place(easel, leaf->at), easel_place(easel, leaf->bend),
                 easel_place(easel, leaf->tip), lamina_rib_cell(brush, leaf));
}
