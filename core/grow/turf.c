#include "core/grow/turf.h"

#include "core/grow/strap.h"

/* Fewer leaves would be only specks on the stem. */
#define LEAVES_LEAST 3

#define GRASS_FROM_SIZE 40

#define BLADES_MAX 7
#define MOSS_COUNT 3

/* In the plant's units. */
#define BLADE_RADIUS 0.014f
#define MOSS_RADIUS  0.085f
#define BEFORE_FOOT  0.012f

#define REAR_TONE (-0.5f)
#define MOSS_TONE (-0.3f)

enum part {
    PART_SIDE,
    PART_REAR,
    PART_FRONT,
    PART_MOSS,
};

static struct random random_for(const struct herb *herb, const struct organ *mushroom,
                                enum part part)
{
    return plant_random(herb->plant, FOR_LITTER, part_id(mushroom->id, (int)part));
}

/* The side, -1 or 1, of a mushroom's tall tuft. Its moss lies mostly on the other. */
static float grassy_side(const struct herb *herb, const struct organ *mushroom)
{
    struct random random = random_for(herb, mushroom, PART_SIDE);
    return random_sign(&random);
}

static float girth_of(const struct organ *mushroom)
{
    return mushroom->radius * lesser(mushroom->soft->stipe.girth / mushroom->soft->cap.radius, 1);
}

static int leaves_of(const struct herb *herb)
{
    int count = herb_count(herb, herb->soft->root_leaves.count, 0);
    return count < LEAVES_LEAST ? 0 : count;
}

void turf_bear_grass(const struct herb *herb, const struct organ *mushroom, bool behind)
{
    const struct carriage *carriage = &herb->soft->root_leaves;
    struct random random = random_for(herb, mushroom, behind ? PART_REAR : PART_FRONT);
    float plenty = random_between(&random, 0.6f, 1.3f) * (1 - mushroom->rank) * (behind ? 1 : 0.6f);
    int count = lesser_int((int)((float)leaves_of(herb) * plenty), BLADES_MAX);
    float side = grassy_side(herb, mushroom);
    float root = side * girth_of(mushroom) * (behind ? 1.15f : 0.7f);

    for (int i = 0; i < count && count > 1 && herb->plant->size >= GRASS_FROM_SIZE; i++) {
        float out = ((float)i + random_unit(&random)) / (float)count * 1.5f - 0.4f;
        float length =
            carriage->length * random_between(&random, 0.6f, 1.1f) * (behind ? 1.7f : 0.9f);
        struct organ blade = {
            .kind = ORGAN_STRAP,
            .soft = herb->soft,
            .id = part_id(mushroom->id + behind, i),
            .at = vec_add(mushroom->at,
                          (vec3){root + side * out * 0.05f, behind ? 0 : -BEFORE_FOOT, 0}),
            .radius = BLADE_RADIUS,
            .tone = (behind ? REAR_TONE : 0.2f) + random_spread(&random, 0.5f),
            .accent = 1,
            .rank = mushroom->rank,
            .shape = STRAP_BLADE,
        };
        strap_aim(&blade, length, side * out * carriage->angle * 0.8f,
                  side * out * carriage->droop * 2);
        plant_bear(herb->plant, blade);
    }
}

void turf_bear_moss(const struct herb *herb, const struct organ *mushroom)
{
    struct random random = random_for(herb, mushroom, PART_MOSS);
    float side = -grassy_side(herb, mushroom);
    int count = leaves_of(herb) > 0 ? round_int(MOSS_COUNT * (1 - mushroom->rank)) : 0;
    for (int i = 0; i < count; i++) {
        float radius = greater(herb_length(herb, MOSS_RADIUS), girth_of(mushroom) / 2);
        radius *= random_between(&random, 0.75f, 1.3f);
        radius *= 1 - 0.2f * (float)i;
        float out = girth_of(mushroom) + radius * random_between(&random, -0.1f, 0.5f);
        out *= 1 - 0.65f * (float)i;
        struct organ moss = {
            .kind = ORGAN_CUSHION,
            .soft = herb->soft,
            .id = part_id(mushroom->id, BLADES_MAX + i),
            .at = vec_add(mushroom->at, (vec3){side * out, BEFORE_FOOT * (1 - (float)i), 0}),
            .radius = radius,
            .rise = radius * 0.75f,
            .tone = MOSS_TONE,
            .accent = 1,
            .rank = mushroom->rank,
        };
        moss.bend = moss.tip = moss.at;
        plant_bear(herb->plant, moss);
    }
}
