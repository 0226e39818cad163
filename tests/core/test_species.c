#include <stdio.h>

#include "core/species/species.h"
#include "tests/core/picture.h"
#include "tests/core/suites.h"
#include "tests/support/species_texts.h"

static coppice_status load_over_oak(coppice_catalog **out, const char *members,
                                    coppice_error *error)
{
    char text[512];
    snprintf(text, sizeof text, "{'format': 1, 'id': 'mine', 'extends': 'oak'%s}", members);
    return load_texts(out, TEXTS(text), error);
}

START_TEST(the_catalog_is_sorted_and_searchable)
{
    const char *previous = "";
    for (size_t i = 0; i < coppice_catalog_count(catalog()); i++) {
        const coppice_species *species = coppice_catalog_at(catalog(), i);
        const char *id = coppice_species_describe(species)->id;
        ck_assert_str_gt(id, previous);
        ck_assert_ptr_eq(coppice_catalog_find(catalog(), id), species);
        previous = id;
    }
    ck_assert_ptr_null(coppice_catalog_find(catalog(), "Oak"));
    ck_assert_ptr_null(coppice_catalog_at(catalog(), coppice_catalog_count(catalog())));
}
END_TEST

START_TEST(a_bare_extension_draws_as_its_parent)
{
    coppice_catalog *loaded;
    coppice_error error;
    ck_assert_int_eq(load_over_oak(&loaded, "", &error), COPPICE_OK);

    coppice_subject subject = subject_named("oak", 64, 3);
    struct picture oak = picture_draw(&subject, AT_REST);
    subject.species = coppice_catalog_find(loaded, "mine");
    struct picture mine = picture_draw(&subject, AT_REST);
    ck_assert_int_eq(picture_differences(&oak, &mine), 0);

    picture_free(&oak);
    picture_free(&mine);
    coppice_catalog_destroy(loaded);
}
END_TEST

START_TEST(an_extension_changes_only_what_it_names)
{
    coppice_catalog *loaded;
    coppice_error error;
    const char *members =
        ", \"trunk\": {\"lean\": 0.25}, \"ages\": {\"old\": {\"trunk\": {\"girth\": 0.125}}}";
    ck_assert_int_eq(load_over_oak(&loaded, members, &error), COPPICE_OK);

    const struct form *oak = coppice_catalog_find(loaded, "oak")->forms;
    const struct form *mine = coppice_catalog_find(loaded, "mine")->forms;
    ck_assert_float_eq(mine[COPPICE_MATURE].trunk.lean, 0.25f);
    ck_assert_float_eq(mine[COPPICE_MATURE].trunk.girth, oak[COPPICE_MATURE].trunk.girth);
    ck_assert_float_eq(mine[COPPICE_OLD].trunk.girth, 0.125f);
    ck_assert_float_eq(mine[COPPICE_OLD].trunk.lean, 0.3f); /* aged, then held to its range */
    coppice_catalog_destroy(loaded);
}
END_TEST

static const struct {
    const char *members;
    const char *message;
} FAULTS[] = {
    {",", "0.json: line 1, column "},
    {", 'id': 'twice'", "duplicate"},
    {", 'colour': 1", "0.json: colour: no such field; use: $schema, format, extends, "},
    {", 'trunk': 1", "trunk: must be an object"},
    {", 'trunk': {'grith': 1}", "trunk.grith: no such field; use: girth, taper, fork, "},
    {", 'weber_penn': {'limbs': {'x': 1}}", "weber_penn.limbs.x: no such field; use: stem, buds"},
    {", 'trunk': {'a\\nb': 1}", "trunk.a?b: no such field"},
    {", 'trunk': {'girth': 9}", "trunk.girth: must be a number from 0.005 to 0.2"},
    {", 'trunk': {'girth': '0.1'}", "to 0.2, without quotes"},
    {", 'method': 'magic'", "method: must be one of: crown-first, whorls"},
    {", 'name': ''", "name: must be one line of text"},
    {", 'crown': {'profile': [1]}", "crown.profile: must list 2 to 12 numbers"},
    {", 'bark': {'ramp': '102030'}", "bark.ramp: must be 6 hex colours"},
    {", 'foliage': {'pattern': 'nothing'}", "foliage.pattern: must be the id of a pattern: "},
    {", 'seasons': {'monsoon': {}}", "seasons.monsoon: no such season; use: spring, "},
    {", 'seasons': {'winter': {'snow': 2}}", "seasons.winter.snow: must be a number"},
    {", 'seasons': {'winter': {'ice': 2}}", "seasons.winter.ice: no such field; use: leaves, "},
    {", 'ages': {'ancient': {}}", "ages.ancient: no such age; use: sapling, young, old"},
    {", 'ages': {'old': {'bark': {'hue': 1}}}", "ages.old.bark.hue: no such field"},
    {", 'ages': {'old': {'method': 'l-system'}}", "ages.old.l_system.grammar: is required"},
    {", 'ages': {'old': {'method': 'flower'}}", "ages.old.method: requires tissue: soft"},
};

START_TEST(a_fault_is_named)
{
    coppice_catalog *loaded;
    coppice_error error;
    ck_assert_int_eq(load_over_oak(&loaded, FAULTS[_i].members, &error), COPPICE_INVALID);
    ck_assert_ptr_null(loaded);
    ck_assert_msg(strstr(error.message, FAULTS[_i].message), "said: %s", error.message);
}
END_TEST

static const struct {
    const char *postures;
    const char *message;
} PATTERN_FAULTS[] = {
    {"[]", "needs a posture"},
    {"[[\"#x\"]]", "has a mark that is not one of"},
    {"[[\"##\", \"#\"]]", "must be as long as it"},
    {"[[\"#################\"]]", "a stamp is from 1x1 to 16x32"},
};

START_TEST(a_fault_in_a_pattern_is_named)
{
    char text[256];
    snprintf(text, sizeof text,
             "{\"id\": \"p\", \"description\": \"\", \"sizes\": [{\"from\": 0, \"postures\": %s}]}",
             PATTERN_FAULTS[_i].postures);
    coppice_catalog *loaded;
    coppice_error error;
    ck_assert_int_eq(load_texts(&loaded, TEXTS(text), &error), COPPICE_INVALID);
    ck_assert_msg(strstr(error.message, PATTERN_FAULTS[_i].message), "said: %s", error.message);
}
END_TEST

Suite *species_suite(void)
{
    Suite *suite = suite_create("species");
    TCase *tests = suite_add_case(suite, "files");
    tcase_add_test(tests, the_catalog_is_sorted_and_searchable);
    tcase_add_test(tests, a_bare_extension_draws_as_its_parent);
    tcase_add_test(tests, an_extension_changes_only_what_it_names);
    tcase_add_loop_test(tests, a_fault_is_named, 0, COUNT(FAULTS));
    tcase_add_loop_test(tests, a_fault_in_a_pattern_is_named, 0, COUNT(PATTERN_FAULTS));
    return suite;
}
