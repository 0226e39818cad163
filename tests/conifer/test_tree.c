/* Whole conifers: their tops, their twigs and their snow. */
#include <string.h>

#include "core/species/fields.h"
#include "tests/conifer/fixture.h"
#include "tests/conifer/suites.h"
#include "tests/core/picture.h"

#define SEEDS 8

#define MID_LEAF_INK 10 /* by the table of indices in the manual */

static struct specimen specimen;

static void tear_down(void)
{
    specimen_close(&specimen);
}

static int count_organs(const struct plant *plant, enum organ_kind kind)
{
    int count = 0;
    for (int i = 0; i < plant->organ_count; i++)
        count += plant->organs[i].kind == kind;
    return count;
}

START_TEST(fans_add_boughs_to_a_tier)
{
    specimen_open(&specimen, "fir", 128, COPPICE_MATURE);
    specimen.form->whorls.fans = 1;
    int fanned = count_organs(specimen_grow(&specimen, 0), ORGAN_BOUGH);
    specimen.form->whorls.fans = 0;
    ck_assert_int_gt(fanned, count_organs(specimen_grow(&specimen, 0), ORGAN_BOUGH));
}
END_TEST

/* Its tip lies 0.8 of its length to one side, and 0.45 of it below the top. */
START_TEST(hemlock_nods)
{
    specimen_open(&specimen, "western-hemlock", 96, COPPICE_MATURE);
    const struct plant *plant = specimen_grow(&specimen, (uint64_t)_i);
    const struct organ *leader = &plant->organs[plant->organ_count - 1];
    float length = specimen.form->whorls.nod;
    ck_assert_float_eq_tol(fabsf(leader->tip.x - leader->at.x) / length, 0.8f, 0.2f);
    ck_assert_float_eq_tol((1 - leader->tip.y) / length, 0.45f, 0.1f);
}
END_TEST

static const struct node *highest_node(const struct plant *plant)
{
    const struct node *highest = plant->nodes;
    for (int i = 1; i < plant->node_count; i++)
        highest = plant->nodes[i].at.y > highest->at.y ? &plant->nodes[i] : highest;
    return highest;
}

static const struct {
    const char *id;
    float chance;
} SPIKES[] = {{"western-redcedar", 0.7f}, {"douglas-fir", 0.15f}, {"spruce", 0}};

START_TEST(old_tops_die_by_chance)
{
    const int trees = 400;
    specimen_open(&specimen, SPIKES[_i].id, 48, COPPICE_OLD);
    specimen.form->whorls.leaders = 0;
    int dead = 0;
    for (int seed = 0; seed < trees; seed++)
        dead += highest_node(specimen_grow(&specimen, (uint64_t)seed))->dead;
    ck_assert_float_eq_tol((float)dead / (float)trees, SPIKES[_i].chance, 0.06f);
}
END_TEST

START_TEST(old_redcedar_raises_a_candelabra)
{
    specimen_open(&specimen, "western-redcedar", 64, COPPICE_OLD);
    const struct plant *plant = specimen_grow(&specimen, (uint64_t)_i);
    int leaders = 0;
    int dead = 0;
    for (int i = 1; i < plant->node_count; i++) {
        const struct node *node = &plant->nodes[i];
        if (node->children == 0 && node->at.y > 0.8f && plant_heading(plant, i).y > 0.9f) {
            leaders++;
            dead += node->dead;
        }
    }
    ck_assert_int_ge(leaders, 1 + 2);
    ck_assert_int_le(leaders, 1 + 4);
    ck_assert_int_gt(dead, 0);
}
END_TEST

START_TEST(small_leaders_are_green_to_the_tip)
{
    specimen_open(&specimen, "western-redcedar", 44, COPPICE_MATURE);
    specimen.form->whorls.leaders = 0;
    int boughs = count_organs(specimen_grow(&specimen, (uint64_t)_i), ORGAN_BOUGH);
    specimen.form->whorls.leaders = 2;
    const struct plant *plant = specimen_grow(&specimen, (uint64_t)_i);
    ck_assert_int_eq(count_organs(plant, ORGAN_BOUGH), boughs + 2);
    for (int i = 0; i < plant->node_count; i++)
        ck_assert(!plant->nodes[i].dead);
}
END_TEST

START_TEST(bare_larch_is_combed_with_twigs)
{
    specimen_open(&specimen, "larch", 96, COPPICE_MATURE);
    int leafy = specimen_grow(&specimen, (uint64_t)_i)->node_count;
    specimen.subject.season = COPPICE_WINTER;
    const struct plant *plant = specimen_grow(&specimen, (uint64_t)_i);
    ck_assert_int_eq(count_organs(plant, ORGAN_BOUGH), 0);
    ck_assert_int_gt(plant->node_count, 2 * leafy);
}
END_TEST

/* In front of the stem, each band of the crown shows both snow and needles. */
START_TEST(snow_lies_on_every_tier)
{
    const int size = 96;
    const int band = 12;
    coppice_subject subject = subject_named(_i % 2 ? "spruce" : "fir", size, (uint64_t)_i);
    subject.season = COPPICE_WINTER;
    struct picture picture = picture_draw(&subject, AT_REST);
    for (int top = -size + 6; top < -2 * band; top += band) {
        int counts[ROLE_COUNT] = {0};
        for (int y = top; y < top + band; y++) {
            for (int x = -4; x < 4; x++)
                counts[ink_role(picture_at(&picture, x, y))]++;
        }
        ck_assert_int_gt(counts[ROLE_SNOW], 0);
        ck_assert_int_gt(counts[ROLE_LEAF], 0);
    }
    picture_free(&picture);
}
END_TEST

static const char *const PLUMED[] = {"spruce", "fir", "subalpine-fir", "western-redcedar"};

