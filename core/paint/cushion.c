/* A cushion is a dome on the ground, with a dithered pile of shoots. */
#include "core/paint/figure.h"
#include "core/paint/organs.h"
#include "core/paint/stencil.h"

#define BASE_TONE 2.3f
#define CONTRAST  2.0f
#define DITHER    0.24f /* in tones */

/* In pixels. */
#define PILED_RADIUS 3.5f

/* One cell in this many is the tip of a shoot, and the cell under it is its shadow. */
#define SHOOT_RARITY 6

static bool is_shoot(const struct organ *cushion, int x, int y)
{
    return (x + y) % 2 == 0 && part_id(cushion->id + (uint32_t)x, y) % SHOOT_RARITY < 2;
}

static float pile(const struct organ *cushion, int x, int y)
{
    if (is_shoot(cushion, x, y))
        return 0.9f;
    if (is_shoot(cushion, x, y - 1))
        return -0.8f;
    return (x + y) % 2 ? -DITHER : DITHER;
}

void paint_cushion(struct brush *brush, const struct organ *cushion)
{
    const struct easel *easel = brush->easel;
    vec3 foot = easel_place(easel, cushion->at);
    float radius = greater(cushion->radius * easel->scale, 1);
    float rise = greater(cushion->rise * easel->scale, 1);
    float apron = radius * VIEW_TILT;
    bool has_pile = radius >= PILED_RADIUS;
    vec3 corners[] = {{foot.x - radius, foot.y - rise, 0}, {foot.x + radius, foot.y + apron, 0}};
    struct stencil stencil = stencil_open(brush, corners, 2, 1);

    for (int y = brush->room.top; y < brush->room.bottom; y++) {
        float up = foot.y - (float)y - 0.5f;
        float height = up / (up > 0 ? rise : apron);
        for (int x = brush->room.left; x < brush->room.right; x++) {
            float across = ((float)x + 0.5f - foot.x) / radius;
            float out = square(across) + square(height);
            float fuzz =
                has_pile && out > 1 && height > 0.5f && is_shoot(cushion, x, y) ? 2.6f / rise : 0;
            if (out > 1 + fuzz)
                continue;

            vec3 normal = {across, (up + apron) / (rise + apron) * 1.5f - 0.55f, 0};
            normal.z = sqrtf(greater(1 - vec_dot(normal, normal), 0));
            float tone = BASE_TONE + cushion->tone + CONTRAST * vec_dot(normal, easel->sun.way);
            tone += has_pile ? pile(cushion, x, y) : 0;
            figure_dot(brush, x, y, stencil_ink(organ_role(cushion), tone));
        }
    }
    stencil_press(brush, stencil, EDGE_PARTED);
}
