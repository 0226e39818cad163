/* The grass and moss at a mushroom's foot, in `inks.turf`. `root_leaves` says how much. */
#ifndef CORE_GROW_TURF_H
#define CORE_GROW_TURF_H

#include "core/grow/herb.h"

/* The radius of a mushroom's foot. */
float turf_girth(const struct organ *mushroom);

/* Tufts of grass beside a troop of mushrooms, and a dark bed of moss or grass behind it. */
void turf_bear_rear(const struct herb *herb, const struct organ *troop, int count);

/* What grows before their feet. */
void turf_bear_front(const struct herb *herb, const struct organ *troop, int count);

#endif
