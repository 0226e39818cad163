/* The grass and moss at a mushroom's foot, in `inks.turf`. `root_leaves` says how much. */
#ifndef CORE_GROW_TURF_H
#define CORE_GROW_TURF_H

#include "core/grow/herb.h"

/* Bears the tall tuft `behind` the stem, or the short one before it. */
void turf_bear_grass(const struct herb *herb, const struct organ *mushroom, bool behind);

void turf_bear_moss(const struct herb *herb, const struct organ *mushroom);

#endif
