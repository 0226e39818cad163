/*
 * A meadow: rows of flowers among grass. Places are blue noise, so none crowd, and each
 * species holds a stretch of a band that winds through the rows, so they stand in drifts.
 */
#include "core/base/blue_noise.h"
#include "core/grow/herb.h"
#include "core/grow/methods.h"
#include "core/species/mix.h"

#define ROWS        3
#define ROW_DEPTH   0.03f
#define ROW_STATURE 0.23f /* by which each row is shorter than the one behind */

#define ROW_GAP    0.12f /* of the meadow's half width, as places are kept apart */
#define DRIFT_BLUR 0.11f /* of the band */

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
    int count = herb_count(meadow, meadow->soft->stalks.count, 5);
    float drift = random_lot(plant->seed, FOR_CROWN, 0) + 0.3f * (float)row;

    for (int i = 0; i < count; i++) {
        uint32_t id = part_id((uint32_t)row, i);
        struct random random = plant_random(plant, FOR_WHORL, id);
        float across = blue_noise_take(places, ROW_GAP * (float)row, &random);
        int bed =
            member_at(sown, fraction(drift + across / 2 + random_spread(&random, DRIFT_BLUR)));
        const struct member *member = &sown->members[bed];
        float height = member->height * (1 - ROW_STATURE * (float)row);
        height *= random_between(&random, 0.85f, 1) * (1 - 0.25f * square(square(across)));

        float width = lesser(member->width * height, meadow->width / 2);
        herb_bear_flowering(&(struct herb){
            .plant = plant,
            .soft = &member->soft,
            .id = id,
            .foot = {across * (meadow->width - width) / 2, -ROW_DEPTH * (float)row, 0},
            .height = height,
            .width = width,
            .bed = bed + 1,
        });
    }
}

static void sow_grass(const struct herb *meadow, int row, struct blue_noise *places)
{
    int count = herb_count(meadow, meadow->soft->stalks.count * 0.85f, 7);
    for (int i = 0; i < count; i++) {
        struct herb tuft = *meadow;
        tuft.id = part_id((uint32_t)row, -1 - i);
        struct random random = plant_random(meadow->plant, FOR_WHORL, tuft.id);
        float across = blue_noise_take(places, ROW_GAP * (float)row, &random);
        tuft.foot = (vec3){across * meadow->width * 0.45f, -ROW_DEPTH * (float)row * 0.8f, 0};
        tuft.height = random_between(&random, 0.8f, 1) * (1 - ROW_STATURE * 1.1f * (float)row);
        tuft.height *= 1 - 0.35f * square(square(across));
        tuft.width = 0.4f;
        if (row < ROWS)
            herb_bear_root_leaves(&tuft, true);
        if (row > 0)
            herb_bear_root_leaves(&tuft, false);
    }
}

bool grow_meadow(struct plant *plant, const struct envelope *envelope)
{
    (void)envelope;
    struct herb meadow = herb_alone(plant);
    struct blue_noise tufts = {0};
    struct blue_noise flowers = {0};
    for (int row = 0; row < ROWS; row++) {
        sow_grass(&meadow, row, &tufts);
        sow_flowers(&meadow, row, &flowers);
    }
    sow_grass(&meadow, ROWS, &tufts);
    return true;
}
