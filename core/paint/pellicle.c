/* The light and markings on the skin of a mushroom's cap, worked out four pixels at a time. */
#include "core/paint/mushroom.h"

#define CAP_TONE     3.35f
#define CONTRAST     1.7f
#define POOL_TONES   1.75f /* by which the light fades in one radius from the glint */
#define BOSS_TONES   1.8f
#define HOLLOW_TONES 1.2f
#define BOUNCE_TONES 0.9f /* from the ground, onto the shaded rim */

/* In the cap's radii. */
#define GLINT_RADIUS 0.17f
#define GROOVES_FROM 0.4f
#define LIP          0.07f

/* In pixels. */
#define STRIPE_PITCH  3.0f
#define ZONE_PITCH    5.0f
#define FIBRIL_WIDTH  2.5f
#define FIBRIL_LENGTH 6.5f
#define BLOT_WIDTH    3.8f
#define BLOT_HEIGHT   2.3f

#define STRIPE_SHARE 0.39f /* of its pitch */
#define ZONES_MAX    3.8f

/* Four places in a column. */
struct places {
    float x; /* from -1 to 1 */
    quad row;
    quad out;     /* from 0 in the middle to 1 on the rim */
    quad bearing; /* the sine of their angle from the front */
};

/* Fibrils run out from the middle, and blots lie round it. */
static quad grain_at(const struct mushroom *mushroom, const struct places *at)
{
    const struct cap *cap = mushroom->cap;
    quad lift = quad_all(0);
    if (cap->fibrils > 0)
        lift += cap->fibrils * quad_progress(at->out, 0.1f, 0.5f) *
                quad_mottle(mushroom->salt, at->bearing * mushroom->radius / FIBRIL_WIDTH,
                            at->row / FIBRIL_LENGTH);
    if (cap->blots > 0) {
        float across = at->x * mushroom->radius;
        quad level = at->row + (mushroom->slope + 0.15f * at->x) * across;
        lift += cap->blots *
                quad_mottle(mushroom->salt, quad_all(across / BLOT_WIDTH), level / BLOT_HEIGHT);
    }
    return lift * mushroom->grain;
}

/* Grooves run out from the middle, and are about as far apart at the front of any rim. */
static int_quad is_in_groove(const struct places *at, float radius)
{
    quad angle = at->bearing * (1 + 0.3f * quad_square(at->bearing));
    quad stripe = quad_fraction(angle * radius / greater(STRIPE_PITCH, radius / 9) + 0.25f);
    return (at->out > GROOVES_FROM) & (stripe < STRIPE_SHARE);
}

/* Tones by which the species' markings darken these places. The `grain` frays their edges. */
static quad markings_at(const struct mushroom *mushroom, const struct places *at, quad grain)
{
    const struct cap *cap = mushroom->cap;
    quad dark = quad_all(0);
    if (cap->boss > 0) {
        bool is_raised = mushroom->heights[0] > mushroom->heights[CAP_RINGS / 2];
        dark += quad_where(at->out + 0.1f * grain < cap->boss,
                           quad_all(is_raised ? BOSS_TONES : HOLLOW_TONES));
    }
    if (cap->zones > 0) {
        quad zone =
            quad_fraction(at->out * lesser(mushroom->radius / ZONE_PITCH, ZONES_MAX) + 0.2f);
        dark += quad_where(zone < STRIPE_SHARE - 0.45f * grain, quad_all(cap->zones));
    }
    if (cap->grooves > 0 && mushroom_is_detailed(mushroom))
        dark += quad_where(is_in_groove(at, mushroom->radius * 0.8f), quad_all(cap->grooves));
    return dark;
}

static quad light_at(const struct mushroom *mushroom, const struct places *at, quad z)
{
    quad fall = cap_read(mushroom->falls, at->out);
    quad rightward = fall * at->bearing;
    quad forward = fall * z / quad_greater(at->out, CAP_HUB) + mushroom->tilt;
    vec3 sun = mushroom->sun.way;
    return (rightward * sun.x + sun.y + forward * sun.z) /
           quad_root(quad_square(rightward) + 1 + quad_square(forward));
}

/* The slope alone would cut a cap into wedges. A pool of light round the glint bends the bands. */
static quad pool_at(const struct mushroom *mushroom, const struct places *at, quad grain)
{
    quad down = (at->row + 0.5f - mushroom->glint.y) / mushroom->depth;
    quad distance = quad_root(square(at->x - mushroom->glint.x) + quad_square(down));
    return quad_where(distance - 0.2f * grain < GLINT_RADIUS, quad_all(0.5f)) -
           POOL_TONES * distance;
}

/* Tones by which the rolled rim is lighter. */
static quad lip_at(const struct mushroom *mushroom, quad rows_up, quad light)
{
    quad bounce = quad_where(light < 0.2f, quad_all(BOUNCE_TONES * mushroom->grain));
    return quad_progress(rows_up, 1 + LIP * mushroom->radius, 0) * (mushroom->cap->rim + bounce);
}

void pellicle_paint(const struct brush *brush, const struct mushroom *mushroom, struct cap_run *run)
{
    struct places at = {.x = cap_across(mushroom, run->column),
                        .row = quad_of(run->y - int_quad_from(0))};
    at.out = quad_root(square(at.x) + quad_square(run->z));
    at.bearing = at.x / quad_greater(at.out, CAP_HUB);

    quad light = light_at(mushroom, &at, run->z);
    quad grain = mushroom->grain > 0 ? grain_at(mushroom, &at) : quad_all(0);
    quad bare =
        CAP_TONE + mushroom->tone + CONTRAST * light + pool_at(mushroom, &at, grain) + grain;
    quad tone = bare - markings_at(mushroom, &at, grain);
    bool is_detailed = mushroom_is_detailed(mushroom);
    if (is_detailed)
        tone += lip_at(mushroom, (float)run->rim - at.row, light);

    int_quad cells = quad_inks(ROLE_LEAF, tone, is_detailed ? TONE_DEEP : TONE_SHADE);
    if (mushroom->snow > 0)
        cells = int_quad_pick(at.out < cap_snow_line(mushroom, at.x),
                              quad_inks(ROLE_SNOW, bare + 1, TONE_SHADE), cells);

    struct pen pen = pen_of(brush);
    for (int i = 0; i < run->count; i++)
        pen_dot(&pen, run->column, run->y - i, (int8_t)cells[i]);
    run->y -= run->count;
    run->count = 0;
}
