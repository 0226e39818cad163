#include "core/grow/turf.h"

#include "core/grow/strap.h"

#define MOSS_FROM_SIZE  24
#define GRASS_FROM_SIZE 40

#define BLADES_MAX 7
#define MOSS_COUNT 3

/* In the plant's units. */
#define BLADE_RADIUS 0.019f
#define MOSS_RADIUS  0.085f
#define BEFORE_FOOT  0.012f

/* Relative to a cushion of moss. */
#define BED_LEAST    0.8f
#define BED_MOST     1.7f
#define SPRIG_HEIGHT 1.5f

#define SPRIG_PITCH 0.22f /* between its blades, in its height */
#define SPRIG_SPLAY 22.0f /* degrees */

#define SPRIG_TONE 0.3f
#define REAR_TONE  (-0.5f)
#define BED_TONE   (-0.9f)
#define MOSS_TONE  0.1f

enum part {
    PART_LEFT,
    PART_RIGHT,
    PART_MOSS,
    PART_BED,
};

static struct random random_for(const struct herb *herb, const struct organ *mushroom,
                                enum part part)
{
    return plant_random(herb->plant, FOR_LITTER, part_id(mushroom->id, (int)part));
}

float turf_girth(const struct organ *mushroom)
{
    return mushroom->radius * lesser(mushroom->soft->stipe.girth / mushroom->soft->cap.radius, 1);
}

static bool has_turf(const struct herb *herb)
{
    return herb->soft->root_leaves.count > 0 && herb->plant->size >= MOSS_FROM_SIZE;
}

/* The mushroom whose foot is furthest to one side, -1 or 1. */
static const struct organ *outermost(const struct organ *troop, int count, float side)
{
    const struct organ *found = troop;
    for (int i = 1; i < count; i++) {
        if (side * troop[i].at.x > side * found->at.x)
            found = &troop[i];
    }
    return found;
}

static struct organ blade_of(const struct herb *herb, const struct organ *mushroom, uint32_t id)
{
    return (struct organ){
        .kind = ORGAN_STRAP,
        .soft = herb->soft,
        .id = id,
        .radius = BLADE_RADIUS,
        .accent = 1,
        .rank = mushroom->rank,
        .shape = STRAP_BLADE,
    };
}

/* Each blade starts further out and leans more than the last, so that no two cross. */
static void bear_tuft(const struct herb *herb, const struct organ *mushroom, float side)
{
    const struct carriage *carriage = &herb->soft->root_leaves;
    struct random random = random_for(herb, mushroom, side < 0 ? PART_LEFT : PART_RIGHT);
    float plenty = random_between(&random, 0.2f, 1.1f);
    int count = lesser_int(herb_count(herb, carriage->count * plenty, 0), BLADES_MAX);
    float tallest = carriage->length * random_between(&random, 1.4f, 2.2f);
    for (int i = 0; i < count && count > 1; i++) {
        float out = ((float)i + random_between(&random, 0.2f, 0.6f)) / (float)count;
        struct organ blade = blade_of(herb, mushroom, part_id(mushroom->id + (side < 0), i));
        blade.at.x = mushroom->at.x + side * (turf_girth(mushroom) + mix(0.01f, 0.13f, out));
        blade.tone = i % 2 ? 0.2f : REAR_TONE;
        float length = tallest * mix(1, 0.5f, out) * random_between(&random, 0.8f, 1.1f);
        strap_aim(&blade, length, side * out * carriage->angle, side * out * carriage->droop * 2);
        plant_bear(herb->plant, blade);
    }
}

static void bear_cushion(const struct herb *herb, const struct organ *mushroom, vec3 at,
                         float radius, float tone)
{
    struct organ moss = {
        .kind = ORGAN_CUSHION,
        .soft = herb->soft,
        .id = part_id(mushroom->id, BLADES_MAX + herb->plant->organ_count),
        .at = at,
        .radius = radius,
        .rise = radius * 0.75f,
        .tone = tone,
        .accent = 1,
        .rank = mushroom->rank,
    };
    moss.bend = moss.tip = moss.at;
    plant_bear(herb->plant, moss);
}

