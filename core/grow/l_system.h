/* Growth by an L-system: a turtle reads the rewritten word, and its track is the wood. */
#ifndef CORE_GROW_L_SYSTEM_H
#define CORE_GROW_L_SYSTEM_H

#include "core/grow/rewrite.h"

/* Draws the word upward from node `from`, in the grammar's units. False when memory runs out. */
bool l_system_draw(struct plant *plant, int from, const struct word *word);

#endif
