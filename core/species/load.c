#include "core/species/load.h"

#include <stdlib.h>

#include "core/base/error.h"
#include "core/species/ages.h"
#include "core/species/record.h"

#define FORMAT_VERSION 1
#define CLIMBING_LEAF  "climbing"
#define ID_LETTERS     "abcdefghijklmnopqrstuvwxyz0123456789-"

/* Enough for a float, and few enough that 0.1 is written as 0.1. */
#define SIGNIFICANT_DIGITS 7

static const char *const SEASON_NAMES[COPPICE_SEASON_COUNT] = {
    [COPPICE_SPRING] = "spring",
    [COPPICE_SUMMER] = "summer",
    [COPPICE_AUTUMN] = "autumn",
    [COPPICE_WINTER] = "winter",
};

static const char *const AGE_NAMES[COPPICE_AGE_COUNT] = {
    [COPPICE_SAPLING] = "sapling",
    [COPPICE_YOUNG] = "young",
    [COPPICE_OLD] = "old",
};

static coppice_status read_seasons(coppice_species *species, json_t *seasons,
                                   const struct pattern_set *patterns, coppice_error *error)
{
    size_t rows_read = 0;
    for (int season = 0; season < COPPICE_SEASON_COUNT; season++) {
        struct look *look = &species->looks[season];
        struct record record = {look, LOOK_FIELDS, patterns};
        record_set_defaults(&record);

        json_t *row = json_object_get(seasons, SEASON_NAMES[season]);
        if (!row)
            continue;
        rows_read++;
        coppice_status status = record_set_all(&record, "", row, error);
        if (status == COPPICE_OK && look->ornament.pattern && !look->ornament.ramp.given)
            status = error_invalid(error, "ornament.ramp: is required with ornament.pattern");
        if (status != COPPICE_OK)
            return error_within(error, SEASON_NAMES[season], status);
    }
    if (seasons && (!json_is_object(seasons) || json_object_size(seasons) != rows_read))
        return error_invalid(error, "must be an object of spring, summer, autumn and winter");
    return COPPICE_OK;
}

/* Sets a field of a form, or of one of its parts. */
static coppice_status set_in_form(struct form *form, const char *key, json_t *value,
                                  const struct pattern_set *patterns, coppice_error *error)
{
    struct record growth = {&form->growth, GROWTH_FIELDS, patterns};
    struct record rest = {form, FORM_FIELDS, patterns};
    struct record soft = {&form->soft, SOFT_FIELDS, patterns};
    if (record_knows(&soft, key))
        return record_set(&soft, key, value, error);
    return record_set(record_knows(&growth, key) ? &growth : &rest, key, value, error);
}

static coppice_status read_ages(coppice_species *species, json_t *ages,
                                const struct pattern_set *patterns, coppice_error *error)
{
    size_t rows_read = 0;
    for (int age = COPPICE_SAPLING; age < COPPICE_AGE_COUNT; age++) {
        struct form *form = &species->forms[age];
        *form = age_form(&species->forms[COPPICE_MATURE], age);
        record_hold_to_ranges(&(struct record){form, FORM_FIELDS, patterns});

        json_t *row = json_object_get(ages, AGE_NAMES[age]);
        rows_read += json_is_object(row);
        const char *key;
        json_t *value;
        json_object_foreach(row, key, value)
        {
            coppice_status status = set_in_form(form, key, value, patterns, error);
            if (status != COPPICE_OK)
                return error_within(error, AGE_NAMES[age], status);
        }
    }
    if (ages && (!json_is_object(ages) || json_object_size(ages) != rows_read))
        return error_invalid(error, "must be an object of objects named sapling, young and old");
    return COPPICE_OK;
}

static bool is_read_apart(const char *key)
{
    return strcmp(key, "format") == 0 || strcmp(key, "extends") == 0 ||
           strcmp(key, "seasons") == 0 || strcmp(key, "ages") == 0 || strcmp(key, "mix") == 0;
}

static coppice_status read_fields(coppice_species *species, const struct pattern_set *patterns,
                                  coppice_error *error)
{
    struct record info = {&species->info, INFO_FIELDS, patterns};
    struct record form = {&species->forms[COPPICE_MATURE], FORM_FIELDS, patterns};
    struct record growth = {&species->forms[COPPICE_MATURE].growth, GROWTH_FIELDS, patterns};
    record_set_defaults(&growth);
    record_set_defaults(
        &(struct record){&species->forms[COPPICE_MATURE].soft, SOFT_FIELDS, patterns});
    record_set_defaults(&info);
    record_set_defaults(&form);

    const char *key;
    json_t *value;
    json_object_foreach(species->document, key, value)
    {
        if (is_read_apart(key))
            continue;
        coppice_status status = record_knows(&info, key)
                                    ? record_set(&info, key, value, error)
                                    : set_in_form(form.base, key, value, patterns, error);
        if (status != COPPICE_OK)
            return status;
    }

    coppice_status status = record_check(&info, error);
    if (status == COPPICE_OK)
        status = growth_check(&species->forms[COPPICE_MATURE].growth, error);
    if (status != COPPICE_OK)
        return status;
    return form_is_woodless(form.base) ? soft_check(form.base, error) : record_check(&form, error);
}

/* These two are never inherited. */
static coppice_status check_header(const json_t *file, coppice_error *error)
{
    if (json_number_value(json_object_get(file, "format")) != FORMAT_VERSION)
        return error_invalid(error, "format: must be %d", FORMAT_VERSION);

    const char *id = json_string_value(json_object_get(file, "id"));
    if (!id || id[strspn(id, ID_LETTERS)] != '\0')
        return error_invalid(error, "id: must be lower case words joined by hyphens");
    return COPPICE_OK;
}

coppice_status species_load(coppice_species *out, json_t *file, const coppice_species *parent,
                            const struct pattern_set *patterns, coppice_error *error)
{
    *out = (coppice_species){.climbing_leaf = pattern_find(patterns, CLIMBING_LEAF)};
    coppice_status status = check_header(file, error);
    if (status != COPPICE_OK)
        return status;

    out->document = parent ? json_deep_copy(parent->document) : json_object();
    if (json_object_update_recursive(out->document, file))
        return error_no_memory(error);
    out->definition =
        json_dumps(out->document, JSON_COMPACT | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
    if (!out->definition)
        return error_no_memory(error);

    status = read_fields(out, patterns, error);
    if (status != COPPICE_OK)
        return status;
    status = read_ages(out, json_object_get(out->document, "ages"), patterns, error);
    if (status != COPPICE_OK)
        return error_within(error, "ages", status);
    json_t *seasons = json_object_get(out->document, "seasons");
    return error_within(error, "seasons", read_seasons(out, seasons, patterns, error));
}

void species_unload(coppice_species *species)
{
    json_decref(species->document);
    free(species->definition);
}
