/* What the time of year does to a plant's organs. It never touches the wood. */
#ifndef CORE_LIFE_SEASON_H
#define CORE_LIFE_SEASON_H

#include "core/grow/plant.h"

/* The plant is `turn` of the way between these looks. */
struct time_of_year {
    struct look from;
    struct look to;
    float turn;
};

/* Whether any foliage is thin enough to show twigs. */
bool season_is_thin(const struct time_of_year *time);

/* Sets how full each organ is and which colours it wears, and drops the bare ones. */
void season_dress(struct plant *plant, const struct time_of_year *time);

#endif
