#include "core/paint/lamina.h"

#define BASE_TONE 3.0f
#define CONTRAST  0.95f /* tones from a leaf's middle to its lit half */

/* The shares of a midrib between which it catches the light. */
#define RIB_LIT_FROM 0.16f
#define RIB_LIT_TO   0.74f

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
    section.pace = vec_stretch(section.pace, (vec3){brush->easel->scale, -brush->easel->scale, 0});
    return section;
}

int8_t lamina_shifted(int8_t cell, int tones)
{
    return cell_of(cell_role(cell), clamp_int((cell & CELL_TONE) + tones, TONE_DEEP, TONE_BRIGHT));
}

struct half lamina_half(const struct brush *brush, const struct organ *leaf, vec3 out, float tip,
                        float shade)
{
    const struct plant *plant = brush->easel->plant;
    vec3 way = vec_unit((vec3){out.x, -out.y, 0});
    float tone = BASE_TONE + leaf->tone + CONTRAST * vec_dot(way, brush->easel->sun.way) - shade;
    struct leaf part = {
        /* The brightest ink is kept for ribs and edges. */
        .tone = lesser(tone, TONE_LIGHT - plant->form->foliage.light),
        .upward = leaf->dry ? 0 : 0.35f + 0.6f * way.y,
        .tip = tip,
    };
    int8_t face = leaf_cell(plant, leaf, &part);
    return (struct half){face, lamina_shifted(face, 1), lamina_shifted(face, -1),
                         lamina_shifted(face, -2)};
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

vec3 lamina_underside(const struct easel *easel, vec3 way)
{
    vec3 darkward = {(float)sun_dark_side(easel->sun), 0, 0};
    return fabsf(way.x) > fabsf(way.y) ? (vec3){0, 1, 0} : darkward;
}

void lamina_paint_rib(const struct brush *brush, const struct organ *leaf)
{
    vec3 start = easel_place(brush->easel, leaf->at);
    vec3 bend = easel_place(brush->easel, leaf->bend);
    vec3 end = easel_place(brush->easel, leaf->tip);

    /* A fan's stalk lies in the shade of the crown. */
    int8_t cell = lamina_shifted(lamina_rib_cell(brush, leaf), leaf->kind == ORGAN_FAN ? -1 : 0);

    /* On a large sprite, darker lines thicken the stalk on its shaded side. */
    vec3 aside = lamina_underside(brush->easel, vec_sub(bend, start));
    for (int i = brush->easel->plant->size / SIZE_PER_STALK_PIXEL; i > 0; i--) {
        float share = 0.8f / (float)i;
        figure_curve(brush, vec_step(start, aside, (float)i),
                     vec_step(vec_mix(start, bend, share), aside, (float)i),
                     vec_curve(start, bend, end, share), lamina_shifted(cell, -1));
    }
    const vec3 curve[] = {start, bend, end};
    figure_arc(brush, curve, 0, RIB_LIT_FROM, lamina_shifted(cell, -1));
    figure_arc(brush, curve, RIB_LIT_TO, 1, lamina_shifted(cell, -1));
    figure_arc(brush, curve, RIB_LIT_FROM, RIB_LIT_TO, cell);
}
