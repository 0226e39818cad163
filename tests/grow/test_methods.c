/* What holds for every method. */
#include <stdlib.h>

#include "core/grow/grow.h"
#include "core/grow/roots.h"
#include "core/grow/twigs.h"
#include "core/species/fields.h"
#include "tests/grow/fixture.h"
#include "tests/support/scramble.h"

#define SEEDS       8
#define WILD_PLANTS 150

static const char *const METHODS[] = {
    "crown-first", "weber-penn", "colonization", "l-system", "particle-flow", "transport",
};

static const char *const LARGE_PARTED[] = {"coconut-palm", "doum-palm",    "agave",
                                           "saguaro",      "prickly-pear", "hedge"};

static void sow_method(int method)
{
    sow("'method': '%s', 'l_system.grammar': {'axiom': 'A(1)', 'rules':"
        "['A(l) -> F(l) [+(random(20, 40)) A(l * 0.8)] [-A(l * 0.7)]']}",
        METHODS[method]);
}

static struct bounds assert_sound(void)
{
    struct bounds bounds = {0};
    bool is_sound = plant.node_count > 1 && plant.organ_count > 0 && plant.nodes[1].parent == 0;
    for (int i = 1; i < plant.node_count; i++) {
        const struct node *node = &plant.nodes[i];
        is_sound &= node->parent < i && isfinite(vec_length(node->at) + node->radius + node->path);
        bounds_include(&bounds, bounds_around(node->at, 0, 0));
    }
    for (int i = 0; i < plant.organ_count; i++) {
        is_sound &= isfinite(vec_length(plant.organs[i].at) + organ_area(&plant.organs[i]));
        bounds_include(&bounds, organ_bounds(&plant.organs[i]));
    }
    ck_assert_msg(is_sound, "seed %d", (int)plant.seed);
    ck_assert_float_eq_tol(bounds.top, 1, CLOSE);
    ck_assert_float_le(greater(-bounds.left, bounds.right), form.crown.width / 2 + CLOSE);
    return bounds;
}

START_TEST(a_plant_is_1_tall_and_fills_its_width)
{
    sow_method(_i);
    for (plant.seed = 0; plant.seed < SEEDS; plant.seed++) {
        ck_assert(plant_grow(&plant));
        struct bounds bounds = assert_sound();
        ck_assert_float_gt(bounds.right - bounds.left, 0.8f * form.crown.width);
    }
}
END_TEST

START_TEST(twigs_seldom_head_back_to_the_trunk)
{
    sow_method(_i);
    int tips = 0;
    int inward = 0;
    plant.size = 96;
    for (plant.seed = 0; plant.seed < SEEDS; plant.seed++) {
        ck_assert(plant_grow(&plant));
        ck_assert(twigs_grow(&plant));
        for (int i = 1; i < plant.node_count; i++) {
            const struct node *node = &plant.nodes[i];
            if (node->children > 0 || plant.nodes[node->parent].wood != WOOD_TWIG)
                continue;
            tips++;
            inward += -sign_of(node->at.x) * plant_heading(&plant, i).x > 0.5f;
        }
    }
    ck_assert_int_lt(inward * 100, tips * 3);
}
END_TEST

START_TEST(a_trunk_dwindles_among_its_stilts)
{
    sow("'trunk.stilts': 7, 'trunk.fork': 0.35, 'trunk.girth': 0.06");
    ck_assert(plant_grow(&plant));
    float unaided = plant.nodes[0].radius;
    roots_grow(&plant);
    ck_assert_float_lt(plant.nodes[0].radius, unaided / 2);
}
END_TEST

static double fingerprint(uint64_t seed, int size)
{
    plant.seed = seed;
    plant.size = size;
    ck_assert(plant_grow(&plant));
    double sum = 0;
    for (int i = 0; i < plant.node_count; i++)
        sum += (i + 1.0) * plant.nodes[i].at.x + plant.nodes[i].at.y;
    return sum;
}

START_TEST(a_seed_is_one_individual_from_48_pixels_up)
{
    sow_method(_i);
    ck_assert_double_eq(fingerprint(1, 48), fingerprint(1, 192));
    ck_assert_double_ne(fingerprint(1, 48), fingerprint(2, 48));
}
END_TEST

