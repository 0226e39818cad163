#include "core/grow/herb.h"

#define REFERENCE_SIZE 64.0f

/* Powers of the sprite's size, under and over the reference. */
#define COUNT_WHEN_SMALL  0.85f
#define COUNT_WHEN_LARGE  0.18f
#define LENGTH_WHEN_SMALL (-0.32f)
#define LENGTH_WHEN_LARGE (-0.12f)

/* For each stalk's top, and one more for each that is placed already. */
#define CANDIDATES 5

/* Degrees by which a rosette may lean as a whole. */
#define SKEW 20.0f

/* The length of the leaves on the side from which it leans. */
#define LESSER_SIDE 0.72f

/* Up to this size a flower is an icon, whose root leaves are its only ones. Angles are in degrees.
 */
#define ICON_SIZE        20
#define ICON_LEAF_LENGTH 0.56f
#define ICON_LEAF_ANGLE  36.0f
#define ICON_LEAF_DROOP  16.0f

/* Leaves may lie this far before the anchor. */
#define GROUND (-0.025f)

/* Species that are drawn from one seed would otherwise all hold their flowers alike. */
static uint32_t kind_of(const struct soft *soft)
{
    return part_id((uint32_t)soft->flower.petals, round_int(soft->leaf.width * 100));
}

struct herb herb_alone(struct plant *plant)
{
    return (struct herb){
        .plant = plant,
        .soft = &plant->form->soft,
        .id = kind_of(&plant->form->soft),
        .height = 1,
        .width = 2 * plant->extent.right,
        .footing = plant->extent.right,
    };
}

static float scaling(const struct herb *herb, float when_small, float when_large)
{
    float largeness = (float)herb->plant->size * herb->height / REFERENCE_SIZE;
    return power(largeness, largeness < 1 ? when_small : when_large);
}

int herb_count(const struct herb *herb, float count, int least)
{
    int scaled = round_int(count * scaling(herb, COUNT_WHEN_SMALL, COUNT_WHEN_LARGE));
    return greater_int(scaled, lesser_int(least, round_int(count)));
}

float herb_length(const struct herb *herb, float length)
{
    return length * herb->height * scaling(herb, LENGTH_WHEN_SMALL, LENGTH_WHEN_LARGE);
}

/* Among the first few, tops that stand one over another count as nearer than they are. */
static float clearance(vec3 top, const struct shoot *shoots, int count)
{
    float least = INFINITY;
    for (int i = 0; i < count; i++) {
        vec3 gap = vec_sub(top, shoots[i].top);
        least = lesser(least, vec_length(gap) + fabsf(gap.x) * (count < 4 ? 0.7f : 0));
    }
    return least;
}

/* The tallest stands aside to make room for a companion, or for its own arch. */
static vec3 choose_first_top(const struct herb *herb, int count, float reach, float summit)
{
    struct random random = plant_random(herb->plant, FOR_CLUMPS, herb->id);
    float side = random_sign(&random);
    float aside = count == 2 ? 0.7f : 0.35f;
    aside = mix(aside * random_between(&random, 0.5f, count == 2 ? 1.2f : 2.2f), 0.95f,
                square(herb->soft->stalks.arch));
    return vec_add(herb->foot, (vec3){side * reach * aside, summit, 0});
}

static vec3 choose_top(const struct herb *herb, const struct shoot *shoots, int count, float reach)
{
    struct random random = plant_random(herb->plant, FOR_CLUMPS, part_id(herb->id, count));
    float summit = shoots[0].top.y - herb->foot.y;
    vec3 best = herb->foot;
    float most = -1;
    for (int i = 0; i < CANDIDATES + count; i++) {
        float across = random_spread(&random, 1);
        float up = random_between(&random, herb->soft->stalks.low, 0.96f);
        up *= mix(1, sqrtf(1 - square(across)), herb->soft->stalks.dome);
        vec3 top = vec_add(herb->foot, (vec3){across * reach, up * summit, 0});
        float room = clearance(top, shoots, count);
        if (room > most) {
            most = room;
            best = top;
        }
    }
    return best;
}

