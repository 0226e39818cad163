#ifndef CORE_LIFE_ORNAMENTS_H
#define CORE_LIFE_ORNAMENTS_H

#include "core/grow/plant.h"

/* Adds the look's flowers, fruit or cones: among the leaves, or at the tips of a bare crown. */
void ornaments_add(struct plant *plant);

#endif
