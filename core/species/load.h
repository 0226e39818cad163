/* Turns one species file into a species. */
#ifndef CORE_SPECIES_LOAD_H
#define CORE_SPECIES_LOAD_H

#include "core/species/species.h"

/*
 * Reads a parsed file over `parent`, the species that it extends or NULL. Whatever the result,
 * release `out` with species_unload.
 */
coppice_status species_load(coppice_species *out, json_t *file, const coppice_species *parent,
                            const struct pattern_set *patterns, coppice_error *error);

void species_unload(coppice_species *species);

#endif
