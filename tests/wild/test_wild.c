#include "core/species/uses.h"
#include "tests/core/picture.h"
#include "tests/support/runner.h"
#include "tests/support/species_texts.h"
#include "tests/wild/inspect.h"
#include "tests/wild/wild.h"

#define BATCHES         10
#define BATCH_PLANTS    50
#define STATES          60
#define BUILT_IN_STATES 4

START_TEST(any_file_draws_whole_within_its_canvas)
{
    for (int number = _i * BATCH_PLANTS; number < (_i + 1) * BATCH_PLANTS; number++) {
        struct wild wild;
        wild_make(&wild, catalog(), (uint64_t)number);
        const char *fault = wild_inspect(&wild);
        ck_assert_msg(!fault, "%s; see tests/wild/sweep %d 1", fault, number);
        wild_release(&wild);
    }
}
END_TEST

/* What extends a built-in species, in each case that has shown a fault. */
static const char *const TROUBLEMAKERS[] = {
    "'dragon-blood-tree'",
    "'dragon-blood-tree', 'wind': {'wave': 1, 'bend': 2}, 'crown.width': 0.1",
    "'doum-palm', 'rosette': {'length': 1.2, 'spread': 175, 'arch': 140}",
    "'holly', 'crown.width': 0.1, 'clumps.spikes': 0.6",
    "'oak', 'crown.width': 0.1, 'trunk': {'girth': 0.2, 'belly': 0.6, 'lean': 0.3, 'pillars': 9}",
};

START_TEST(a_troublemaker_draws_whole_within_its_canvas)
{
    char text[256];
    snprintf(text, sizeof text, "{'format': 1, 'id': 'mine', 'extends': %s}", TROUBLEMAKERS[_i]);
    coppice_catalog *loaded = catalog_of(TEXTS(text));

    struct random random = {(uint64_t)_i};
    for (int i = 0; i < STATES; i++) {
        struct wild wild = {.subject = wild_subject(coppice_catalog_find(loaded, "mine"), &random)};
        wild.pose = wild_pose(&random);
        const char *fault = wild_inspect(&wild);
        if (!fault)
            fault = inspect_squeezing(&wild.subject);
        ck_assert_msg(!fault, "%s, in state %d", fault, i);
    }
    coppice_catalog_destroy(loaded);
}
END_TEST

START_TEST(a_built_in_species_needs_little_squeezing)
{
    const coppice_species *species = coppice_catalog_at(catalog(), (size_t)_i);
    struct random random = {(uint64_t)_i};
    for (int i = 0; i < BUILT_IN_STATES; i++) {
        coppice_subject subject = wild_subject(species, &random);
        const char *fault = inspect_squeezing(&subject);
        ck_assert_msg(!fault, "%s: %s, in state %d", species->info.id, fault, i);
    }
}
END_TEST

/* A hedge is painted past the sides of its canvas, and the wind must not take its petals there. */
START_TEST(what_falls_from_a_hedge_stays_on_its_canvas)
{
    coppice_catalog *loaded = catalog_of(TEXTS(
        "{'format': 1, 'id': 'mine', 'extends': 'hedge', 'crown.width': 0.2,"
        " 'seasons.spring': {'litter': 1, 'ornament.count': 80, 'ornament.pattern': 'berries',"
        " 'ornament.ramp': '000000 111111 222222 333333 444444'}}"));
    coppice_subject subject = {.species = coppice_catalog_find(loaded, "mine"), .size = 96};
    for (int phase = 0; phase < COPPICE_PHASE_STEPS; phase += 10) {
        coppice_pose pose = {.wind = COPPICE_WIND_STRONG, .phase = phase, .sheds = true};
        ck_assert_pstr_eq(inspect_drawing(&subject, pose), NULL);
    }
    coppice_catalog_destroy(loaded);
}
END_TEST

START_TEST(a_hedge_that_sways_on_a_slope_stays_under_the_top_of_its_canvas)
{
    coppice_catalog *loaded = catalog_of(
        TEXTS("{'format': 1, 'id': 'mine', 'extends': 'hedge', 'wind': {'flutter': 0, 'bend': 2},"
              " 'foliage.inside': 0.2}"));
    coppice_subject subject = {
        .species = coppice_catalog_find(loaded, "mine"),
        .seed = (uint64_t)_i,
        .size = 8,
        .season = COPPICE_WINTER,
        .style.view = COPPICE_VIEW_ISOMETRIC,
    };
    for (int phase = 0; phase < COPPICE_PHASE_STEPS; phase += 20) {
        coppice_pose pose = {.wind = COPPICE_WIND_STRONG, .phase = phase, .from_right = true};
        ck_assert_pstr_eq(inspect_drawing(&subject, pose), NULL);
    }
    coppice_catalog_destroy(loaded);
}
END_TEST

/* Gives every number that the method is said not to use a random value. */
static void scramble_unused(coppice_species *species, enum method method, struct random *random)
{
    for (coppice_field field = COPPICE_NO_FIELD;
         (field = coppice_field_after(field)) != COPPICE_NO_FIELD;) {
        const struct field *row = field_row(field);
        if (!method_uses(method, row->name))
            *(float *)((char *)species + field_offset(field)) =
                random_between(random, row->least, row->most);
    }
}

START_TEST(a_method_ignores_the_fields_that_the_schema_says_it_does)
{
    struct random random = {(uint64_t)_i};
    for (int i = 0; i < 2; i++) {
        coppice_species species = *coppice_catalog_at(catalog(), (size_t)_i);
        coppice_subject subject = wild_subject(&species, &random);
        coppice_pose pose = wild_pose(&random);
        subject.size = lesser_int(subject.size, 96);

        struct picture before = picture_draw(&subject, pose);
        scramble_unused(&species, (enum method)species.forms[subject.age].growth.method, &random);
        struct picture after = picture_draw(&subject, pose);
        ck_assert_msg(picture_differences(&before, &after) == 0,
                      "%s reads a field that core/species/uses.c denies its method",
                      species.info.id);
        picture_free(&before);
        picture_free(&after);
    }
}
END_TEST

static Suite *wild_suite(void)
{
    Suite *suite = suite_create("wild");
    TCase *tests = suite_add_case(suite, "properties");
    tcase_add_loop_test(tests, any_file_draws_whole_within_its_canvas, 0, BATCHES);
    tcase_add_loop_test(tests, a_troublemaker_draws_whole_within_its_canvas, 0,
                        COUNT(TROUBLEMAKERS));
    tcase_add_loop_test(tests, a_built_in_species_needs_little_squeezing, 0, species_count());
    tcase_add_test(tests, what_falls_from_a_hedge_stays_on_its_canvas);
    tcase_add_loop_test(tests, a_hedge_that_sways_on_a_slope_stays_under_the_top_of_its_canvas, 0,
                        8);
    tcase_add_loop_test(tests, a_method_ignores_the_fields_that_the_schema_says_it_does, 0,
                        species_count());
    return suite;
}

int main(void)
{
    static suite_factory *const SUITES[] = {wild_suite, NULL};
    return run_suites(SUITES);
}
