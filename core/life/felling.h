/* Trees that have come down. They lie to the right of their anchor. */
#ifndef CORE_LIFE_FELLING_H
#define CORE_LIFE_FELLING_H

#include "core/grow/plant.h"

/* All that a windthrown or felled plant can cover. */
struct bounds felling_extent(const struct plant *plant);

/* Lays the whole tree down, with its roots in an upright plate of soil. */
void felling_uproot(struct plant *plant);

/* The two sides of one saw cut. Each returns false when memory runs out. */
bool felling_leave_stump(struct plant *plant);
bool felling_leave_log(struct plant *plant);

#endif
