#include "core/paint/bark.h"

#include "core/grow/girth.h"

/* Radii in pixels from which wood has room for each detail. */
#define MARKED_RADIUS  0.95f
#define BACKLIT_RADIUS 4.0f

struct bark bark_of(const struct easel *easel)
{
    const struct plant *plant = easel->plant;
    const struct form *form = plant->form;
    struct random random = plant_random(plant, FOR_BARK, 0);
    struct bark bark = {.light = form->bark.light};
    bark.trunk_radius = girth_of_trunk(form, plant->size) * (float)plant->size;
    if (form->bark.twig_ramp.given)
        bark.twig_radius =
            bark.trunk_radius * form->bark.twig_girth * (plant->size < 40 ? 1.6f : 1);
    bark.twist = form->bark.twist * random_sign(&random);

    const struct texture *texture = pattern_texture(form->bark.pattern, plant->size);
    if (texture) {
        const struct posture *tiles = &texture->postures[0];
        bark.tile = &tiles->stamps[random_below(&random, tiles->count)];
        bark.tile_x = random_below(&random, bark.tile->width);
        bark.tile_y = random_below(&random, bark.tile->height);
    }
    return bark;
}

static int marking(const struct bark *bark, const struct bark_point *point)
{
    /* Markings spread with the flare, and crowd toward the edges as the surface turns away. */
    float round = point->across * (1 + 0.25f * square(point->across));
    float x = round * lesser(point->radius, bark->trunk_radius) + bark->twist * point->along;
    int column = wrap_int(floor_int(x) + bark->tile_x, bark->tile->width);
    int row = wrap_int(bark->tile_y - floor_int(point->along), bark->tile->height);
    int8_t mark = bark->tile->rows[0][row][column];
    return mark == STAMP_CLEAR ? 0 : mark - STAMP_PLAIN;
}

int8_t bark_cell(const struct bark *bark, const struct bark_point *point)
{
    float sideways = point->across * point->side_light;
    float lit = sideways + sqrtf(greater(1 - square(point->across), 0)) * SUNLIGHT.z;
    int tone =
        floor_int(1.45f + 3.9f * greater(lit, 0) * (0.4f + 0.8f * greater(lit, 0)) + bark->light);

    if (point->radius >= BACKLIT_RADIUS && sideways < 0 &&
        (1 - fabsf(point->across)) * point->radius < 1.2f + point->radius * 0.12f)
        tone++;
    enum role role = bark_role(bark, point->radius);
    if (bark->tile && point->radius >= MARKED_RADIUS)
        tone = lesser_int(tone, TONE_BRIGHT) + marking(bark, point);
    return cell_of(role, clamp_int(tone, TONE_DEEP, TONE_BRIGHT));
}
