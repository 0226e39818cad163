/* Builds a catalog from files held in memory. */
#ifndef CORE_SPECIES_CATALOG_H
#define CORE_SPECIES_CATALOG_H

#include "core/coppice.h"

/* Lists of sources end with one that has no name. */
struct source {
    const char *name;
    const char *text;
};

/* Written by embed.sh. */
extern const struct source BUILT_IN_PATTERNS[];
extern const struct source BUILT_IN_SPECIES[];
extern const struct source BUILT_IN_PRESETS[];

/* A species must come after the one that it extends. */
coppice_status catalog_load(coppice_catalog **out, const struct source *patterns,
                            const struct source *species, const struct source *presets,
                            coppice_error *error);

#endif
