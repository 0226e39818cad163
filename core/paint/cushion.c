/* A cushion is a dome on the ground, with a tufted pile of shoots. */
#include "core/paint/figure.h"
#include "core/paint/mass.h"
#include "core/paint/organs.h"
#include "core/paint/stencil.h"

#define BASE_TONE 2.5f
#define CONTRAST  2.3f

/* In tones. */
#define GROUND_DARKNESS 0.9f
#define TUFT_DAPPLE     0.4f

/* In pixels. */
#define PILED_RADIUS 4.5f
#define TUFT_PITCH   3.0f
#define TUFT_STRAY   1.0f

/* One tuft of shoots: each pixel's place, and the tones by which it is lighter. */
static const struct {
    int x;
    int y;
    float lift;
} TUFT[] = {
    {0, -1, 0.8f}, {-1, 0, 0.3f}, {0, 0, 0.3f}, {1, 0, 0}, {-1, 1, 0}, {0, 1, 0}, {1, 1, -1},
};

/* In pixels. */
struct dome {
    vec3 foot;
    float radius;
    float rise;
    float apron; /* how far it reaches before its foot */
    float tone;
    float snowline;
    enum role role;
    vec3 sun;
};

static bool dome_holds(const struct dome *dome, float x, float y)
{
    float up = dome->foot.y - y;
    float height = up / (up > 0 ? dome->rise : dome->apron);
    return square((x - dome->foot.x) / dome->radius) + square(height) <= 1;
}

static float tone_at(const struct dome *dome, float x, float y)
{
    float up = (dome->foot.y - y + dome->apron) / (dome->rise + dome->apron);
    vec3 normal = {(x - dome->foot.x) / dome->radius, up * 1.5f - 0.55f, 0};
    normal.z = sqrtf(greater(1 - vec_dot(normal, normal), 0));
    return dome->tone + CONTRAST * vec_dot(normal, dome->sun);
}

/* `at` decides whether it is snow, so that a tuft is all snow or none. */
static int8_t ink_at(const struct dome *dome, vec3 at, float tone)
{
    bool is_snowy = (dome->foot.y - at.y) / dome->rise > dome->snowline;
    return is_snowy ? stencil_ink(ROLE_SNOW, greater(tone + 1, TONE_MID))
                    : stencil_ink(dome->role, tone);
}

static void paint_ground(const struct brush *brush, const struct dome *dome, float darkness)
{
    for (int y = brush->room.top; y < brush->room.bottom; y++) {
        for (int x = brush->room.left; x < brush->room.right; x++) {
            vec3 at = {(float)x + 0.5f, (float)y + 0.5f, 0};
            if (dome_holds(dome, at.x, at.y))
                figure_dot(brush, x, y, ink_at(dome, at, tone_at(dome, at.x, at.y) - darkness));
        }
    }
}

static void paint_tuft(struct brush *brush, const struct dome *dome, vec3 at)
{
    at.x += random_spread(&brush->random, TUFT_STRAY);
    at.y += random_spread(&brush->random, TUFT_STRAY);
    if (!dome_holds(dome, at.x, at.y))
        return;

    float tone = tone_at(dome, at.x, at.y) + random_spread(&brush->random, TUFT_DAPPLE);
    for (size_t i = 0; i < COUNT_OF(TUFT); i++)
        figure_dot(brush, floor_int(at.x) + TUFT[i].x, floor_int(at.y) + TUFT[i].y,
                   ink_at(dome, at, tone + TUFT[i].lift));
}

/* In staggered rows from the back, so that each tuft's tip stands before the last one's shade. */
static void paint_pile(struct brush *brush, const struct dome *dome)
{
    int rows = ceil_int((dome->rise + dome->apron) / TUFT_PITCH);
    int columns = ceil_int(dome->radius / TUFT_PITCH);
    for (int row = 0; row < rows; row++) {
        for (int column = -columns; column <= columns; column++) {
            vec3 cell = {(float)column + (row % 2 ? 0.5f : 0), (float)row + 0.3f, 0};
            vec3 at = vec_step(dome->foot, cell, TUFT_PITCH);
            paint_tuft(brush, dome, vec_step(at, VEC_UP, -dome->rise));
        }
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
    };
    dome.apron = dome.radius * VIEW_TILT;
    bool has_pile = dome.radius >= PILED_RADIUS;

    vec3 corners[] = {{dome.foot.x - dome.radius, dome.foot.y - dome.rise, 0},
                      {dome.foot.x + dome.radius, dome.foot.y + dome.apron, 0}};
    struct stencil stencil = stencil_open(brush, corners, 2, 1);
    paint_ground(brush, &dome, has_pile ? GROUND_DARKNESS : 0);
    if (has_pile)
        paint_pile(brush, &dome);
    stencil_press(brush, stencil, EDGE_LEAFY);
}
