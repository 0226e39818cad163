/* How a plant is dressed at one moment of the year. */
#ifndef CORE_LIFE_LOOK_H
#define CORE_LIFE_LOOK_H

#include "core/species/species.h"

/* A season's row of the species' table, with its blanks filled from the form. */
struct look look_of_season(const coppice_species *species, const struct form *form,
                           coppice_season season);

/* The colours, ornaments and snow part of the way from one look to the next. */
struct look look_between(const struct look *from, const struct look *to, float turn);

float look_snow_between(const struct look *from, const struct look *to, float turn);

#endif