static void route(struct shoot *shoot, const struct shoot *first, const struct herb *herb)
{
    const struct soft *soft = herb->soft;
    struct random random = plant_random(herb->plant, FOR_LIMB, shoot->id);
    vec3 span = vec_sub(shoot->top, herb->foot);
    shoot->side = sign_of(span.x);
    float apart = clamp(span.x * soft->stalks.foot, -herb->footing, herb->footing);
    shoot->foot = vec_add(herb->foot, (vec3){apart, 0, 0});

    bool is_fork = shoot != first && soft->stalks.branch > 0;
    if (is_fork) {
        float share = soft->stalks.branch * random_between(&random, 0.4f, 1);
        shoot->foot = shoot_point(first, share * span.y / herb->height);
    }

    /* A fork leans out and then stands up. A stalk from the ground rises, and then leans. */
    float out = mix(is_fork ? 0.85f : 0.2f, -0.15f, soft->stalks.arch);
    float up = mix(is_fork ? 0.4f : 0.55f, 1.35f, soft->stalks.arch);
    float wander = random_spread(&random, 0.07f * herb->height);
    shoot->bend = (vec3){mix(shoot->foot.x, shoot->top.x, out) + wander,
                         mix(shoot->foot.y, shoot->top.y, up), 0};
}

int herb_place_shoots(struct shoot shoots[SHOOTS_MAX], const struct herb *herb, float radius)
{
    float plenty = mix(0.72f, 1.35f, random_lot(herb->plant->seed, FOR_CROWN, herb->id + 1));
    int least =
        herb->soft->mound.count > 0 && herb->bed == 0 ? lesser_int(herb->plant->size / 4, 3) : 1;
    int count = herb_count(herb, herb->soft->stalks.count * plenty, least);
    count = clamp_int(count, 1, SHOOTS_MAX);
    float reach = greater(herb->width / 2 * herb->soft->stalks.spread - radius, 0.05f);
    float summit = greater(herb->height - radius, herb->height / 2);
    for (int i = 0; i < count; i++) {
        vec3 top = i == 0 ? choose_first_top(herb, count, reach, summit)
                          : choose_top(herb, shoots, i, reach);
        shoots[i] = (struct shoot){
            .id = part_id(herb->id, i),
            .top = top,
            .rank = (float)i / (float)count,
        };
    }
    for (int i = 0; i < count; i++)
        route(&shoots[i], shoots, herb);
    return count;
}

static float leaf_radius(const struct organ *leaf, float length)
{
    const struct soft *soft = leaf->soft;
    float blade = length * (1 - soft->leaf.stalk);
    switch (soft->leaf.form) {
    case LEAF_PINNATE:
        return blade * 0.38f;
    case LEAF_PALMATE:
        return blade;
    default:
        return blade * soft->leaf.width / 2;
    }
}

void herb_bear_leaf(const struct herb *herb, struct organ leaf, float length, float angle,
                    float droop)
{
    leaf.kind = ORGAN_LEAF;
    leaf.soft = herb->soft;
    leaf.radius = leaf_radius(&leaf, length);
    bool is_wheel = herb->soft->leaf.form == LEAF_PALMATE;
    if (is_wheel)
        length -= leaf.radius;
    leaf.bend = vec_step(leaf.at, herb_way(angle), length * 0.55f);
    leaf.tip = vec_step(leaf.bend, herb_way(angle + droop), length * 0.5f);
    leaf.bend.y = greater(leaf.bend.y, GROUND);
    leaf.tip.y = greater(leaf.tip.y, is_wheel ? leaf.radius * 0.7f : GROUND);

    /* A leaf that would leave the frame is foreshortened. */
    float edge = greater(herb->plant->extent.right - leaf.radius / 2, 0);
    leaf.bend.x = clamp(leaf.bend.x, -edge, edge);
    leaf.tip.x = clamp(leaf.tip.x, -edge, edge);

    /* The whole plant is lit from above and the left, as a crown is. */
    vec3 place = vec_scale(vec_sub(leaf.tip, herb->foot), 1 / herb->height);
    leaf.tone += 0.9f * (place.y - 0.3f) - 0.5f * place.x;
    plant_bear(herb->plant, leaf);
}

