/* The mushroom builder: a cluster in a little turf. The shorter ones are the younger. */
#include "core/grow/herb.h"
#include "core/grow/methods.h"

/* A button's cap, relative to an open one. */
#define BUTTON_RADIUS 0.55f

/* The height of a flat cap, relative to an open one. */
#define FLAT_HEIGHT 0.45f

/* How far before the anchor the shortest mushroom stands. */
#define FORWARD 0.05f

/* Fewer leaves would be only specks on the stem. */
#define TUFT_LEAST 3

#define LEANING_FROM_SIZE 20

static struct organ mushroom_of(const struct herb *herb, const struct shoot *shoot, float summit)
{
    const struct cap *cap = &herb->soft->cap;
    struct random random = plant_random(herb->plant, FOR_TOP, shoot->id);
    float stature = shoot->top.y / summit;
    if (shoot->rank > 0) /* it must fit under a wide cap */
        stature = lesser(stature, 1.05f - cap->radius * 0.7f);
    float open = cap->open + herb->plant->look.vigour.caps + random_spread(&random, 0.1f);
    open = clamp(open * mix(0.1f, 1, stature), 0, 1);
    float closed = progress(open, CAP_OPEN, 0);
    float flat = progress(open, CAP_OPEN, 1);

    /* A button is all cap, so one that stands alone is stout for its height. */
    float stout = shoot->rank > 0 ? 1 : 1 + 0.6f * square(closed);
    float bulk = stout * mix(0.3f, 1, stature) * random_between(&random, 0.88f, 1);
    float radius = bulk * greater(cap->radius, lesser(herb_length(herb, cap->radius), 0.45f));
    radius *= mix(1, BUTTON_RADIUS, closed) * mix(1, 1.15f, flat);
    radius = greater(radius, plant_pixels(herb->plant, 2));
    float rise =
        bulk * cap->height * mix(1, FLAT_HEIGHT, flat) * greater(sqrtf(herb_length(herb, 1)), 1);
    rise = lesser(mix(rise, greater(rise, radius * 1.25f), closed), stature * 0.62f);

    float lean = random_spread(&random, herb->plant->size < LEANING_FROM_SIZE ? 0 : 0.1f);
    float edge = greater(herb->plant->extent.right - radius, 0);
    vec3 top = {clamp(shoot->top.x + lean / 2, -edge, edge), stature - rise, 0};
    vec3 foot = {top.x * herb->soft->stalks.foot - lean * stature, -FORWARD * (1 - stature), 0};
    return (struct organ){
        .kind = ORGAN_MUSHROOM,
        .soft = herb->soft,
        .id = shoot->id,
        .at = foot,
        .bend = {mix(foot.x, top.x, 0.7f), top.y * 0.4f, 0},
        .tip = top,
        .radius = radius,
        .rise = rise,
        .facing = {0, 1, mix(cap->tilt + random_spread(&random, 0.05f), 0.22f, closed)},
        .slope = clamp((foot.x - top.x) / stature * 0.45f - lean / 2, -0.22f, 0.22f),
        .ripeness = open,
        .rank = shoot->rank,
    };
}

/* A tuft grows at each side of the tallest mushroom's foot. */
static void bear_turf(const struct herb *herb, vec3 foot, bool behind)
{
    if (herb_count(herb, herb->soft->root_leaves.count, 0) < TUFT_LEAST)
        return;
    int first = herb->plant->organ_count;
    for (int side = -1; side <= 1; side += 2) {
        struct herb tuft = *herb;
        tuft.id = part_id(herb->id, side);
        tuft.foot = (vec3){foot.x + (float)side * (herb->soft->stipe.girth + 0.02f), 0, 0};
        tuft.foot.y = behind ? 0 : -FORWARD / 3;
        tuft.width = 0.2f;
        herb_bear_root_leaves(&tuft, behind);
    }
    for (int i = first; i < herb->plant->organ_count; i++)
        herb->plant->organs[i].accent = 1;
}

bool grow_mushroom(struct plant *plant, const struct envelope *envelope)
{
    (void)envelope;
    struct herb herb = herb_alone(plant);
    struct shoot shoots[SHOOTS_MAX];
    int count = herb_place_shoots(shoots, &herb, herb.soft->cap.radius * BUTTON_RADIUS);

    /* They are painted from back to front. */
    if (count == 1)
        shoots[0].top.x = shoots[0].foot.x = 0;
    bear_turf(&herb, shoots[0].foot, true);
    int first = plant->organ_count;
    for (int i = 0; i < count; i++) {
        struct organ mushroom = mushroom_of(&herb, &shoots[i], shoots[0].top.y);

        plant_bear(plant, mushroom);

        int place = plant->organ_count - 1;
        for (; place > first && plant->organs[place - 1].at.y < mushroom.at.y; place--)
            plant->organs[place] = plant->organs[place - 1];
        plant->organs[place] = mushroom;
    }
    bear_turf(&herb, shoots[0].foot, false);
    return true;
}
