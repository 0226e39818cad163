#include "core/paint/mushroom.h"

#include "core/paint/organs.h"

/* A button's stem is already full-grown in girth, and so is stout for its cap. */
#define BUTTON_GIRTH 1.55f
#define GIRTH_MAX    0.8f /* in the cap's radii */

#define WILTED_WAVE 0.1f

#define FULL_GRAIN_RADIUS 16.0f /* pixels */

void paint_mushroom(struct brush *brush, const struct organ *organ)
{
    const struct easel *easel = brush->easel;
    const struct look *look = &easel->plant->look;
    const struct soft *soft = organ->soft;
    float radius = organ->radius * easel->scale;
    float girth = soft->stipe.girth / soft->cap.radius;
    girth *= mix(BUTTON_GIRTH, 1, progress(organ->ripeness, 0, CAP_OPEN));

    struct mushroom mushroom = {
        .cap = &soft->cap,
        .stipe = &soft->stipe,
        .sun = easel->sun,
        .foot = easel_place(easel, organ->at),
        .bend = easel_place(easel, organ->bend),
        .hub = easel_place(easel, organ->tip),
        .radius = radius,
        .girth = radius * lesser(girth, GIRTH_MAX),
        .tilt = organ->facing.z,
        .slope = radius < DETAILED_CAP_RADIUS ? 0 : organ->slope,
        .open = organ->ripeness,
        .wave = soft->cap.wave * organ->ripeness / CAP_OPEN + WILTED_WAVE * look->vigour.wilt,
        .wave_phase = random_unit(&brush->random),
        .tone = organ->tone,
        .snow = look->snow,
        .grain = progress(radius, MOTTLED_FROM_RADIUS, FULL_GRAIN_RADIUS),
    };
    mushroom.hub.x = (float)round_int(mushroom.hub.x);
    mushroom.salt = (uint32_t)random_bits(&brush->random);
    cap_survey(&mushroom, organ, easel->scale);

    bool is_in_front = organ->tone >= 0 && mushroom_is_detailed(&mushroom);
    gills_paint(brush, &mushroom);
    stipe_paint(brush, &mushroom);
    cap_paint(brush, &mushroom, is_in_front ? EDGE_BOLD : EDGE_PARTED);
}
