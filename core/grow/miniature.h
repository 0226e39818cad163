/* A tree a dozen pixels tall has no room for its limbs. It is given a few clean diagonals. */
#ifndef CORE_GROW_MINIATURE_H
#define CORE_GROW_MINIATURE_H

#include "core/grow/envelope.h"

/* Whether a grown plant is a tree that small. */
bool miniature_suits(const struct plant *plant);

/* Replaces its wood, and keeps its organs. */
void miniature_regrow(struct plant *plant, const struct envelope *envelope);

#endif
