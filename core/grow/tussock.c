/* The grass builder: a fan of blades, and stalks that bear leaves and a seed head. */
#include "core/grow/herb.h"
#include "core/grow/methods.h"
#include "core/grow/panicle.h"
#include "core/grow/strap.h"

#define BLADES_MAX   120
#define BLADES_LEAST 6

/* From this size, a grass of several stalks keeps at least two, and a sheaf of many three. */
#define PAIRED_FROM_SIZE 14
#define SHEAF_FOOT       0.4f

/* Between these sizes, a tuft changes from an icon to its own form. */
#define SMALLEST_SIZE 20
#define FULL_SIZE     64

/* An icon's blades: their length if that is not far over the species', and degrees of lean. */
#define SMALL_LENGTH       0.72f
#define SMALL_STRETCH_MOST 1.35f
#define SMALL_ANGLE_LEAST  16.0f
#define SMALL_ANGLE_MOST   24.0f
#define SMALL_DROOP_MOST   40.0f
#define SMALL_FOOT         0.2f /* half the width on which they stand */

/* Under this size, only a leafy stalk keeps any leaves. */
#define ICON_SIZE 28.0f

/* Degrees by which its outermost stalks lean at least, so that their heads stay apart. */
#define ICON_SPLAY 17.0f

#define LEAN_MOST 0.4f

/* Blades arch over on the side to which a tuft leans, and are short and stiff on the other. */
#define LEE_DROOP      0.6f
#define WINDWARD_SHORT 0.28f

/* From this size a tiller stands on the stiff side, this far from the foot of any but a sheaf. */
#define TILLERED_SIZE 40
#define TILLER_GAP    0.04f
#define TILLER_FOOT   0.25f /* relative to the tuft's */

#define REAR_STALK_TONE (-0.75f)

/* The feet stand on a shallow ellipse, which reaches this far before the anchor. */
#define FOOT_DEPTH 0.04f

/* How far the bend of a blade is moved toward its tip. */
#define STIFFNESS 0.25f

/* In pixels. */
#define BLADE_RADIUS_LEAST 0.85f

/* Each sways by itself. */
enum row {
    ROW_REAR,
    ROW_MIDDLE,
    ROW_FRONT,
};

enum tier_name {
    TIER_HEART,
    TIER_TALL,
    TIER_MIDDLE,
    TIER_SHORT,
    TIER_TILLER,
};

/* Blades stand in tiers, each lighter than the last, so that lit tips show against dark feet. */
static const struct tier {
    enum row row;
    float share; /* of the blades */
    int least;
    float length; /* this and the next two are relative to the species' */
    float breadth;
    float droop;
    float nearness;
    float tone;
    float aside; /* 1 if it stands beside the tuft, as a small one of its own */
} TIERS[] = {
    [TIER_HEART] = {ROW_REAR, .share = 0.22f, .least = 4, .length = 0.72f, .breadth = 1.7f,
                    .droop = 0.4f, .tone = -2.2f},
    [TIER_TALL] = {ROW_REAR, .share = 0.42f, .least = 4, .length = 1, .breadth = 1, .droop = 1,
                   .nearness = 0.1f, .tone = -0.95f},
    [TIER_MIDDLE] = {ROW_FRONT, .share = 0.28f, .least = 3, .length = 0.76f, .breadth = 1,
                     .droop = 1, .nearness = 0.5f, .tone = 0.05f},
    [TIER_SHORT] = {ROW_FRONT, .share = 0.18f, .least = 2, .length = 0.48f, .breadth = 1,
                    .droop = 0.9f, .nearness = 0.85f, .tone = 0.4f},
    [TIER_TILLER] = {ROW_FRONT, .share = 0.14f, .least = 3, .length = 0.42f, .breadth = 1,
                     .droop = 1.2f, .nearness = 0.6f, .tone = 0.1f, .aside = 1},
};

static bool is_sheaf(const struct herb *herb)
{
    return herb->soft->stalks.foot >= SHEAF_FOOT;
}

/* The stalks of a small sheaf stand further apart, where those of a tuft lean apart. */
static float footing_of(const struct herb *herb)
{
    float footing = herb->soft->stalks.foot * herb->width / 2;
    if (!is_sheaf(herb) || herb->plant->form->mix)
        return footing;
    return footing * greater(sqrtf(herb_length(herb, 1)), 1);
}

static float smallness(const struct herb *herb)
{
    return 1 - progress((float)herb->plant->size, SMALLEST_SIZE, FULL_SIZE);
}

/* A small tuft is taller and more upright, since a slanting blade breaks up into specks. */
static struct carriage carriage_of(const struct herb *herb)
{
    struct carriage carriage = herb->soft->root_leaves;
    float small = herb->plant->form->mix || is_sheaf(herb) ? 0 : smallness(herb);
    carriage.length =
        mix(carriage.length,
            clamp(SMALL_LENGTH, carriage.length, SMALL_STRETCH_MOST * carriage.length), small);
    carriage.angle =
        mix(carriage.angle, clamp(carriage.angle, SMALL_ANGLE_LEAST, SMALL_ANGLE_MOST), small);
    carriage.droop = mix(carriage.droop, lesser(carriage.droop, SMALL_DROOP_MOST), small);
    return carriage;
}

