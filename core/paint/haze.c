/* A haze is an oval cloud of specks: a seed head whose branches are too fine to draw. */
#include "core/paint/haze.h"

#include "core/paint/figure.h"

/* In tones. */
#define BASE_TONE 4.2f
#define UNDERSIDE 1.6f
#define CONTRAST  1.1f
#define DAPPLE    0.5f

/* In its radii. Specks thin out from the first of these to the second. */
#define THICK_WITHIN 0.6f
#define THIN_AT      1.15f

/* By this radius in pixels, a cloud has lost the solid heart that makes a small one a shape. */
#define OPEN_RADIUS 6.0f

#define SPECK_PITCH 3 /* pixels from row to row */

/* In pixels. */
struct cloud {
    vec3 centre;
    vec3 way;
    float half_length;
    float radius;
    enum role role;
    uint32_t salt;
};

/* How far a point is from the middle of the cloud: 1 at its edge. */
static float remoteness(const struct cloud *cloud, vec3 offset)
{
    float along = vec_dot(offset, cloud->way) / cloud->half_length;
    float across = vec_dot(offset, vec_across(cloud->way)) / cloud->radius;
    return sqrtf(square(along) + square(across));
}

static float tone_at(struct brush *brush, const struct cloud *cloud, vec3 offset)
{
    vec3 sun = brush->easel->sun.way;
    float lit = offset.x / cloud->radius * sun.x - offset.y / cloud->half_length * sun.y;
    return BASE_TONE + CONTRAST * lit + random_spread(&brush->random, DAPPLE);
}

/* One speck in each cell of a brick bond, at either of two places, so that they form no lines. */
static bool is_sown(const struct cloud *cloud, int x, int y)
{
    int staggered = x + y / SPECK_PITCH;
    uint32_t lot = part_id(part_id(cloud->salt, staggered / 2), y / SPECK_PITCH);
    return wrap_int(staggered, 2) == 0 && wrap_int(y, SPECK_PITCH) == (int)(lot >> 31);
}

/* A speck is a lit pixel over a dark one, and so shows on any ground. */
static void lay_speck(struct brush *brush, const struct cloud *cloud, int x, int y)
{
    vec3 offset = {(float)x + 0.5f - cloud->centre.x, (float)y + 0.5f - cloud->centre.y, 0};
    float out = remoteness(cloud, offset);
    if (out > THIN_AT)
        return;
    bool is_solid = out < progress(cloud->radius, OPEN_RADIUS, 0);
    float density = progress(out, THIN_AT, THICK_WITHIN);
    if (!is_solid && !(is_sown(cloud, x, y) && random_chance(&brush->random, density)))
        return;

    float tone = tone_at(brush, cloud, offset) - (float)(is_solid && wrap_int(x + y, 2));
    figure_dot(brush, x, y, stencil_ink(cloud->role, tone));
    figure_dot(brush, x, y + 1, stencil_ink(cloud->role, tone - UNDERSIDE));
}

void haze_draw(struct brush *brush, const struct ribbon *axis)
{
    vec3 span = vec_flat(vec_sub(axis->curve[2], axis->curve[0]));
    struct cloud cloud = {
        .centre = vec_step(axis->curve[0], span, 0.5f),
        .way = vec_unit(span),
        .half_length = vec_length(span) / 2 + 1,
        .radius = greater(axis->radius, 1),
        .role = axis->role,
        .salt = (uint32_t)random_bits(&brush->random),
    };
    struct stencil stencil = stencil_open(brush, axis->curve, 3, cloud.radius * THIN_AT + 2);
    for (int y = brush->room.top; y < brush->room.bottom; y++) {
        for (int x = brush->room.left; x < brush->room.right; x++)
            lay_speck(brush, &cloud, x, y);
    }

    /* One speck is sure to stand at its tip, so that chance does not shorten the plant. */
    vec3 tip = vec_step(cloud.centre, cloud.way, cloud.half_length);
    figure_dot(brush, floor_int(tip.x), floor_int(tip.y), cell_of(cloud.role, TONE_MID));
    stencil_press(brush, stencil, EDGE_THREAD);
}