/* A few short blades that spread from one point. */
static void bear_sprig(const struct herb *herb, const struct organ *mushroom, vec3 at, float height,
                       float tone)
{
    static const float LEANS[] = {-1, 1, 0};
    uint32_t id = part_id(mushroom->id, BLADES_MAX + herb->plant->organ_count);
    struct random random = plant_random(herb->plant, FOR_LITTER, id);
    for (int i = 0; i < (int)COUNT_OF(LEANS); i++) {
        float lean = LEANS[i] + random_spread(&random, 0.5f);
        struct organ blade = blade_of(herb, mushroom, part_id(id, i));
        blade.at = (vec3){at.x + LEANS[i] * SPRIG_PITCH * height, at.y, 0};
        blade.tone = tone - 0.4f * lean;
        float length = height * random_between(&random, 0.65f, 1.2f);
        strap_aim(&blade, length, SPRIG_SPLAY * lean, SPRIG_SPLAY * lean);
        plant_bear(herb->plant, blade);
    }
}

/* One patch of the ground, which is grass or moss by lot. */
static void bear_patch(const struct herb *herb, const struct organ *mushroom, vec3 at, float radius,
                       float tone)
{
    float lot = random_lot(herb->plant->seed, FOR_LITTER, (uint32_t)herb->plant->organ_count);
    if (lot < herb->soft->turf.grass)
        bear_sprig(herb, mushroom, at, radius * SPRIG_HEIGHT, tone + SPRIG_TONE);
    else
        bear_cushion(herb, mushroom, at, radius, tone);
}

/* It heaps up on one side of the troop, and thins out toward the other. */
static void bear_bed(const struct herb *herb, const struct organ *mushroom, float from, float to)
{
    struct random random = random_for(herb, mushroom, PART_BED);
    float radius = herb_length(herb, MOSS_RADIUS);
    float heaped = random_sign(&random);
    int count = 1 + (int)((to - from) / radius);
    for (int i = 0; i <= count; i++) {
        float share = (float)i / (float)count;
        float bulk = mix(BED_LEAST, BED_MOST, square(heaped < 0 ? 1 - share : share));
        bulk *= random_between(&random, 0.8f, 1.25f);
        bear_patch(herb, mushroom, (vec3){mix(from, to, share), 0, 0}, radius * bulk, BED_TONE);
    }
}

void turf_bear_rear(const struct herb *herb, const struct organ *troop, int count)
{
    if (!has_turf(herb))
        return;
    const struct organ *left = outermost(troop, count, -1);
    const struct organ *right = outermost(troop, count, 1);

    /* Moss has a tuft of grass at one end alone. */
    float side = random_lot(herb->plant->seed, FOR_LITTER, troop->id) < 0.5f ? -1.0f : 1.0f;
    if (herb->plant->size >= GRASS_FROM_SIZE) {
        bear_tuft(herb, side < 0 ? left : right, side);
        if (herb->soft->turf.grass >= 0.5f)
            bear_tuft(herb, side < 0 ? right : left, -side);
    }
    bear_bed(herb, troop, left->at.x - turf_girth(left), right->at.x + turf_girth(right));
}

void turf_bear_front(const struct herb *herb, const struct organ *troop, int count)
{
    for (const struct organ *mushroom = troop; has_turf(herb) && mushroom < troop + count;
         mushroom++) {
        struct random random = random_for(herb, mushroom, PART_MOSS);
        float side = random_sign(&random);
        int cushions = round_int(MOSS_COUNT * (1 - mushroom->rank));
        for (int i = 0; i < cushions; i++) {
            float radius = greater(herb_length(herb, MOSS_RADIUS), turf_girth(mushroom) / 2);
            radius *= random_between(&random, 0.75f, 1.2f) * (1 - 0.2f * (float)i);
            float out = turf_girth(mushroom) + radius * random_between(&random, -0.1f, 0.5f);
            vec3 offset = {side * out * (1 - 0.85f * (float)i), -BEFORE_FOOT * (float)i, 0};
            bear_patch(herb, mushroom, vec_add(mushroom->at, offset), radius, MOSS_TONE);
        }
    }
}
