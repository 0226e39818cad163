#include "core/paint/organs.h"

void paint_ornament(struct brush *brush, const struct organ *ornament)
{
    const struct plant *plant = brush->easel->plant;
    const struct texture *leaves = brush->texture;
    bool shaded = crown_light(brush->easel, ornament->at) < -0.7f;

    brush->texture = pattern_texture(plant->look.ornament.pattern, plant->size);
    brush_dab(brush, easel_place(brush->easel, ornament->at), VEC_UP,
              cell_of(ROLE_ORNAMENT, shaded ? TONE_MID : TONE_LIGHT));
    brush_flush(brush);
    brush->texture = leaves;
}
