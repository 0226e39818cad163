/* A plate of soil is a heap of clods, in the darker inks of wounded wood. */
#include "core/paint/organs.h"

#define CLODS 26

void paint_soil(struct brush *brush, const struct organ *soil)
{
    const struct easel *easel = brush->easel;
    float clod = greater(soil->rise * easel->scale * 0.24f, 1);
    brush_oval(brush, easel_place(easel, soil->at), soil->radius * easel->scale * 0.9f,
               soil->rise * easel->scale * 0.9f, 0, cell_of(ROLE_WOUND, TONE_DEEP));

    for (int i = CLODS - 1; i >= 0; i--) {
        float out = 0.85f * sqrtf(((float)i + 0.5f) / CLODS);
        vec3 at = organ_point(soil, out, fraction((float)i * GOLDEN_ANGLE));
        vec3 centre = easel_place(easel, at);
        float radius = clod * random_between(&brush->random, 0.6f, 1);
        bool lit = vec_dot(vec_sub(at, soil->at), easel->sun.way) > soil->radius * 0.6f;

        brush_oval(brush, centre, radius, radius, 0, cell_of(ROLE_WOUND, TONE_DEEP));
        centre = vec_add(centre, easel_relight(easel, (vec3){-radius / 4, -radius / 3, 0}));
        brush_oval(brush, centre, radius * 0.75f, radius * 0.6f, 0,
                   cell_of(ROLE_WOUND, lit ? TONE_MID : TONE_SHADE));
    }
}