/* Down the middle of the crown, rows of lit needles take turns with rows of shadow. */
START_TEST(plumes_make_lit_tiers_over_shadow)
{
    const int size = 96;
    const int half = 5;
    coppice_subject subject = subject_named(PLUMED[_i % COUNT(PLUMED)], size, (uint64_t)_i);
    struct picture picture = picture_draw(&subject, AT_REST);
    int tiers = 0;
    bool was_lit = false;
    for (int y = -size; y < 0; y++) {
        int lit = 0;
        for (int x = -half; x < half; x++) {
            uint8_t ink = picture_at(&picture, x, y);
            lit += ink_role(ink) == ROLE_LEAF && ink >= MID_LEAF_INK;
        }
        tiers += !was_lit && lit >= half - 1;
        was_lit = was_lit ? lit > 1 : lit >= half - 1;
    }
    ck_assert_int_ge(tiers, 5);
    picture_free(&picture);
}
END_TEST

START_TEST(plumed_tiers_keep_their_distance)
{
    const int size = 100;
    specimen_open(&specimen, "spruce", size, COPPICE_MATURE);
    specimen.form->whorls.count = 20;
    const struct plant *plant = specimen_grow(&specimen, (uint64_t)_i);
    int layers = plant_new_group(plant);
    ck_assert_int_ge(layers, 6);
    ck_assert_int_le(layers, size / 10);
}
END_TEST

START_TEST(bare_larch_keeps_its_leader)
{
    specimen_open(&specimen, "larch", 96, COPPICE_MATURE);
    specimen.subject.season = COPPICE_WINTER;
    const struct node *top = highest_node(specimen_grow(&specimen, (uint64_t)_i));
    ck_assert_int_eq(top->wood, WOOD_TWIG);
    ck_assert_float_gt(top->at.y, 0.98f);
    ck_assert_float_lt(fabsf(top->at.x), 0.05f);
}
END_TEST

/* Seen from below, each point of the lowest tier hangs past the columns beside it. */
START_TEST(small_spruce_has_a_ragged_hem)
{
    const int size = 32;
    coppice_subject subject = subject_named("spruce", size, (uint64_t)_i);
    struct picture picture = picture_draw(&subject, AT_REST);
    int steps = 0;
    int last_hem = 0;
    for (int x = -size / 4; x <= size / 4; x++) {
        int hem = 0;
        while (hem > -size && ink_role(picture_at(&picture, x, hem)) != ROLE_LEAF)
            hem--;
        steps += x > -size / 4 && hem != last_hem;
        last_hem = hem;
    }
    ck_assert_int_ge(steps, 4);
    ck_assert_int_eq(ink_role(picture_at(&picture, 0, -2)), ROLE_BARK);
    picture_free(&picture);
}
END_TEST

/* A random corner of the ranges, with some fields left as the species has them. */
static void push_to_extremes(struct form *form, struct random *random)
{
    for (const struct field *field = FORM_FIELDS; field->name; field++) {
        if (field->type != FIELD_NUMBER || random_chance(random, 0.3f))
            continue;
        float value = random_chance(random, 0.5f) ? field->least : field->most;
        memcpy((char *)form + field->offset, &value, sizeof value);
    }
    for (int i = 0; i < form->crown.profile.count; i++)
        form->crown.profile.values[i] *= (float)random_below(random, 2);
}

START_TEST(extreme_fields_still_draw)
{
    static const int SIZES[] = {8, 20, 40, 96, 256};
    static const char *const IDS[] = {"cedar-of-lebanon", "spruce", "araucaria", "spruce"};
    struct random random = {(uint64_t)_i};
    for (int i = 0; i < 40; i++) {
        const char *id = IDS[i % COUNT(IDS)];
        specimen_open(&specimen, id, SIZES[i % COUNT(SIZES)], COPPICE_MATURE);
        push_to_extremes(specimen.form, &random);
        specimen.subject.decay = random_below(&random, 3);
        if (i % 3 == 0)
            specimen.subject.damage = (coppice_damage)random_below(&random, COPPICE_DAMAGE_COUNT);

        struct picture picture = picture_draw(&specimen.subject, AT_REST);
        ck_assert_int_gt(picture_area(&picture), 0);
        picture_free(&picture);
    }
}
END_TEST

Suite *tree_suite(void)
{
    Suite *suite = suite_create("tree");
    TCase *tests = suite_add_case(suite, "conifers");
    tcase_add_checked_fixture(tests, NULL, tear_down);
    tcase_add_test(tests, fans_add_boughs_to_a_tier);
    tcase_add_loop_test(tests, hemlock_nods, 0, SEEDS);
    tcase_add_loop_test(tests, old_tops_die_by_chance, 0, COUNT(SPIKES));
    tcase_add_loop_test(tests, old_redcedar_raises_a_candelabra, 0, SEEDS);
    tcase_add_loop_test(tests, small_leaders_are_green_to_the_tip, 0, SEEDS);
    tcase_add_loop_test(tests, bare_larch_is_combed_with_twigs, 0, SEEDS);
    tcase_add_loop_test(tests, snow_lies_on_every_tier, 0, SEEDS);
    tcase_add_loop_test(tests, plumes_make_lit_tiers_over_shadow, 0, SEEDS);
    tcase_add_loop_test(tests, plumed_tiers_keep_their_distance, 0, SEEDS);
    tcase_add_loop_test(tests, bare_larch_keeps_its_leader, 0, SEEDS);
    tcase_add_loop_test(tests, small_spruce_has_a_ragged_hem, 0, SEEDS);
    tcase_add_loop_test(tests, extreme_fields_still_draw, 0, SEEDS);
    return suite;
}
