/* The mushroom builder: a cluster in a little turf. The shorter ones are the younger. */
#include "core/grow/herb.h"
#include "core/grow/methods.h"
#include "core/grow/turf.h"

/* A button's cap, relative to an open one. */
#define BUTTON_RADIUS 0.55f
#define BUTTON_HEIGHT 1.25f /* over its radius */

/* A flat cap, likewise. */
#define FLAT_RADIUS 1.15f
#define FLAT_HEIGHT 0.45f

/* How far before the anchor the shortest mushroom stands. */
#define FORWARD 0.05f

#define LEANING_FROM_SIZE 20

/* A button that stands alone is all cap, and so is stout for its height. */
#define LONE_BUTTON_BULK 1.6f

/* A small sprite's cap is exaggerated, but to no more than this. */
#define BOLD_RADIUS_MAX 0.45f

#define CAP_SHARE_MAX 0.62f /* of a mushroom's height */
#define BUTTON_TILT   0.22f
#define LEAN_MAX      0.1f
#define SLOPE_MAX     0.22f
#define SLANT_MAX     0.35f /* of a stem: its run over its rise */

/* Sets the radius, rise and tilt of a mushroom that has its ripeness. */
static void shape_cap(struct organ *mushroom, const struct herb *herb, float stature,
                      struct random *random)
{
    const struct cap *cap = &herb->soft->cap;
    float closed = progress(mushroom->ripeness, CAP_OPEN, 0);
    float flat = progress(mushroom->ripeness, CAP_OPEN, 1);
    float bulk = mix(0.3f, 1, stature) * random_between(random, 0.88f, 1);
    if (mushroom->rank == 0)
        bulk *= mix(1, LONE_BUTTON_BULK, square(progress(cap->open, CAP_OPEN, 0)));

    float radius = greater(cap->radius, lesser(herb_length(herb, cap->radius), BOLD_RADIUS_MAX));
    radius *= bulk * mix(1, BUTTON_RADIUS, closed) * mix(1, FLAT_RADIUS, flat);
    mushroom->radius = greater(radius, plant_pixels(herb->plant, 2));

    float rise = cap->height * greater(sqrtf(herb_length(herb, 1)), 1);
    rise *= bulk * mix(1, FLAT_HEIGHT, flat);
    rise = mix(rise, greater(rise, mushroom->radius * BUTTON_HEIGHT), closed);
    mushroom->rise = lesser(rise, stature * CAP_SHARE_MAX);

    float tilt = cap->tilt + random_spread(random, 0.05f);
    mushroom->facing =
        (vec3){0, 1, mix(tilt, clamp(tilt + BUTTON_TILT / 2, 0, BUTTON_TILT), closed)};
}

/* `summit` is the top of the tallest shoot. The others must fit under a wide cap. */
static struct organ mushroom_of(const struct herb *herb, const struct shoot *shoot, float summit)
{
    const struct soft *soft = herb->soft;
    struct random random = plant_random(herb->plant, FOR_TOP, shoot->id);
    float headroom = shoot->rank == 0 ? 1 : 1.05f - soft->cap.radius * 0.7f;
    float stature = lesser(shoot->top.y / summit, headroom);
    float open = soft->cap.open + herb->plant->look.vigour.caps + random_spread(&random, 0.1f);
    struct organ mushroom = {
        .kind = ORGAN_MUSHROOM,
        .soft = soft,
        .id = shoot->id,
        .ripeness = clamp(open * mix(0.1f, 1, stature), 0, 1),
        .rank = shoot->rank,
    };
    shape_cap(&mushroom, herb, stature, &random);

    float lean = random_spread(&random, herb->plant->size < LEANING_FROM_SIZE ? 0 : LEAN_MAX);
    float edge = greater(herb->plant->extent.right - mushroom.radius, 0);
    vec3 top = {clamp(shoot->top.x + lean / 2, -edge, edge), stature - mushroom.rise, 0};
    vec3 foot = {top.x * soft->stalks.foot - lean * stature, -FORWARD * (1 - stature), 0};
    float run = SLANT_MAX * (top.y - foot.y);
    foot.x = clamp(foot.x, top.x - run, top.x + run);
    mushroom.at = foot;
    mushroom.bend = (vec3){mix(foot.x, top.x, 0.7f), top.y * 0.4f, 0};
    mushroom.tip = top;
    mushroom.slope = clamp(((foot.x - top.x) / stature - lean) / 2, -SLOPE_MAX, SLOPE_MAX);
    return mushroom;
}

/* Keeps the organs from `first` on in order from back to front. */
static void bear_by_depth(struct plant *plant, int first, struct organ mushroom)
{
    plant_bear(plant, mushroom);
    int place = plant->organ_count - 1;
    for (; place > first && plant->organs[place - 1].at.y < mushroom.at.y; place--)
        plant->organs[place] = plant->organs[place - 1];
    plant->organs[place] = mushroom;
}

bool grow_mushroom(struct plant *plant, const struct envelope *envelope)
{
    (void)envelope;
    struct herb herb = herb_alone(plant);
    struct shoot shoots[SHOOTS_MAX];
    int count = herb_place_shoots(shoots, &herb, herb.soft->cap.radius * BUTTON_RADIUS);
    if (count == 1)
        shoots[0].top.x = shoots[0].foot.x = 0;

    float summit = shoots[0].top.y;
    for (int i = 0; i < count; i++) {
        struct organ mushroom = mushroom_of(&herb, &shoots[i], summit);
        turf_bear_grass(&herb, &mushroom, true);
    }
    int first = plant->organ_count;
    for (int i = 0; i < count; i++)
        bear_by_depth(plant, first, mushroom_of(&herb, &shoots[i], summit));
    for (int i = first; i < lesser_int(first + count, plant->organ_count); i++) {
        turf_bear_moss(&herb, &plant->organs[i]);
        turf_bear_grass(&herb, &plant->organs[i], false);
    }
    return true;
}
