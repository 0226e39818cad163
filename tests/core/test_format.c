/*
 * Species files of format 1 must load for ever. The files in format-1/ are frozen, and are only
 * ever added to: they hold every field at each end of its range, and every keyword and id.
 */
#include <stdio.h>
#include <stdlib.h>

#include "core/species/catalog.h"
#include "core/species/document.h"
#include "core/species/load.h"
#include "tests/core/picture.h"
#include "tests/core/suites.h"
#include "tests/support/scratch.h"

static const char *const PATHS[] = {
    FORMAT_1_FOLDER "/least.json",      FORMAT_1_FOLDER "/most.json",
    FORMAT_1_FOLDER "/heir.json",       FORMAT_1_FOLDER "/least-added.json",
    FORMAT_1_FOLDER "/most-added.json", FORMAT_1_FOLDER "/own-leaf.json",
};

#define SPECIES_PATHS 5

static coppice_catalog *load_frozen(void)
{
    coppice_file files[COUNT(PATHS)];
    for (int i = 0; i < COUNT(PATHS); i++) {
        file_content content = file_read(PATHS[i]);
        files[i] = (coppice_file){PATHS[i], content.bytes, content.size};
    }
    coppice_catalog *loaded;
    coppice_error error;
    coppice_status status = coppice_catalog_create_with(&loaded, files, COUNT(files), &error);
    ck_assert_msg(status == COPPICE_OK, "%s", error.message);
    for (int i = 0; i < COUNT(files); i++)
        free((char *)files[i].text);
    return loaded;
}

/* Returns how many numbers it found. */
static int assert_numbers_held(const coppice_species *species, const char *group, json_t *object)
{
    int count = 0;
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value)
    {
        char path[COPPICE_PATH_SIZE];
        snprintf(path, sizeof path, "%s%s%s", group, *group ? "." : "", key);
        coppice_setting setting = {coppice_field_find(path), (float)json_number_value(value)};
        if (setting.field == COPPICE_NO_FIELD) {
            count += assert_numbers_held(species, path, value);
            continue;
        }
        ck_assert_msg(coppice_species_has(species, setting), "%s is lost", path);
        count++;
    }
    return count;
}

START_TEST(a_frozen_file_loads_whole_and_draws)
{
    static const int NUMBERS[SPECIES_PATHS] = {354, 354, 5, 16, 16};
    coppice_catalog *loaded = load_frozen();
    json_t *file = json_load_file(PATHS[_i], 0, NULL);
    coppice_subject subject = {.species = coppice_catalog_find(loaded, source_id(file)),
                               .size = 48};
    ck_assert_int_eq(assert_numbers_held(subject.species, "", file), NUMBERS[_i]);

    struct picture picture = picture_draw(&subject, AT_REST);
    ck_assert_int_gt(picture_area(&picture), 0);
    picture_free(&picture);
    json_decref(file);
    coppice_catalog_destroy(loaded);
}
END_TEST

static void assert_word_loads(const coppice_catalog *loaded, const char *path, json_t *word)
{
    if (strcmp(path, "extends") == 0) {
        ck_assert_msg(coppice_catalog_find(loaded, json_string_value(word)), "%s is gone",
                      json_string_value(word));
        return;
    }

    /* Soft tissue suits every method. */
    json_t *changes = json_pack("{s:s, s:O}", "tissue", "soft", path, word);
    json_t *document = json_object();
    ck_assert(document_put_all(document, coppice_catalog_find(loaded, "least")->document));
    ck_assert(document_put_all(document, changes));

    struct arena arena = {0};
    coppice_species species;
    coppice_error error;
    coppice_status status =
        species_load(&species, document, &(struct stock){&loaded->patterns, &arena}, &error);
    ck_assert_msg(status == COPPICE_OK, "%s", error.message);
    arena_release(&arena);
    json_decref(document);
    json_decref(changes);
}

START_TEST(every_frozen_word_loads)
{
    coppice_catalog *loaded = load_frozen();
    json_t *lists = json_load_file(FORMAT_1_FOLDER "/words.json", 0, NULL);
    ck_assert_uint_gt(json_object_size(lists), 0);
    const char *path;
    json_t *words;
    json_object_foreach(lists, path, words)
    {
        for (size_t i = 0; i < json_array_size(words); i++)
            assert_word_loads(loaded, path, json_array_get(words, i));
    }
    json_decref(lists);
    coppice_catalog_destroy(loaded);
}
END_TEST

Suite *format_suite(void)
{
    Suite *suite = suite_create("format");
    TCase *tests = suite_add_case(suite, "format 1");
    tcase_add_loop_test(tests, a_frozen_file_loads_whole_and_draws, 0, SPECIES_PATHS);
    tcase_add_test(tests, every_frozen_word_loads);
    return suite;
}
