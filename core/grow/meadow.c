/*
 * A meadow: rows of flowers among grass. Places are blue noise, so none crowd, and each
 * species holds a stretch of a band that winds through the rows, so they stand in drifts.
 */
#include "core/base/blue_noise.h"
#include "core/grow/herb.h"
#include "core/grow/methods.h"
#include "core/grow/strap.h"
#include "core/species/mix.h"

#define ROWS        3
#define ROW_DEPTH   0.03f
#define ROW_STATURE 0.23f /* by which each row is shorter than the one behind */

#define ROW_GAP    0.12f /* of the meadow's half width, as places are kept apart */
#define DRIFT_BLUR 0.05f /* of the band */

/* In a row of a 64 px meadow, for each unit of its width. */
#define FLOWERS_ACROSS 2.4f
#define BUNCHES_ACROSS 2.0f
#define SHADES_ACROSS  11.0f

#define BUNCHES_LEAST 3
#define SHADES_LEAST  12
#define BUNCH_WIDTH   0.5f
#define SHADE_SPLAY   14    /* degrees */
#define FLOWER_HEIGHT 0.92f /* of the grass in its row */

/* Flowers leave this much of the width free, half at each end, so that all stand in the grass. */
#define GRASS_MARGIN 0.8f

#define SHADE_TONE (-2.3f)
#define ROW_TONE   0.55f /* by which each row is lighter than the one behind */
#define HEAD_TONE  0.8f

/* A meadow sinks toward its ends, where `across` is -1 and 1. */
static float stature_at(float across)
{
    return 1 - 0.3f * square(square(across));
}

static int member_at(const struct mix *sown, float place)
{
    int member = 0;
    for (; member + 1 < sown->count && place >= sown->members[member].share; member++)
        place -= sown->members[member].share;
    return member;
}

static void sow_flowers(const struct herb *meadow, int row, struct blue_noise *places)
{
    struct plant *plant = meadow->plant;
    const struct mix *sown = plant->form->mix;
    int count = herb_count(meadow, FLOWERS_ACROSS * meadow->width, 2);
    float drift = random_lot(plant->seed, FOR_CROWN, 0) + 0.08f * (float)row;

    for (int i = 0; i < count; i++) {
        uint32_t id = part_id((uint32_t)row, i);
        struct random random = plant_random(plant, FOR_WHORL, id);
        float across = blue_noise_take(places, ROW_GAP * (float)row, &random);
        int bed =
            member_at(sown, fraction(drift + across / 2 + random_spread(&random, DRIFT_BLUR)));
        const struct member *member = &sown->members[bed];
        float height = FLOWER_HEIGHT * member->height * (1 - ROW_STATURE * (float)row);
        height *= random_between(&random, 0.85f, 1) * stature_at(across);

        float width = lesser(member->width * height, meadow->width / 2);
        herb_bear_flowering(&(struct herb){
            .plant = plant,
            .soft = &member->soft,
            .id = id,
            .foot = {across * (meadow->width - greater(width, GRASS_MARGIN)) / 2,
                     -ROW_DEPTH * (float)row, 0},
            .height = height,
            .width = width,
            .footing = width / 2,
            .bed = bed + 1,
        });
    }
}

/* Broad, dark blades stand behind all else, so that no sky shows through the foot of the grass. */
static void sow_shade(const struct herb *meadow)
{
    int count = herb_count(meadow, SHADES_ACROSS * meadow->width, SHADES_LEAST);
    float span = greater(meadow->width - 1.4f * BUNCH_WIDTH, BUNCH_WIDTH);
    for (int i = 0; i < count; i++) {
        struct random random = plant_random(meadow->plant, FOR_CLUMPS, (uint32_t)i);
        float across = (2 * (float)i + 1) / (float)count - 1;
        float length = meadow->soft->root_leaves.length * random_between(&random, 0.6f, 0.9f);
        struct organ blade = {
            .kind = ORGAN_STRAP,
            .soft = meadow->soft,
            .id = (uint32_t)i,
            .at = {across * span / 2, 0, 0},
            .radius = 0.7f * span / (float)count,
            .tone = SHADE_TONE,
            .rank = RANK_OF_ROOT,
            .shape = STRAP_BLADE,
        };
        strap_aim(&blade, length * square(stature_at(across)), SHADE_SPLAY * across,
                  random_spread(&random, 25));
        plant_bear(meadow->plant, blade);
    }
}

/* The flowers have taken every other ink, so a grass's head is a paler leaf. */
static void transplant(struct organ *organ, vec3 foot, float height, int row)
{
    vec3 scale = {sqrtf(height), height, 0};
    organ->at = vec_add(foot, vec_stretch(organ->at, scale));
    organ->bend = vec_add(foot, vec_stretch(organ->bend, scale));
    organ->tip = vec_add(foot, vec_stretch(organ->tip, scale));
    organ->tone += organ->ink == INK_LEAF ? ROW_TONE * (float)(row - 1) : HEAD_TONE;
    organ->ink = INK_LEAF;
    organ->group = 0;
}

static void sow_grass(const struct herb *meadow, int row)
{
    struct plant *plant = meadow->plant;
    int count = herb_count(meadow, BUNCHES_ACROSS * meadow->width, BUNCHES_LEAST) + row % 2;
    for (int i = 0; i < count; i++) {
        struct herb bunch = *meadow;
        bunch.id = part_id((uint32_t)row, -1 - i);
        bunch.width = BUNCH_WIDTH;
        struct random random = plant_random(plant, FOR_WHORL, bunch.id);
        float across = (2 * (float)i + 1 + random_spread(&random, 0.5f)) / (float)count - 1;
        vec3 foot = {across * (meadow->width - BUNCH_WIDTH) / 2, -ROW_DEPTH * (float)row, 0};
        float height = random_between(&random, 0.78f, 1) * stature_at(across);
        height *= 1 - ROW_STATURE * (float)row;

        int first = plant->organ_count;
        herb_bear_tussock(&bunch);
        for (int k = first; k < plant->organ_count; k++)
            transplant(&plant->organs[k], foot, height, row);
    }
}

bool grow_meadow(struct plant *plant, const struct envelope *envelope)
{
    (void)envelope;
    struct herb meadow = herb_alone(plant);
    struct blue_noise places = {0};
    sow_shade(&meadow);
    for (int row = 0; row < ROWS; row++) {
        sow_flowers(&meadow, row, &places);
        sow_grass(&meadow, row);
    }
    return true;
}