/* An icon's leaves stand up as a V, since level ones would be specks. */
static struct carriage root_carriage(const struct herb *herb)
{
    struct carriage carriage = herb->soft->root_leaves;
    float large = progress((float)herb->plant->size, ICON_SIZE, 2 * ICON_SIZE);
    carriage.length = mix(greater(carriage.length, ICON_LEAF_LENGTH), carriage.length, large);
    carriage.angle = mix(lesser(carriage.angle, ICON_LEAF_ANGLE), carriage.angle, large);
    carriage.droop = mix(lesser(carriage.droop, ICON_LEAF_DROOP), carriage.droop, large);
    return carriage;
}

void herb_bear_root_leaves(const struct herb *herb, bool behind)
{
    struct carriage carriage = root_carriage(herb);
    int all = herb_count(herb, carriage.count, 3);
    int count = behind ? (all - 1) / 2 : all - (all - 1) / 2;
    count += behind && all > 3 ? 2 : 0;
    float lean = random_lot(herb->plant->seed, FOR_TRUNK, herb->id) < 0.5f ? -1.0f : 1.0f;

    /* From the middle outward, so that the lower leaves lie over the upper. */
    for (int i = 0; i < lesser_int(count, all); i++) {
        uint32_t id = part_id(herb->id, SHOOTS_MAX + 2 * i + behind);
        struct random random = plant_random(herb->plant, FOR_TWIG, id);
        float out = ((float)i + random_between(&random, 0.6f, 1.2f)) / (float)count;
        out = behind ? out * 0.75f : mix(count > 2 ? 0.2f : 0.55f, 1, out);
        float side = (i + behind) % 2 ? lean : -lean;
        float length = carriage.length * herb->height * random_between(&random, 0.8f, 1);
        length *= mix(1.05f, 0.85f, out) * (side == lean || behind ? 1 : LESSER_SIDE);

        struct organ leaf = {
            .id = id,
            .at = vec_add(herb->foot, (vec3){side * out * herb->footing * 0.6f,
                                             behind ? 0 : GROUND * (1 - out), 0}),
            .rank = RANK_OF_ROOT,
            .tone = behind ? BEHIND_TONE : mix(-0.3f, 0.55f, out),
        };
        float droop = carriage.droop * random_between(&random, 0.5f, 1.3f);
        herb_bear_leaf(herb, leaf, length,
                       side * out * carriage.angle +
                           (behind ? -lean : lean) * SKEW * random_unit(&random),
                       side * out * droop);
    }
}

void herb_bear_stem_leaves(const struct herb *herb, const struct shoot *shoot, bool behind)
{
    const struct soft *soft = herb->soft;
    const struct carriage *carriage = &soft->stem_leaves;
    if (herb->plant->size <= ICON_SIZE && soft->root_leaves.count >= 2)
        return;
    float stature = screen_distance(shoot->foot, shoot->top) / herb->height;
    int count = herb_count(herb, carriage->count * lesser(stature + 0.15f, 1), 2);

    for (int i = 0; i < count; i++) {
        uint32_t id = part_id(shoot->id, i);
        struct random random = plant_random(herb->plant, FOR_TWIG, id);
        if (((i + (int)(shoot->id % 3)) % 3 == 0 && count > 2) != behind)
            continue;
        float level = (float)i - soft->leaf.paired * (float)(i % 2);
        float up =
            (level + 0.8f + (1 - soft->leaf.paired) * random_spread(&random, 0.4f)) / (float)count;
        float share = up * soft->leaf.reach;
        vec3 at = shoot_point(shoot, share);
        vec3 heading = vec_unit(vec_sub(shoot_point(shoot, share + 0.01f), at));

        float side = i % 2 ? -shoot->side : shoot->side;
        float angle = side * carriage->angle * random_between(&random, 0.55f, 1.35f);
        float droop = side * carriage->droop * random_between(&random, 0.5f, 1.3f);
        float length = herb_length(herb, carriage->length) * mix(1.05f, 0.7f, up);
        length *= random_between(&random, 0.8f, 1.15f);
        struct organ leaf = {
            .id = id, .at = at, .rank = shoot->rank, .tone = behind ? BEHIND_TONE : 0.15f};
        herb_bear_leaf(herb, leaf, length, angle + 45 * heading.x, droop);
    }
}
