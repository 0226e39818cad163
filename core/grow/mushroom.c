/* The mushroom builder: a cluster in a little turf. The shorter ones are the younger. */
#include "core/grow/cap.h"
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

/* Any but the first that is taller than this stands behind it, and is darker. */
#define REAR_STATURE 0.6f
#define REAR_TONE    (-0.8f)

#define PLACES_TRIED  10
#define SNUG          1.0f /* the clearance that a newcomer seeks */
#define OUTLINES      2.5f /* the pixels that part two neighbours */
#define TALLEST_ASIDE 0.7f /* the share of the room in which the first may stand */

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

/* `place` is as choose_place() gives it. */
static struct organ mushroom_of(const struct herb *herb, struct random *random, float rank,
                                vec3 place)
{
    const struct soft *soft = herb->soft;
    float stature = place.y;
    bool is_rear = rank > 0 && stature > REAR_STATURE;
    float open = soft->cap.open + herb->plant->look.vigour.caps + random_spread(random, 0.1f);
    struct organ mushroom = {
        .kind = ORGAN_MUSHROOM,
        .soft = soft,
        .ripeness = clamp(open * mix(0.1f, 1, stature), 0, 1),
        .rank = rank,
        .tone = is_rear ? REAR_TONE : 0,
    };
    shape_cap(&mushroom, herb, stature, random);

    float lean = random_spread(random, herb->plant->size < LEANING_FROM_SIZE ? 0 : LEAN_MAX);
    float edge = greater(herb->plant->extent.right * soft->stalks.spread - mushroom.radius, 0);
    vec3 top = {place.x * edge, stature - cap_summit(&mushroom), 0};
    vec3 foot = {top.x * soft->stalks.foot - lean * stature,
                 FORWARD * (is_rear ? 0.4f : stature - 1), 0};
    float run = SLANT_MAX * (top.y - foot.y);
    foot.x = clamp(foot.x, top.x - run, top.x + run);
    mushroom.at = foot;
    mushroom.bend = (vec3){mix(foot.x, top.x, 0.7f), top.y * 0.4f, 0};
    mushroom.tip = top;
    mushroom.slope = clamp(((foot.x - top.x) / stature - lean) / 2, -SLOPE_MAX, SLOPE_MAX);
    return mushroom;
}

/* How far a mushroom is from hiding another, or being hidden: at 1 they only touch. */
static float clearance(const struct organ *one, const struct organ *other, float margin)
{
    const struct organ *lower = one->tip.y < other->tip.y ? one : other;
    float across = fabsf(one->tip.x - other->tip.x);
    float up = fabsf(one->tip.y - other->tip.y) / (lower->rise + 0.4f * lower->radius + 0.08f);
    float caps = sqrtf(square(across / (one->radius + other->radius + margin)) + square(up));
    float stems = 0.3f + across / (lower->radius + turf_girth(one) + turf_girth(other) + margin);
    return lesser(caps, stems);
}

/* Species that are drawn from one seed would otherwise all stand alike. */
static uint32_t id_of(const struct herb *herb, int index)
{
    return part_id((uint32_t)round_int(herb->soft->stipe.girth * 1000), index);
}

/* A place is a share of the room to either side, and a stature. */
static vec3 choose_place(const struct herb *herb, struct random *random, int index, int count)
{
    float across = random_spread(random, 1);
    if (index == 0)
        return (vec3){count == 1 ? 0 : across * TALLEST_ASIDE, 1, 0};
    float stature = random_between(random, herb->soft->stalks.low, 0.92f);
    return (vec3){across, stature * mix(1, sqrtf(1 - square(across)), herb->soft->stalks.dome), 0};
}

/* Of a few places, it takes the one where it nestles best against those before it. */
static struct organ join_troop(const struct herb *herb, const struct organ *troop, int index,
                               int count)
{
    struct random random = plant_random(herb->plant, FOR_TOP, id_of(herb, index));
    struct organ best = {0};
    float least = INFINITY;
    for (int tries = 0; tries < (index > 0 ? PLACES_TRIED : 1); tries++) {
        vec3 place = choose_place(herb, &random, index, count);
        struct organ mushroom = mushroom_of(herb, &random, (float)index / (float)count, place);
        float room = 2 * SNUG;
        for (int i = 0; i < index; i++)
            room =
                lesser(room, clearance(&mushroom, &troop[i], plant_pixels(herb->plant, OUTLINES)));
        float misfit = greater(room - SNUG, 2 * (SNUG - room));
        if (misfit < least) {
            least = misfit;
            best = mushroom;
        }
    }
    best.id = id_of(herb, index);
    return best;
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
    float plenty = mix(0.55f, 1.45f, random_lot(plant->seed, FOR_CROWN, id_of(&herb, 0)));
    int count = clamp_int(herb_count(&herb, herb.soft->stalks.count * plenty, 1), 1, SHOOTS_MAX);
    struct organ *troop = arena_take(plant->arena, (size_t)count, sizeof *troop);
    if (!troop)
        return false;
    for (int i = 0; i < count; i++)
        troop[i] = join_troop(&herb, troop, i, count);

    turf_bear_rear(&herb, troop, count);
    int first = plant->organ_count;
    for (int i = 0; i < count; i++)
        bear_by_depth(plant, first, troop[i]);
    turf_bear_front(&herb, troop, count);
    return true;
}
