/* Turns one species file into a species. */
#ifndef CORE_SPECIES_LOAD_H
#define CORE_SPECIES_LOAD_H

#include "core/species/record.h"
#include "core/species/species.h"

/* The pattern that every species has without naming it. */
#define CLIMBING_LEAF "climbing"

/* Reads a file that holds all that it inherits. The species borrows from it. */
coppice_status species_load(coppice_species *out, json_t *document, const struct stock *stock,
                            coppice_error *error);

#endif
