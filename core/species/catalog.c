#include "core/species/catalog.h"

#include <stdlib.h>

#include "core/base/error.h"
#include "core/scene/preset.h"
#include "core/species/load.h"
#include "core/species/mix.h"

struct coppice_catalog {
    struct arena arena;
    json_t *files; /* every parsed file, for those that borrow from them */
    struct pattern_set patterns;
    coppice_species *species; /* sorted by id */
    size_t count;
    coppice_preset *presets;
    size_t preset_count;
};

typedef coppice_status file_reader(coppice_catalog *catalog, json_t *file, coppice_error *error);

static coppice_status add_pattern(coppice_catalog *catalog, json_t *file, coppice_error *error)
{
    struct pattern pattern;
    coppice_status status = pattern_read(&pattern, file, &catalog->arena, error);
    if (status != COPPICE_OK)
        return status;
    if (pattern_find(&catalog->patterns, pattern.id))
        return error_invalid(error, "id: %s is taken", pattern.id);

    catalog->patterns.patterns[catalog->patterns.count++] = pattern;
    return COPPICE_OK;
}

static void insert_in_order(coppice_catalog *catalog, const coppice_species *species)
{
    size_t place = catalog->count++;
    for (; place > 0 && strcmp(catalog->species[place - 1].info.id, species->info.id) > 0; place--)
        catalog->species[place] = catalog->species[place - 1];
    catalog->species[place] = *species;
}

static coppice_status add_species(coppice_catalog *catalog, json_t *file, coppice_error *error)
{
    const json_t *extends = json_object_get(file, "extends");
    const coppice_species *parent =
        json_is_string(extends) ? coppice_catalog_find(catalog, json_string_value(extends)) : NULL;
    if (extends && !parent)
        return error_invalid(error, "extends: must be the id of a species");

    coppice_species species;
    coppice_status status = species_load(&species, file, parent, &catalog->patterns, error);
    if (status == COPPICE_OK && coppice_catalog_find(catalog, species.info.id))
        status = error_invalid(error, "id: %s is taken", species.info.id);
    if (status == COPPICE_OK)
        status = mix_read(&species, catalog, &catalog->arena, error);

    if (status == COPPICE_OK)
        insert_in_order(catalog, &species);
    else
        species_unload(&species);
    return status;
}

static coppice_status add_preset(coppice_catalog *catalog, json_t *file, coppice_error *error)
{
    return preset_read(&catalog->presets[catalog->preset_count++], file, catalog, error);
}

static coppice_status read_source(coppice_catalog *catalog, const struct source *source,
                                  file_reader *read, coppice_error *error)
{
    json_error_t problem;
    json_t *file = json_loads(source->text, JSON_REJECT_DUPLICATES, &problem);
    if (!file)
        return error_invalid(error, "line %d: %s", problem.line, problem.text);
    if (json_array_append_new(catalog->files, file))
        return error_no_memory(error);
    return read(catalog, file, error);
}

static coppice_status read_sources(coppice_catalog *catalog, const struct source *sources,
                                   file_reader *read, coppice_error *error)
{
    coppice_status status = COPPICE_OK;
    for (; sources->name && status == COPPICE_OK; sources++)
        status = error_within(error, sources->name, read_source(catalog, sources, read, error));
    return status;
}

static size_t count_sources(const struct source *sources)
{
    size_t count = 0;
    while (sources[count].name)
        count++;
    return count;
}

coppice_status catalog_load(coppice_catalog **out, const struct source *patterns,
                            const struct source *species, const struct source *presets,
                            coppice_error *error)
{
    *out = NULL;
    coppice_catalog *catalog = calloc(1, sizeof *catalog);
    if (!catalog)
        return error_no_memory(error);

    catalog->files = json_array();
    catalog->patterns.patterns =
        arena_take(&catalog->arena, count_sources(patterns), sizeof(struct pattern));
    catalog->species = arena_take(&catalog->arena, count_sources(species), sizeof(coppice_species));
    catalog->presets = arena_take(&catalog->arena, count_sources(presets), sizeof(coppice_preset));
    if (!catalog->files || !catalog->patterns.patterns || !catalog->species || !catalog->presets) {
        coppice_catalog_destroy(catalog);
        return error_no_memory(error);
    }

    coppice_status status = read_sources(catalog, patterns, add_pattern, error);
    if (status == COPPICE_OK)
        status = read_sources(catalog, species, add_species, error);
    if (status == COPPICE_OK)
        status = read_sources(catalog, presets, add_preset, error);

    if (status == COPPICE_OK)
        *out = catalog;
    else
        coppice_catalog_destroy(catalog);
    return status;
}

coppice_status coppice_catalog_create(coppice_catalog **out, coppice_error *error)
{
    return catalog_load(out, BUILT_IN_PATTERNS, BUILT_IN_SPECIES, BUILT_IN_PRESETS, error);
}

void coppice_catalog_destroy(coppice_catalog *catalog)
{
    if (!catalog)
        return;
    for (size_t i = 0; i < catalog->count; i++)
        species_unload(&catalog->species[i]);
    json_decref(catalog->files);
    arena_release(&catalog->arena);
    free(catalog);
}

size_t coppice_catalog_count(const coppice_catalog *catalog)
{
    return catalog->count;
}

const coppice_species *coppice_catalog_at(const coppice_catalog *catalog, size_t index)
{
    return index < catalog->count ? &catalog->species[index] : NULL;
}

static int compare_id(const void *id, const void *species)
{
    return strcmp(id, ((const coppice_species *)species)->info.id);
}

const coppice_species *coppice_catalog_find(const coppice_catalog *catalog, const char *id)
{
    return bsearch(id, catalog->species, catalog->count, sizeof *catalog->species, compare_id);
}

const coppice_preset *coppice_catalog_preset_at(const coppice_catalog *catalog, size_t index)
{
    return index < catalog->preset_count ? &catalog->presets[index] : NULL;
}

const coppice_preset *coppice_catalog_find_preset(const coppice_catalog *catalog, const char *id)
{
    for (size_t i = 0; i < catalog->preset_count; i++) {
        if (strcmp(catalog->presets[i].id, id) == 0)
            return &catalog->presets[i];
    }
    return NULL;
}

const coppice_species_info *coppice_species_describe(const coppice_species *species)
{
    return &species->info;
}

const char *coppice_species_definition(const coppice_species *species)
{
    return species->definition;
}
