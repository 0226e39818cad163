/* Builds a catalog from a shelf of files, each after those that it refers to. */
#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/error.h"
#include "core/base/json_build.h"
#include "core/species/catalog.h"
#include "core/species/document.h"
#include "core/species/load.h"
#include "core/species/mix.h"

struct entry {
    const char *name;
    json_t *source;
    const char *id;
    bool is_pattern;
    bool is_waiting; /* a species that has yet to be loaded */
};

/* Files that are loaded together, and may refer to each other in any order. */
struct batch {
    struct file_list files;
    bool is_users;
    struct entry *entries; /* one for each file */
};

static coppice_status check_unique(const struct batch *batch, const struct entry *entry,
                                   coppice_error *error)
{
    for (const struct entry *other = batch->entries; other < entry; other++) {
        if (other->is_pattern == entry->is_pattern && strcmp(other->id, entry->id) == 0)
            return error_invalid(error, "id: %s is taken by %s", entry->id, other->name);
    }
    return COPPICE_OK;
}

static coppice_status parse_entry(struct entry *entry, coppice_catalog *catalog,
                                  const coppice_file *file, coppice_error *error)
{
    size_t name_size = strlen(file->name) + 1;
    char *name = arena_take(&catalog->arena, name_size, 1);
    if (!name)
        return error_no_memory(error);
    entry->name = memcpy(name, file->name, name_size);

    coppice_status status = source_parse(&entry->source, file, error);
    if (status != COPPICE_OK)
        return status;
    if (json_array_append_new(catalog->sources, entry->source) != 0)
        return error_no_memory(error);
    entry->id = source_id(entry->source);
    entry->is_pattern = source_is_pattern(entry->source);
    entry->is_waiting = !entry->is_pattern;
    return COPPICE_OK;
}

static coppice_status parse_batch(struct batch *batch, coppice_catalog *catalog,
                                  coppice_error *error)
{
    const coppice_file *files = batch->files.items;
    batch->entries = arena_take(&catalog->arena, batch->files.count, sizeof *batch->entries);
    if (!batch->entries)
        return error_no_memory(error);

    for (size_t i = 0; i < batch->files.count; i++) {
        coppice_status status = parse_entry(&batch->entries[i], catalog, &files[i], error);
        if (status == COPPICE_OK)
            status = check_unique(batch, &batch->entries[i], error);
        if (status != COPPICE_OK)
            return error_within(error, files[i].name, status);
    }
    return COPPICE_OK;
}

static coppice_status add_patterns(coppice_catalog *catalog, const struct batch *batch,
                                   coppice_error *error)
{
    struct pattern_set *set = &catalog->patterns;
    for (size_t i = 0; i < batch->files.count; i++) {
        const struct entry *entry = &batch->entries[i];
        if (!entry->is_pattern)
            continue;
        const struct pattern *replaced = pattern_find(set, entry->id);
        size_t place = replaced ? (size_t)(replaced - set->patterns) : set->count++;
        coppice_status status =
            pattern_read(&set->patterns[place], entry->source, &catalog->arena, error);
        if (status != COPPICE_OK)
            return error_within(error, entry->name, status);
    }
    return COPPICE_OK;
}

static void list_species(coppice_catalog *catalog, coppice_species *species)
{
    const coppice_species **place = catalog->species;
    const coppice_species **end = place + catalog->count;
    while (place < end && strcmp((*place)->info.id, species->info.id) < 0)
        place++;

    species->info.replaces_built_in =
        place < end && strcmp((*place)->info.id, species->info.id) == 0;
    if (!species->info.replaces_built_in) {
        memmove(place + 1, place, (size_t)(end - place) * sizeof(const coppice_species *));
        catalog->count++;
    }
    *place = species;
}

static const char *parent_id(const struct entry *entry)
{
    return json_string_value(json_object_get(entry->source, "extends"));
}

/* NULL when memory runs out. */
static json_t *inherit(coppice_catalog *catalog, json_t *source, const coppice_species *parent)
{
    json_t *document = json_object();
    bool is_whole = json_array_append_new(catalog->sources, document) == 0 &&
                    document_put_all(document, parent ? parent->document : NULL) &&
                    document_put_all(document, source);
    return is_whole ? document : NULL;
}

static coppice_status add_species(coppice_catalog *catalog, const struct entry *entry,
                                  bool is_users, coppice_error *error)
{
    if (!json_object_get(entry->source, "format"))
        return error_invalid(error, "format: is required, and must be %d", COPPICE_SPECIES_FORMAT);
    const char *id = parent_id(entry);
    const coppice_species *parent = id ? coppice_catalog_find(catalog, id) : NULL;
    if (id && !parent)
        return error_invalid(error, "extends: there is no species \"%s\"", id);
    if (!id && json_object_get(entry->source, "extends"))
        return error_invalid(error, "extends: must be the id of a species");

    /* A user's file may have dotted names, which inheriting turns into objects. */
    const char *repeat = is_users ? document_repeat(entry->source) : NULL;
    if (repeat)
        return error_invalid(error, "%s: is given twice, with dots and without", repeat);
    json_t *document = parent || is_users ? inherit(catalog, entry->source, parent) : entry->source;
    if (!document)
        return error_no_memory(error);

    coppice_species *species = &catalog->loaded[catalog->loaded_count++];
    struct stock stock = {&catalog->patterns, &catalog->arena};
    coppice_status status = species_load(species, document, &stock, error);
    species->file = entry->name;
    species->info.file = is_users ? entry->name : NULL;
    if (status == COPPICE_OK)
        list_species(catalog, species);
    return status;
}

