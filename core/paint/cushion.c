/* A cushion is a dome on the ground, with a velvet pile of shoots. */
#include "core/paint/figure.h"
#include "core/paint/mass.h"
#include "core/paint/mottle.h"
#include "core/paint/organs.h"
#include "core/paint/stencil.h"

#define BASE_TONE 2.1f
#define CONTRAST  2.0f

/* In tones: how far the pile's tips and hollows differ, and its patches. */
#define NAP     0.25f
#define PATCHES 0.85f

/* In pixels. */
#define PILED_RADIUS  3.5f
#define FRAYED_RADIUS 9.0f
#define PATCH_WIDTH   1.6f
#define FRAY_WIDTH    2.2f
#define DRIFT_WIDTH   4.0f
#define FRAY_DEPTH    2.4f

/* In its rise. */
#define APRON_MOST 0.55f
#define SNOW_DRIFT 0.3f

/* In pixels. */
struct dome {
    vec3 foot;
    float radius;
    float rise;
    float apron; /* how far it reaches before its foot */
    float fray;  /* how much of its edge is eaten away */
    float tone;
    float snowline;
    enum role role;
    vec3 sun;
    uint32_t salt;
};

static bool dome_holds(const struct dome *dome, float x, float y)
{
    float up = dome->foot.y - y;
    float height = up / (up > 0 ? dome->rise : dome->apron);
    float out = square((x - dome->foot.x) / dome->radius) + square(height);
    if (out > 1 || out <= 1 - 2 * dome->fray)
        return out <= 1;
    return out <= 1 - dome->fray * (1 + mottle_at(~dome->salt, x / FRAY_WIDTH, y / FRAY_WIDTH));
}

static float tone_at(const struct dome *dome, float x, float y)
{
    float up = (dome->foot.y - y + dome->apron) / (dome->rise + dome->apron);
    vec3 normal = {(x - dome->foot.x) / dome->radius, up * 1.5f - 0.55f, 0};
    normal.z = sqrtf(greater(1 - vec_dot(normal, normal), 0));
    return dome->tone + CONTRAST * vec_dot(normal, dome->sun);
}

static bool is_snowy(const struct dome *dome, vec3 at)
{
    if (dome->snowline == INFINITY)
        return false;
    float drift = SNOW_DRIFT * mottle_at(dome->salt, at.x / DRIFT_WIDTH, 0);
    return (dome->foot.y - at.y) / dome->rise + drift > dome->snowline;
}

static int8_t ink_at(const struct dome *dome, vec3 at, float tone)
{
    return is_snowy(dome, at)
               ? stencil_ink(ROLE_SNOW, greater(tone + 1, TONE_MID))
               : cell_of(dome->role, clamp_int(round_int(tone), TONE_DEEP, TONE_BRIGHT));
}

/* Velvet is a chequer of tips and hollows, which shows where one band of light meets the next. */
static float pile_at(const struct dome *dome, int x, int y)
{
    float patch = mottle_at(dome->salt, (float)x / PATCH_WIDTH, (float)y / PATCH_WIDTH);
    return PATCHES * patch + (wrap_int(x + y, 2) ? NAP : -NAP);
}

static void paint_dome(const struct brush *brush, const struct dome *dome, bool has_pile)
{
    for (int y = brush->room.top; y < brush->room.bottom; y++) {
        for (int x = brush->room.left; x < brush->room.right; x++) {
            vec3 at = {(float)x + 0.5f, (float)y + 0.5f, 0};
            if (!dome_holds(dome, at.x, at.y))
                continue;
            float tone = tone_at(dome, at.x, at.y) + (has_pile ? pile_at(dome, x, y) : 0);
            figure_dot(brush, x, y, ink_at(dome, at, tone));
        }
    }
}

/* Shoots stand through the outline along the top, and blur it. No two are neighbours. */
static void paint_shoots(struct brush *brush, const struct dome *dome)
{
    int foot = floor_int(dome->foot.y);
    for (int x = ceil_int(dome->foot.x - dome->radius); (float)x < dome->foot.x + dome->radius;
         x += 2 + random_below(&brush->random, 2)) {
        int y = floor_int(dome->foot.y - dome->rise);
        while (y < foot && !dome_holds(dome, (float)x + 0.5f, (float)y + 0.5f))
            y++;
        if (y == foot)
            continue;
        vec3 at = {(float)x + 0.5f, (float)y + 0.5f, 0};
        figure_dot(brush, x, y - 1, ink_at(dome, at, tone_at(dome, at.x, at.y) + NAP));
        figure_dot(brush, x, y - 2, ink_at(dome, at, TONE_SHADE));
    }
}

void paint_cushion(struct brush *brush, const struct organ *cushion)
{
    const struct easel *easel = brush->easel;
    struct dome dome = {
        .foot = easel_place(easel, cushion->at),
        .radius = greater(cushion->radius * easel->scale, 1),
        .rise = greater(cushion->rise * easel->scale, 1),
        .tone = BASE_TONE + cushion->tone,
        .snowline = mass_snowline(easel->plant, cushion),
        .role = organ_role(cushion),
        .sun = easel->sun.way,
        .salt = cushion->id,
    };
    dome.apron = lesser(dome.radius * VIEW_TILT, dome.rise * APRON_MOST);
    bool has_pile = dome.radius >= PILED_RADIUS;
    dome.fray = progress(dome.radius, PILED_RADIUS, FRAYED_RADIUS) * FRAY_DEPTH /
                sqrtf(dome.radius * dome.rise);

    vec3 corners[] = {{dome.foot.x - dome.radius, dome.foot.y - dome.rise, 0},
                      {dome.foot.x + dome.radius, dome.foot.y + dome.apron, 0}};
    struct stencil stencil = stencil_open(brush, corners, 2, 1);
    paint_dome(brush, &dome, has_pile);
    stencil_press(brush, stencil, EDGE_LEAFY);
    if (has_pile)
        paint_shoots(brush, &dome);
}
