/* The composition of a broadleaf crown: a few masses of leaves, well apart on screen. */
#ifndef CORE_GROW_CLUMPS_H
#define CORE_GROW_CLUMPS_H

#include "core/grow/envelope.h"

/* Fills the envelope with clumps, before there is wood to carry them. */
void clumps_compose(struct plant *plant, const struct envelope *envelope);

#endif
