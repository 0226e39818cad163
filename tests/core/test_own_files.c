#include "core/species/catalog.h"
#include "core/species/mix.h"
#include "tests/core/picture.h"
#include "tests/core/suites.h"
#include "tests/support/species_texts.h"

#define SPECIES(id, parent, members)                                                               \
    "{'format': 1, 'id': '" id "', 'extends': '" parent "'" members "}"
#define PATTERN(id, sizes) "{'id': '" id "', 'sizes': [" sizes "]}"
#define DOT                "{'from': 0, 'postures': [['#']]}"

static const struct form *form_of(const coppice_catalog *loaded, const char *id)
{
    const coppice_species *species = coppice_catalog_find(loaded, id);
    ck_assert_ptr_nonnull(species);
    return &species->forms[COPPICE_MATURE];
}

START_TEST(files_refer_to_each_other_in_any_order)
{
    coppice_catalog *loaded = catalog_of(
        TEXTS(SPECIES("c", "b", ", 'trunk': {'lean': 0.25}"),
              SPECIES("b", "a", ", 'trunk.lean': 0.125, 'trunk.bend': 0.0625"),
              SPECIES("a", "oak", ", 'foliage': {'pattern': 'dot'}"), PATTERN("dot", DOT)));
    ck_assert_float_eq(form_of(loaded, "c")->trunk.lean, 0.25f);
    ck_assert_float_eq(form_of(loaded, "c")->trunk.bend, 0.0625f);
    ck_assert_float_eq(form_of(loaded, "b")->trunk.lean, 0.125f);
    ck_assert_str_eq(form_of(loaded, "c")->foliage.pattern->id, "dot");
    coppice_catalog_destroy(loaded);
}
END_TEST

START_TEST(a_mix_sows_a_later_file_and_drops_a_flower)
{
    coppice_catalog *loaded =
        catalog_of(TEXTS(SPECIES("a", "cornfield-mix", ", 'mix': {'poppy': 0, 'b': 25}"),
                         SPECIES("b", "daisy", "")));
    ck_assert_int_eq(form_of(loaded, "a")->mix->count,
                     form_of(loaded, "cornfield-mix")->mix->count);
    coppice_catalog_destroy(loaded);
}
END_TEST

START_TEST(a_file_takes_the_place_of_a_built_in)
{
    coppice_catalog *loaded =
        catalog_of(TEXTS(SPECIES("a", "oak", ""), SPECIES("oak", "oak", ", 'trunk.lean': 0.25")));
    ck_assert_uint_eq(coppice_catalog_count(loaded), coppice_catalog_count(catalog()) + 1);
    ck_assert(coppice_catalog_find(loaded, "oak")->info.replaces_built_in);
    ck_assert(!coppice_catalog_find(loaded, "a")->info.replaces_built_in);
    ck_assert_float_eq(form_of(loaded, "oak")->trunk.lean, 0.25f);
    ck_assert_float_eq(form_of(loaded, "a")->trunk.lean, 0.25f);
    coppice_catalog_destroy(loaded);
}
END_TEST

START_TEST(a_pattern_takes_the_place_of_a_built_in)
{
    coppice_catalog *loaded = catalog_of(
        TEXTS(SPECIES("a", "oak", ", 'foliage.pattern': 'lobed'"), PATTERN("lobed", DOT)));
    ck_assert_int_eq(form_of(loaded, "a")->foliage.pattern->count, 1);
    ck_assert_uint_eq(loaded->patterns.count, catalog()->patterns.count);
    coppice_catalog_destroy(loaded);
}
END_TEST

START_TEST(the_way_that_a_file_is_saved_changes_nothing)
{
    coppice_catalog *plain = catalog_of(TEXTS(SPECIES("a", "oak", "")));
    coppice_catalog *saved = catalog_of(TEXTS(
        "\xEF\xBB\xBF{\r\n\t'$schema': 'x',\r\n'format':1,\r'id': 'a', 'extends': 'oak'\r\n}\r\n"));
    ck_assert_str_eq(coppice_catalog_additions(saved), coppice_catalog_additions(plain));
    coppice_catalog_destroy(plain);
    coppice_catalog_destroy(saved);
}
END_TEST

