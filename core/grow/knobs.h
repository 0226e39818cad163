/* The solid tips of a stem that has no leaves, such as a coral's. */
#ifndef CORE_GROW_KNOBS_H
#define CORE_GROW_KNOBS_H

#include "core/grow/plant.h"

/* One knob ends the stem. The rest of the count stand out from its sides, as far as its fork. */
void knobs_bear(struct plant *plant, int node, const struct rosette_rules *rules,
                struct random *random);

#endif
