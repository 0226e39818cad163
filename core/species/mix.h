/* The flowers of a meadow: other species, each with its sowing weight. */
#ifndef CORE_SPECIES_MIX_H
#define CORE_SPECIES_MIX_H

#include "core/species/species.h"

/* There are inks for no more. The last takes those of the grass. */
#define MIX_MEMBERS_MAX 5

#define MIX_WEIGHT_MAX 100

struct mix {
    int count;
    struct member {
        struct soft soft;
        float share;  /* of the flowers */
        float height; /* in the meadow's */
        float width;  /* in its own height */
    } members[MIX_MEMBERS_MAX];
};

/* Gives a meadow's forms the mix that its file lists. */
coppice_status mix_read(coppice_species *species, const coppice_catalog *catalog,
                        struct arena *arena, coppice_error *error);

#endif
