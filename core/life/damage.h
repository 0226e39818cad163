/* Storm, lightning, windthrow and the axe. Damaged plants bear no ornaments. */
#ifndef CORE_LIFE_DAMAGE_H
#define CORE_LIFE_DAMAGE_H

#include "core/grow/plant.h"

/* All that any individual with the plant's form, size and damage can cover. Needs no growth. */
struct bounds damage_extent(const struct plant *plant);

/* False when memory runs out. */
bool damage_apply(struct plant *plant);

#endif
