/* The model of Weber and Penn (1995): a trunk bears limbs, which bear branches, level by level. */
#ifndef CORE_GROW_WEBER_PENN_H
#define CORE_GROW_WEBER_PENN_H

#include "core/grow/envelope.h"

/* Grows the bole and the stems on it. Returns the bole's top, or NO_NODE when memory runs out. */
int weber_penn_branch(struct plant *plant, const struct envelope *envelope);

#endif
