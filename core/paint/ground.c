#include "core/paint/ground.h"

#define SPREAD          0.36f /* of the crown's width */
#define PIXELS_PER_MARK 1.6f  /* of the sprite's height, when the litter is thickest */
#define SIZE_PER_PIXEL  48    /* of a mark's length */

bool paint_litter(struct layer *out, const struct easel *easel)
{
    const struct plant *plant = easel->plant;
    float reach = plant->form->crown.width * SPREAD;
    float depth = lesser(reach * ground_tilt(plant), 0.055f);
    int shortest = 1 + plant->size / SIZE_PER_PIXEL / 2;
    struct box room = easel_box(easel, bounds_around((vec3){0}, reach, depth), shortest + 1);
    if (!layer_create(out, room, plant->arena))
        return false;

    bool of_ornaments = plant->look.leaves == 0 && plant->damage == COPPICE_UNDAMAGED;
    enum role role = of_ornaments ? ROLE_ORNAMENT : ROLE_LEAF;
    struct random random = plant_random(plant, FOR_LITTER, 0);
    int count = round_int(plant->look.litter * easel->scale / PIXELS_PER_MARK);
    for (int i = 0; i < count; i++) {
        float out_share =
            sqrtf(((float)i + 0.5f) / (float)count) * random_between(&random, 0.7f, 1);
        float turn = (float)i * GOLDEN_ANGLE;
        vec3 at = easel_place(
            easel, (vec3){reach * out_share * cosine(turn), depth * out_share * sine(turn), 0});
        at.y -= plant_is_side_on(plant) ? 1 : 0;
        int8_t cell = cell_of(role, TONE_MID + random_below(&random, 2));
        int length = shortest + random_below(&random, 2);
        for (int x = floor_int(at.x); x < floor_int(at.x) + length; x++) {
            if (box_holds(room, x, floor_int(at.y)))
                *layer_at(out, x, floor_int(at.y)) = cell;
        }
    }
    out->matter = MATTER_LITTER;
    out->motion = MOTION_FIXED;
    out->depth = -INFINITY;
    return true;
}