START_TEST(a_catalog_for_one_species_draws_it_as_usual)
{
    static const char *const IDS[] = {"oak", "cornfield-mix"};
    coppice_catalog *loaded;
    coppice_error error;
    ck_assert_int_eq(coppice_catalog_create_for(&loaded, IDS[_i], NULL, 0, &error), COPPICE_OK);

    coppice_subject subject = subject_named(IDS[_i], 32, 1);
    subject.overgrowth = COPPICE_IVY;
    struct picture usual = picture_draw(&subject, AT_REST);
    subject.species = coppice_catalog_find(loaded, IDS[_i]);
    struct picture alone = picture_draw(&subject, AT_REST);
    ck_assert_int_eq(picture_differences(&usual, &alone), 0);
    picture_free(&usual);
    picture_free(&alone);
    coppice_catalog_destroy(loaded);
}
END_TEST

static const struct {
    const char *texts[3];
    const char *message;
} FAULTS[] = {
    {{""}, "0.json: is empty"},
    {{"[]"}, "0.json: must hold one JSON object"},
    {{"{'id': 'caf\xE9'}"}, "save the file as UTF-8"},
    {{"// Mine\n{}"}, "line 1, column 1: '[' or '{' expected near '/'; JSON has no comments"},
    {{"{'id': 'a',\n}"}, "; remove the comma before it"},
    {{"{'id': [1,]}"}, "; remove the comma before it"},
    {{"{'format': 2, 'new': 1}"}, "format: is 2, and this Coppice reads only up to 1"},
    {{"{'format': '1', 'id': 'a'}"}, "format: must be the number 1"},
    {{"{'id': 'a', 'extends': 'oak'}"}, "format: is required"},
    {{"{'format': 1, 'id': 'a'}"}, "name: is required"},
    {{SPECIES("My Oak", "oak", "")}, "id: must be 1 to 64 lower case letters"},
    {{SPECIES("a", "okay", "")}, "0.json: extends: there is no species \"okay\""},
    {{SPECIES("a", "a", "")}, "0.json: extends: there is no species \"a\""},
    {{SPECIES("a", "b", ""), SPECIES("b", "a", "")}, "leads back to"},
    {{SPECIES("a", "oak", ""), SPECIES("a", "elm", "")}, "1.json: id: a is taken by 0.json"},
    {{SPECIES("a", "oak", ", 'name': 'a\\u001b'")}, "name: must be one line of text"},
    {{SPECIES("a", "oak", ", 'a.b.c.d.e.f.g.h.i.j.k': 1")}, "a: no such field"},
    {{SPECIES("a", "oak", ", 'trunk.lean': 0, 'trunk': {'lean': 0.1}")},
     "trunk.lean: is given twice"},
    {{PATTERN("p", "{'form': 0}")}, "size 1: form: no such member; use: from, pitch, postures"},
    {{PATTERN("p", "{'from': 2147483647}")}, "from: must be a whole number from 0 to 4096"},
    {{PATTERN("p", "")}, "sizes: must list"},
    {{PATTERN("p", DOT "," DOT)}, "size 2: from: must be greater than the last"},
    {{PATTERN("p", "{'from': 0, 'pitch': 1e9, 'postures': [['#']]}")}, "a pitch from 1 to"},
};

START_TEST(a_fault_is_named)
{
    coppice_catalog *loaded;
    coppice_error error;
    ck_assert_int_eq(load_texts(&loaded, FAULTS[_i].texts, &error), COPPICE_INVALID);
    ck_assert_msg(strstr(error.message, FAULTS[_i].message), "said: %s", error.message);
}
END_TEST

Suite *own_files_suite(void)
{
    Suite *suite = suite_create("own-files");
    TCase *tests = suite_add_case(suite, "own files");
    tcase_add_test(tests, files_refer_to_each_other_in_any_order);
    tcase_add_test(tests, a_mix_sows_a_later_file_and_drops_a_flower);
    tcase_add_test(tests, a_file_takes_the_place_of_a_built_in);
    tcase_add_test(tests, a_pattern_takes_the_place_of_a_built_in);
    tcase_add_test(tests, the_way_that_a_file_is_saved_changes_nothing);
    tcase_add_loop_test(tests, a_catalog_for_one_species_draws_it_as_usual, 0, 2);
    tcase_add_loop_test(tests, a_fault_is_named, 0, COUNT(FAULTS));
    return suite;
}