/* A large sprite is a finer drawing, and not a coarse one enlarged. */
static float fineness(const struct herb *herb)
{
    return lesser(square(herb_length(herb, 1)), 1);
}

/* Of the whole tuft, as a share of its splay. */
static float lean_of(const struct herb *herb)
{
    return mix(-LEAN_MOST, LEAN_MOST, random_lot(herb->plant->seed, FOR_TRUNK, herb->id + 2));
}

static struct organ blade_at(const struct herb *herb, vec3 foot, enum row row)
{
    const struct soft *soft = herb->soft;
    float radius = herb_length(herb, soft->tussock.blade) * fineness(herb) / 2;
    return (struct organ){
        .kind = ORGAN_STRAP,
        .soft = soft,
        .group = (int)row,
        .at = {foot.x, foot.y, (float)row},
        .radius = greater(radius, plant_pixels(herb->plant, BLADE_RADIUS_LEAST)),
        .rank = RANK_OF_ROOT,
        .shape = STRAP_BLADE,
    };
}

/* `out` runs from -1, leaning far left, to 1. */
static void bear_blade(const struct herb *herb, const struct tier *tier, struct carriage carriage,
                       int index, float out)
{
    uint32_t id = part_id(herb->id + (uint32_t)(tier - TIERS), index);
    struct random random = plant_random(herb->plant, FOR_TWIG, id);
    float length = carriage.length * random_between(&random, 0.75f, 1);
    length *= mix(1, 0.8f, square(out)) * tier->length;
    float droop = carriage.droop * tier->droop * random_between(&random, 0.3f, 1.3f);
    droop *= sign_of(out) * mix(0.35f, 1, fabsf(out));
    float lee = sign_of(lean_of(herb));
    length *= 1 - WINDWARD_SHORT * greater(-lee * out, 0);
    droop *= 1 + LEE_DROOP * lee * out;
    float angle = out * carriage.angle + random_spread(&random, 4);
    angle += lean_of(herb) * herb->soft->tussock.splay;

    float nearness = tier->nearness + random_spread(&random, 0.25f);
    float spread = greater(herb->soft->stalks.foot * herb->width / 2, SMALL_FOOT * smallness(herb));
    vec3 foot = {out * spread, -FOOT_DEPTH * nearness * (1 - 0.5f * square(out)), 0};
    foot.x = mix(foot.x, TILLER_FOOT * foot.x - lee * (spread + TILLER_GAP), tier->aside);
    struct organ blade = blade_at(herb, foot, tier->row);
    blade.id = id;
    blade.radius *= tier->breadth;
    blade.tone = tier->tone - 0.45f * out + random_spread(&random, 0.45f);
    strap_aim(&blade, length, angle, droop);

    vec3 end = vec_sub(blade.tip, blade.bend);
    blade.bend = vec_mix(blade.at, blade.bend, 1 + STIFFNESS);
    blade.tip = vec_step(blade.bend, end, 1 - STIFFNESS);
    blade.tip.y = greater(blade.tip.y, 0);
    plant_bear(herb->plant, blade);
}

/* From the sides inward, so that the upright blades lie over the leaning ones. */
static void bear_blades(const struct herb *herb, const struct tier *tier)
{
    float wanted = herb->soft->root_leaves.count / fineness(herb);
    int all = clamp_int(herb_count(herb, wanted, BLADES_LEAST), 1, BLADES_MAX);
    int count = greater_int(round_int((float)all * tier->share), lesser_int(all, tier->least));
    struct random random =
        plant_random(herb->plant, FOR_CROWN, herb->id + (uint32_t)(tier - TIERS));
    float side = random_sign(&random);
    struct carriage carriage = carriage_of(herb);
    for (int i = 0; i < count; i++) {
        float inward = ((float)(i - i % 2) + random_between(&random, 0.2f, 1.2f)) / (float)count;
        bear_blade(herb, tier, carriage, i, (i % 2 ? side : -side) * (1 - inward));
    }
}

