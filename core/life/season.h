/* What the time of year does to a plant. It never touches the wood. */
#ifndef CORE_LIFE_SEASON_H
#define CORE_LIFE_SEASON_H

#include "core/grow/plant.h"

/* A season's row of the species' table, with its blanks filled from the form. */
struct look season_look(const coppice_species *species, coppice_season season);

/* Dresses a grown plant in its look: colours its organs, or sheds them, and adds ornaments. */
void season_dress(struct plant *plant);

#endif
