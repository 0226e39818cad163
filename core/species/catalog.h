/* A catalog in memory. catalog_load.c fills it, and catalog.c answers from it. */
#ifndef CORE_SPECIES_CATALOG_H
#define CORE_SPECIES_CATALOG_H

#include "core/species/preset.h"
#include "core/species/source.h"
#include "core/species/species.h"

struct coppice_catalog {
    struct arena arena;
    json_t *sources; /* every parsed file, for those that borrow from them */
    char *additions;
    struct pattern_set patterns;
    coppice_species *loaded; /* in the order of loading, and with those that were replaced */
    size_t loaded_count;
    const coppice_species **species; /* sorted by id */
    size_t count;
    coppice_preset *presets;
    size_t preset_count;
};

/* What a catalog is made from. */
struct shelf {
    struct file_list patterns;
    struct file_list species;
    struct file_list presets;
    struct file_list users; /* patterns and species */
};

coppice_status catalog_load(coppice_catalog **out, const struct shelf *shelf, coppice_error *error);

#endif