static void bear_stalk_leaves(const struct herb *herb, const struct organ *stalk, float downwind)
{
    const struct soft *soft = herb->soft;
    const struct carriage *carriage = &soft->stem_leaves;
    if ((float)herb->plant->size < ICON_SIZE && carriage->count <= 2)
        return;
    int count = herb_count(herb, carriage->count, 1);
    struct random random = plant_random(herb->plant, FOR_TWIG, stalk->id);
    float side = random_sign(&random);
    for (int i = 0; i < count; i++) {
        float up = ((float)i + random_between(&random, 0.7f, 1.3f)) / (float)count;
        vec3 foot = vec_curve(stalk->at, stalk->bend, stalk->tip, lesser(up * soft->leaf.reach, 1));
        float way = random_chance(&random, soft->tussock.stream) ? downwind : side;
        float angle = carriage->angle * random_between(&random, 0.8f, 1.2f);
        float droop = carriage->droop * random_between(&random, 0.4f, 1.3f);

        struct organ leaf = blade_at(herb, foot, (enum row)stalk->group);
        leaf.id = part_id(stalk->id, i);
        leaf.rank = stalk->rank;
        leaf.tone = stalk->tone + 0.5f * up;
        strap_aim(&leaf, herb_length(herb, carriage->length), way * angle, way * droop);
        plant_bear(herb->plant, leaf);
        side = -side;
    }
}

/* Stalks stand side by side, tall and short by turns, so that their heads keep clear. */
static void bear_stalk(const struct herb *herb, int index, int count, float downwind)
{
    const struct soft *soft = herb->soft;
    uint32_t id = part_id(herb->id + SHOOTS_MAX, index);
    struct random random = plant_random(herb->plant, FOR_LIMB, id);
    float out = (2 * (float)index + 1 + random_spread(&random, 0.45f)) / (float)count - 1;
    out *= random_lot(herb->plant->seed, FOR_TRUNK, herb->id + 1) < 0.5f ? -1 : 1;
    bool is_tall = (index + count / 2) % 2 == 0;
    float shortness = random_between(&random, 0, 0.4f) + (is_tall ? 0 : 0.6f);
    float height = mix(1, soft->stalks.low, index == count / 2 ? 0 : shortness);
    height *= 1 - soft->stalks.dome * square(out);

    float side = random_chance(&random, soft->tussock.stream) ? downwind : sign_of(out);
    float head = herb_length(herb, soft->panicle.length);
    float length = greater(height - head, height / 3);
    float nod = side * soft->tussock.nod * random_between(&random, 0.4f, 1);
    bool is_icon = (float)herb->plant->size < ICON_SIZE;
    float parting = is_icon && !is_sheaf(herb) ? ICON_SPLAY : 0;
    float angle = out * greater(soft->tussock.splay, parting) + lean_of(herb) * soft->tussock.splay;
    angle += random_spread(&random, 1.5f);

    struct organ stalk = {
        .kind = ORGAN_STRAP,
        .soft = soft,
        .id = id,
        .group = is_tall ? ROW_REAR : ROW_MIDDLE,
        .at = {out * footing_of(herb), is_tall ? 0 : -FOOT_DEPTH / 2,
               is_tall ? ROW_REAR : ROW_MIDDLE},
        .radius = soft->stalks.girth * fineness(herb),
        .tone = is_tall ? REAR_STALK_TONE : 0,
        .rank = index == count / 2 ? 0 : random_unit(&random),
        .shape = STRAP_STEM,
        .ink = soft->inks.flesh.given ? INK_FLESH : INK_LEAF,
    };
    strap_aim(&stalk, length, angle, nod / 3);
    plant_bear(herb->plant, stalk);
    bear_stalk_leaves(herb, &stalk, downwind);
    panicle_bear(herb, &stalk, angle + nod / 3, nod);
}

void herb_bear_tussock(const struct herb *herb)
{
    const struct soft *soft = herb->soft;
    struct random random = plant_random(herb->plant, FOR_TRUNK, herb->id);
    float downwind = random_chance(&random, 0.75f) ? 1.0f : -1.0f;
    float plenty = random_between(&random, 0.85f, 1.2f);
    int count = lesser_int(herb_count(herb, soft->stalks.count * plenty, 1), SHOOTS_MAX);
    bool is_alone = !herb->plant->form->mix;
    if (herb->plant->size >= PAIRED_FROM_SIZE && soft->stalks.count >= 3)
        count = greater_int(count, soft->stalks.count >= 5 && is_sheaf(herb) ? 3 : 2);

    /* A meadow has one heart for all its tufts. A small sheaf is open, to show its stalks. */
    bool is_open = is_alone && is_sheaf(herb) && herb->plant->size < TILLERED_SIZE;
    if (is_alone && !is_open)
        bear_blades(herb, &TIERS[TIER_HEART]);
    bear_blades(herb, &TIERS[TIER_TALL]);
    for (int i = 0; i < count && soft->panicle.length > 0; i++)
        bear_stalk(herb, i, count, downwind);
    bear_blades(herb, &TIERS[TIER_MIDDLE]);
    if (!is_open)
        bear_blades(herb, &TIERS[TIER_SHORT]);
    if (is_alone && !is_sheaf(herb) && herb->plant->size >= TILLERED_SIZE)
        bear_blades(herb, &TIERS[TIER_TILLER]);
}

bool grow_tussock(struct plant *plant, const struct envelope *envelope)
{
    (void)envelope;
    struct herb herb = herb_alone(plant);
    herb_bear_tussock(&herb);
    return true;
}
