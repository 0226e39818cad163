#include "core/species/load.h"

#include <stdio.h>

#include "core/base/error.h"
#include "core/species/tuning.h"

/* Members of a file that are in no field table. */
static const char *const READ_APART[] = {"$schema", "format", "extends", "seasons", "ages", "mix"};

struct loader {
    coppice_species *species;
    const struct stock *stock;
    coppice_error *error;
};

/* -1 if it is not there. */
static int place_among(const char *name, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (names[i] && strcmp(names[i], name) == 0)
            return (int)i;
    }
    return -1;
}

static struct record record_of(const struct loader *loader, const struct file_section *section)
{
    return (struct record){(char *)loader->species + section->offset, section->fields,
                           loader->stock};
}

static coppice_status read_season(const struct loader *loader, int season, json_t *row)
{
    struct look *look = &loader->species->looks[season];
    struct record record = {look, LOOK_FIELDS, loader->stock};
    coppice_status status = record_set_all(&record, "", row, loader->error);
    if (status == COPPICE_OK && look->ornament.pattern && !look->ornament.ramp.given)
        return error_invalid(loader->error, "ornament.ramp: is required with ornament.pattern");
    return status;
}

/* Sets a field of an age's form, or a group of them. */
static coppice_status set_in_form(const struct loader *loader, coppice_age age, const char *key,
                                  json_t *value)
{
    for (int i = 0; i < FORM_TABLES; i++) {
        struct record record = record_of(loader, sections_of_age(age) + i);
        if (record_knows(&record, key))
            return record_set(&record, key, value, loader->error);
    }

    error_invalid(loader->error, "%s: no such field; use:", key);
    for (size_t i = 0; age == COPPICE_MATURE && i < COUNT_OF(READ_APART); i++)
        error_add_choice(loader->error, READ_APART[i], strlen(READ_APART[i]));
    if (age == COPPICE_MATURE)
        fields_list_members(INFO_FIELDS, "", loader->error);
    for (int i = 0; i < FORM_TABLES; i++)
        fields_list_members(SECTIONS[i].fields, "", loader->error);
    return COPPICE_INVALID;
}

/* Notes each field at or below a path that has been read. */
static void note_given(struct field_set *given, const char *group, const char *key, json_t *value)
{
    char path[COPPICE_PATH_SIZE];
    (void)snprintf(path, sizeof path, "%s.%s", group, key);
    coppice_field field = field_at(path);
    if (field != COPPICE_NO_FIELD) {
        field_set_add(given, field);
        return;
    }
    json_t *member;
    json_object_foreach(value, key, member)
    {
        note_given(given, path, key, member);
    }
}

static coppice_status read_age(const struct loader *loader, int age, json_t *row)
{
    const char *key;
    json_t *value;
    json_object_foreach(row, key, value)
    {
        coppice_status status = set_in_form(loader, (coppice_age)age, key, value);
        if (status != COPPICE_OK)
            return status;
    }
    note_given(&loader->species->given, "ages", AGE_NAMES[age], row);
    return COPPICE_OK;
}

/* A member of the file whose own members are named rows. */
struct rows {
    const char *key;
    const char *const *names;
    size_t count;
    const char *refusal; /* of any other name */
    coppice_status (*read)(const struct loader *loader, int index, json_t *row);
};

static const struct rows SEASONS = {
    "seasons",
    SEASON_NAMES,
    COUNT_OF(SEASON_NAMES),
    "no such season; use: spring, summer, autumn, winter",
    read_season,
};

static const struct rows AGES = {
    "ages", AGE_NAMES, COUNT_OF(AGE_NAMES), "no such age; use: sapling, young, old", read_age,
};

static coppice_status read_rows(const struct loader *loader, const struct rows *rows)
{
    json_t *object = json_object_get(loader->species->document, rows->key);
    if (object && !json_is_object(object))
        return error_invalid(loader->error, "%s: must be an object", rows->key);
    const char *name;
    json_t *row;
    json_object_foreach(object, name, row)
    {
        int index = place_among(name, rows->names, rows->count);
        if (index < 0 || !json_is_object(row))
            return error_invalid(loader->error, "%s.%s: %s", rows->key, name,
                                 index < 0 ? rows->refusal : "must be an object");
        coppice_status status = rows->read(loader, index, row);
        if (status != COPPICE_OK)
            return error_under(loader->error, rows->key, name, status);
    }
    return COPPICE_OK;
}

static coppice_status check_form(struct form *form, coppice_error *error)
{
    coppice_status status = growth_check(&form->growth, error);
    if (status != COPPICE_OK)
        return status;
    if (form_is_woodless(form))
        return soft_check(form, error);
    return record_check(&(struct record){form, FORM_FIELDS, NULL}, error);
}

static coppice_status read_mature(const struct loader *loader)
{
    coppice_species *species = loader->species;
    struct record info = {&species->info, INFO_FIELDS, loader->stock};
    record_set_defaults(&info);

    const char *key;
    json_t *value;
    json_object_foreach(species->document, key, value)
    {
        if (place_among(key, READ_APART, COUNT_OF(READ_APART)) >= 0)
            continue;
        coppice_status status = record_knows(&info, key)
                                    ? record_set(&info, key, value, loader->error)
                                    : set_in_form(loader, COPPICE_MATURE, key, value);
        if (status != COPPICE_OK)
            return status;
    }

    coppice_status status = record_check(&info, loader->error);
    if (status != COPPICE_OK)
        return status;
    return check_form(&species->forms[COPPICE_MATURE], loader->error);
}

/* An age may name a method of its own, and so have needs of its own. */
static coppice_status derive_ages(const struct loader *loader)
{
    for (coppice_age age = COPPICE_SAPLING; age < COPPICE_AGE_COUNT; age++) {
        species_age(loader->species, age);
        coppice_status status = check_form(&loader->species->forms[age], loader->error);
        if (status != COPPICE_OK)
            return error_under(loader->error, "ages", AGE_NAMES[age], status);
    }
    return COPPICE_OK;
}

coppice_status species_load(coppice_species *out, json_t *document, const struct stock *stock,
                            coppice_error *error)
{
    *out = (coppice_species){
        .climbing_leaf = pattern_find(stock->patterns, CLIMBING_LEAF),
        .document = document,
    };

    struct loader loader = {out, stock, error};
    for (const struct file_section *section = SECTIONS; section < SECTIONS + SECTION_COUNT;
         section++) {
        struct record record = record_of(&loader, section);
        if (section->age == COPPICE_MATURE)
            record_set_defaults(&record);
    }

    coppice_status status = read_mature(&loader);
    if (status == COPPICE_OK)
        status = read_rows(&loader, &AGES);
    if (status == COPPICE_OK)
        status = derive_ages(&loader);
    if (status == COPPICE_OK)
        status = read_rows(&loader, &SEASONS);
    return status;
}
