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

#define FANNED_MOST 30.0f /* degrees */

/* Under this size, only a leafy stalk keeps any leaves, and fewer blades crowd the stalks. */
#define ICON_SIZE 28.0f

/* Degrees by which its outermost stalks lean at least, so that their heads stay apart. */
#define ICON_SPLAY 17.0f

#define LEAN_MOST 0.4f

#define REAR_TONE  (-0.75f)
#define FRONT_TONE 0.55f

/* The blades of the front row are this much shorter. */
#define FRONT_LENGTH 0.72f

/* The feet stand on a shallow ellipse, which reaches this far before the anchor. */
#define FOOT_DEPTH 0.04f

/* How far the bend of a blade is moved toward its tip. */
#define STIFFNESS 0.25f

/* In pixels. */
#define BLADE_RADIUS_LEAST 0.45f

/* Each sways by itself. */
enum row {
    ROW_REAR,
    ROW_MIDDLE,
    ROW_FRONT,
};

/* A small sprite fans out more widely, or its parts would run together. */
static float fanned(const struct herb *herb, float degrees)
{
    return greater(degrees, lesser(herb_length(herb, degrees) * herb_length(herb, 1), FANNED_MOST));
}

/* A large sprite is a finer drawing, and not a coarse one enlarged. */
static float fineness(const struct herb *herb)
{
    return lesser(square(herb_length(herb, 1)), 1);
}

/* The few thin blades of a small sprite would be lost in the shade. */
static float rear_tone(const struct herb *herb)
{
    return REAR_TONE * mix(0.2f, 1, progress((float)herb->plant->size, ICON_SIZE, 2 * ICON_SIZE));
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
static void bear_blade(const struct herb *herb, enum row row, int index, float out)
{
    const struct carriage *carriage = &herb->soft->root_leaves;
    uint32_t id = part_id(herb->id + row, index);
    struct random random = plant_random(herb->plant, FOR_TWIG, id);
    float length = carriage->length * random_between(&random, 0.72f, 1);
    length *= mix(1, 0.8f, square(out)) * (row == ROW_FRONT ? FRONT_LENGTH : 1);
    float droop = carriage->droop * random_between(&random, 0.3f, 1.3f);
    droop *= sign_of(out) * mix(0.35f, 1, fabsf(out));
    float angle = out * fanned(herb, carriage->angle) + random_spread(&random, 4);
    angle += lean_of(herb) * herb->soft->tussock.splay;

    float nearness =
        row == ROW_FRONT ? random_between(&random, 0.1f, 1) : random_between(&random, -0.3f, 0.6f);
    vec3 foot = {out * herb->soft->stalks.foot * herb->width / 2,
                 -FOOT_DEPTH * nearness * (1 - 0.5f * square(out)), 0};
    struct organ blade = blade_at(herb, foot, row);
    blade.id = id;
    blade.tone = (row == ROW_FRONT ? FRONT_TONE : rear_tone(herb)) - 0.45f * out;
    blade.tone += random_spread(&random, 0.6f);
    strap_aim(&blade, length, angle, droop);

    vec3 end = vec_sub(blade.tip, blade.bend);
    blade.bend = vec_mix(blade.at, blade.bend, 1 + STIFFNESS);
    blade.tip = vec_step(blade.bend, end, 1 - STIFFNESS);
    blade.tip.y = greater(blade.tip.y, 0);
    plant_bear(herb->plant, blade);
}

/* From the sides inward, so that the upright blades lie over the leaning ones. */
static void bear_blades(const struct herb *herb, enum row row)
{
    float thinning = lesser(sqrtf((float)herb->plant->size / ICON_SIZE), 1);
    float wanted = herb->soft->root_leaves.count * (herb->soft->panicle.length > 0 ? thinning : 1) /
                   fineness(herb);
    int all = clamp_int(herb_count(herb, wanted, BLADES_LEAST), 1, BLADES_MAX);
    int count = row == ROW_FRONT ? all * 2 / 5 : all - all * 2 / 5;
    struct random random = plant_random(herb->plant, FOR_CROWN, herb->id + row);
    float side = random_sign(&random);
    for (int i = 0; i < count; i++) {
        float inward = ((float)(i - i % 2) + random_between(&random, 0, 1.2f)) / (float)count;
        bear_blade(herb, row, i, (i % 2 ? side : -side) * (1 - inward));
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
    float parting = (float)herb->plant->size < ICON_SIZE ? ICON_SPLAY : 0;
    float angle = out * greater(soft->tussock.splay, parting) + lean_of(herb) * soft->tussock.splay;
    angle += random_spread(&random, 1.5f);

    struct organ stalk = {
        .kind = ORGAN_STRAP,
        .soft = soft,
        .id = id,
        .group = is_tall ? ROW_REAR : ROW_MIDDLE,
        .at = {out * soft->stalks.foot * herb->width / 2, is_tall ? 0 : -FOOT_DEPTH / 2,
               is_tall ? ROW_REAR : ROW_MIDDLE},
        .radius = soft->stalks.girth * fineness(herb),
        .tone = is_tall ? rear_tone(herb) : 0,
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
    if (herb->plant->size >= PAIRED_FROM_SIZE && soft->stalks.count >= 3)
        count =
            greater_int(count, soft->stalks.count >= 5 && soft->stalks.foot >= SHEAF_FOOT ? 3 : 2);

    bear_blades(herb, ROW_REAR);
    for (int i = 0; i < count && soft->panicle.length > 0; i++)
        bear_stalk(herb, i, count, downwind);
    bear_blades(herb, ROW_FRONT);
}

bool grow_tussock(struct plant *plant, const struct envelope *envelope)
{
    (void)envelope;
    struct herb herb = herb_alone(plant);
    herb_bear_tussock(&herb);
    return true;
}
