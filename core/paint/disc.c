/* A disc is a round leaf that lies flat, with a notch from its rim to its middle. */
#include "core/paint/figure.h"
#include "core/paint/organs.h"
#include "core/paint/stencil.h"

#define BASE_TONE     3.3f
#define NOTCH         0.36f /* half its width at the rim, in radii */
#define RIM_CONTRAST  1.5f
#define DISH_CONTRAST (-0.9f) /* it is hollow, so its far side takes the light */
#define PLEAT_TONE    0.35f
#define VEINS         9

/* In pixels. */
#define VEINED_RADIUS 7.5f

static void add_veins(const struct brush *brush, const struct organ *disc, vec3 centre, vec3 radii)
{
    for (int i = 1; i < VEINS; i++) {
        float turn = (float)i / VEINS;
        vec3 out = vec_turn(disc->facing, (vec3){cosine(turn), sine(turn), 0});
        vec3 reach = {out.x * radii.x, -out.y * radii.y, 0};
        figure_line(brush, vec_step(centre, reach, 0.15f), vec_step(centre, reach, 0.68f),
                    stencil_ink(organ_role(disc), BASE_TONE + disc->tone + 1));
    }
}

/* Light and shade reach into each other along the veins of a large disc. */
static float pleat_at(vec3 place, float radius)
{
    if (radius < VEINED_RADIUS)
        return 0;
    float bearing = place.x / (fabsf(place.x) + fabsf(place.y) + 0.01f);
    return floor_int(bearing * VEINS / 2) % 2 ? PLEAT_TONE : -PLEAT_TONE;
}

void paint_disc(struct brush *brush, const struct organ *disc)
{
    const struct easel *easel = brush->easel;
    vec3 centre = vec_add(vec_floor(easel_place(easel, disc->at)), (vec3){0.5f, 0.5f, 0});
    vec3 radii = {greater(disc->radius * easel->scale, 1.2f),
                  greater(disc->rise * easel->scale / 2, 1.1f), 0};
    struct stencil stencil = stencil_open(brush, &centre, 1, greater(radii.x, radii.y));

    for (int y = brush->room.top; y < brush->room.bottom; y++) {
        for (int x = brush->room.left; x < brush->room.right; x++) {
            vec3 place = {((float)x + 0.5f - centre.x) / radii.x,
                          (centre.y - (float)y - 0.5f) / radii.y, 0};
            float out = vec_dot(place, place);
            float aside = fabsf(vec_dot(place, vec_across(disc->facing)));
            if (out > 1 || aside < NOTCH * vec_dot(place, disc->facing))
                continue;

            /* The rim turns up a little, and so takes the light or loses it. */
            bool is_rim = out > square(1 - 1.1f / radii.y) && out > 0.45f;
            float lift = (is_rim ? RIM_CONTRAST : DISH_CONTRAST) * vec_dot(place, easel->sun.way);
            lift += is_rim ? 0 : pleat_at(place, radii.x);
            figure_dot(brush, x, y, stencil_ink(organ_role(disc), BASE_TONE + disc->tone + lift));
        }
    }
    if (radii.x >= VEINED_RADIUS)
        add_veins(brush, disc, centre, radii);
    stencil_press(brush, stencil, EDGE_LEAFY);
}
