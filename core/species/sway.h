/* How freely a form moves in the wind, which its canvas and its painting must leave room for. */
#ifndef CORE_SPECIES_SWAY_H
#define CORE_SPECIES_SWAY_H

#include "core/species/species.h"

#define LIFT_SHARE 0.55f /* of a layer's flutter */

/* In whole pixels, to the right and up. */
struct sway {
    int across;
    int up;
};

/* The farthest that any wind moves any pixel. */
struct sway wind_sway_limit(const struct form *form, int size);

/* Lacks the rows and the timing, which belong to one plant. */
coppice_springs wind_form_springs(const struct form *form, int size, bool bare);

#endif
