/* Leaves for a skeleton. A clump on every tip would make a cauliflower, so tips share clumps. */
#ifndef CORE_GROW_GATHER_H
#define CORE_GROW_GATHER_H

#include "core/grow/envelope.h"

/* Gathers the ends of the plant's limbs into a few clumps. False when memory runs out. */
bool gather_clumps(struct plant *plant, const struct envelope *envelope);

#endif