/* The other file that must be loaded first, if any. One that extends its own id has none. */
static struct entry *awaited_by(const struct batch *batch, const struct entry *entry)
{
    const char *id = parent_id(entry);
    for (size_t i = 0; id && i < batch->files.count; i++) {
        struct entry *other = &batch->entries[i];
        if (other->is_waiting && other != entry && strcmp(other->id, id) == 0)
            return other;
    }
    return NULL;
}

/* Loads the eldest ancestor that is waiting, which may be the entry itself. */
static coppice_status add_eldest(coppice_catalog *catalog, const struct batch *batch,
                                 struct entry *entry, coppice_error *error)
{
    size_t generations = 0;
    for (struct entry *parent; (parent = awaited_by(batch, entry)); entry = parent) {
        if (++generations > batch->files.count)
            return error_invalid(error, "%s: extends: %s leads back to %s", entry->name, parent->id,
                                 entry->id);
    }
    entry->is_waiting = false;
    return error_within(error, entry->name, add_species(catalog, entry, batch->is_users, error));
}

static coppice_status add_all_species(coppice_catalog *catalog, const struct batch *batch,
                                      coppice_error *error)
{
    size_t first = catalog->loaded_count;
    coppice_status status = COPPICE_OK;
    for (size_t i = 0; i < batch->files.count; i++) {
        while (status == COPPICE_OK && batch->entries[i].is_waiting)
            status = add_eldest(catalog, batch, &batch->entries[i], error);
    }
    for (size_t i = first; status == COPPICE_OK && i < catalog->loaded_count; i++) {
        coppice_species *species = &catalog->loaded[i];
        status =
            error_within(error, species->file, mix_read(species, catalog, &catalog->arena, error));
    }
    return status;
}

static coppice_status add_presets(coppice_catalog *catalog, const struct batch *batch,
                                  coppice_error *error)
{
    for (size_t i = 0; i < batch->files.count; i++) {
        coppice_preset *preset = &catalog->presets[catalog->preset_count++];
        coppice_status status = preset_read(preset, batch->entries[i].source, catalog, error);
        if (status != COPPICE_OK)
            return error_within(error, batch->entries[i].name, status);
    }
    return COPPICE_OK;
}

static bool make_room(coppice_catalog *catalog, size_t patterns, size_t species, size_t presets)
{
    struct arena *arena = &catalog->arena;
    catalog->sources = json_array();
    catalog->loaded = arena_take(arena, species, sizeof *catalog->loaded);
    catalog->species = arena_take(arena, species, sizeof(const coppice_species *));
    catalog->patterns.patterns = arena_take(arena, patterns, sizeof(struct pattern));
    catalog->presets = arena_take(arena, presets, sizeof *catalog->presets);
    return catalog->sources && catalog->loaded && catalog->species && catalog->patterns.patterns &&
           catalog->presets;
}

static coppice_status fill(coppice_catalog *catalog, const struct shelf *shelf,
                           coppice_error *error)
{
    struct batch users = {.files = shelf->users, .is_users = true};
    struct batch patterns = {.files = shelf->patterns};
    struct batch species = {.files = shelf->species};
    struct batch presets = {.files = shelf->presets};
    size_t count = users.files.count;
    if (!make_room(catalog, patterns.files.count + count, species.files.count + count,
                   presets.files.count))
        return error_no_memory(error);

    coppice_status status = parse_batch(&users, catalog, error);
    if (status != COPPICE_OK)
        return status;

    /* So far the sources are only the user's. */
    catalog->additions = build_text(catalog->sources, DBL_DECIMAL_DIG);
    if (!catalog->additions)
        return error_no_memory(error);

    status = parse_batch(&patterns, catalog, error);
    if (status == COPPICE_OK)
        status = parse_batch(&species, catalog, error);
    if (status == COPPICE_OK)
        status = parse_batch(&presets, catalog, error);
    if (status == COPPICE_OK)
        status = add_patterns(catalog, &patterns, error);
    if (status == COPPICE_OK)
        status = add_patterns(catalog, &users, error);
    if (status == COPPICE_OK)
        status = add_all_species(catalog, &species, error);
    if (status == COPPICE_OK)
        status = add_all_species(catalog, &users, error);
    return status == COPPICE_OK ? add_presets(catalog, &presets, error) : status;
}

coppice_status catalog_load(coppice_catalog **out, const struct shelf *shelf, coppice_error *error)
{
    *out = calloc(1, sizeof **out);
    coppice_status status = *out ? fill(*out, shelf, error) : error_no_memory(error);
    if (status != COPPICE_OK) {
        coppice_catalog_destroy(*out);
        *out = NULL;
    }
    return status;
}

void coppice_catalog_destroy(coppice_catalog *catalog)
{
    if (!catalog)
        return;
    json_decref(catalog->sources);
    free(catalog->additions);
    arena_release(&catalog->arena);
    free(catalog);
}