START_TEST(any_values_within_range_grow_a_sound_plant)
{
    static const int SIZES[] = {6, 16, 64};
    for (int i = 0; i < WILD_PLANTS; i++) {
        sow_method(_i);
        int method = form.growth.method;
        struct random random = {(uint64_t)i};
        scramble(&form, FORM_FIELDS, &random);
        scramble(&form.growth, GROWTH_FIELDS, &random);
        form.growth.method = method;

        plant.seed = (uint64_t)i;
        plant.size = SIZES[i % COUNT_OF(SIZES)];
        plant.age = (coppice_age)(i % COPPICE_AGE_COUNT);
        ck_assert(plant_grow(&plant));
        assert_sound();
        ck_assert(twigs_grow(&plant));
    }
}
END_TEST

static void scramble_species(coppice_species *species, coppice_age age, struct random *random)
{
    struct form *wild = &species->forms[age];
    int method = wild->growth.method;
    scramble(wild, FORM_FIELDS, random);
    scramble(&wild->growth, GROWTH_FIELDS, random);
    wild->growth.method = method;
    for (int season = 0; season < COPPICE_SEASON_COUNT; season++)
        scramble(&species->looks[season], LOOK_FIELDS, random);
}

/* These methods' organs have painters and motions of their own, so each plant is drawn too. */
START_TEST(any_values_within_range_draw_a_plant_of_large_parts)
{
    coppice_catalog *catalog;
    ck_assert_int_eq(coppice_catalog_create(&catalog, &(coppice_error){0}), COPPICE_OK);
    for (int i = 0; i < WILD_PLANTS; i++) {
        struct random random = {(uint64_t)(_i * WILD_PLANTS + i)};
        coppice_species species = *coppice_catalog_find(catalog, LARGE_PARTED[_i]);
        coppice_subject subject = {.species = &species, .seed = (uint64_t)i};
        subject.size = COPPICE_SIZE_MIN + random_below(&random, 90);
        subject.season = (coppice_season)random_below(&random, COPPICE_SEASON_COUNT);
        subject.decay = i % 2 * random_below(&random, COPPICE_DECAY_MAX + 1);
        subject.damage = (coppice_damage)(i % 3 ? 0 : random_below(&random, COPPICE_DAMAGE_COUNT));
        scramble_species(&species, subject.age, &random);

        coppice_sprite *sprite;
        ck_assert_int_eq(coppice_sprite_create(&sprite, &subject), COPPICE_OK);
        coppice_canvas canvas = coppice_subject_canvas(&subject);
        uint8_t *pixels = malloc((size_t)canvas.width * (size_t)canvas.height);
        ck_assert_ptr_nonnull(pixels);
        coppice_sprite_draw(sprite, (coppice_pose){.wind = COPPICE_WIND_STRONG, .phase = i}, pixels,
                            (size_t)canvas.width);
        free(pixels);
        coppice_sprite_destroy(sprite);
    }
    coppice_catalog_destroy(catalog);
}
END_TEST

START_TEST(every_method_grows_a_built_in_species)
{
    sow_method(_i);
    coppice_catalog *catalog;
    ck_assert_int_eq(coppice_catalog_create(&catalog, &(coppice_error){0}), COPPICE_OK);
    int users = 0;
    for (size_t i = 0; i < coppice_catalog_count(catalog); i++)
        users += coppice_catalog_at(catalog, i)->forms[COPPICE_MATURE].growth.method ==
                 form.growth.method;
    coppice_catalog_destroy(catalog);
    ck_assert_int_gt(users, 0);
}
END_TEST

Suite *methods_suite(void)
{
    Suite *suite = suite_create("methods");
    TCase *tests = bed_case(suite);
    tcase_add_loop_test(tests, a_plant_is_1_tall_and_fills_its_width, 0, COUNT_OF(METHODS));
    tcase_add_loop_test(tests, twigs_seldom_head_back_to_the_trunk, 0, COUNT_OF(METHODS));
    tcase_add_test(tests, a_trunk_dwindles_among_its_stilts);
    tcase_add_loop_test(tests, a_seed_is_one_individual_from_48_pixels_up, 0, COUNT_OF(METHODS));
    tcase_add_loop_test(tests, any_values_within_range_grow_a_sound_plant, 0, COUNT_OF(METHODS));
    tcase_add_loop_test(tests, any_values_within_range_draw_a_plant_of_large_parts, 0,
                        COUNT_OF(LARGE_PARTED));
    tcase_add_loop_test(tests, every_method_grows_a_built_in_species, 0, COUNT_OF(METHODS));
    return suite;
}
