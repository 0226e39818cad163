#include "core/species/catalog.h"

#include <stdlib.h>

size_t coppice_catalog_count(const coppice_catalog *catalog)
{
    return catalog->count;
}

const coppice_species *coppice_catalog_at(const coppice_catalog *catalog, size_t index)
{
    return index < catalog->count ? catalog->species[index] : NULL;
}

static int compare_id(const void *id, const void *place)
{
    return strcmp(id, (*(const coppice_species *const *)place)->info.id);
}

const coppice_species *coppice_catalog_find(const coppice_catalog *catalog, const char *id)
{
    const coppice_species **place =
        bsearch(id, catalog->species, catalog->count, sizeof(const coppice_species *), compare_id);
    return place ? *place : NULL;
}

const char *coppice_catalog_additions(const coppice_catalog *catalog)
{
    return catalog->additions;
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
