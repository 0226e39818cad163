/* A small tree has room for only a few clumps, so its species may say where each of them goes. */
#ifndef CORE_GROW_SKETCH_H
#define CORE_GROW_SKETCH_H

#include "core/grow/envelope.h"

/* Whether the plant is composed from its species' sketch, whatever its method. */
bool sketch_suits(const struct plant *plant);

/* Gives it the sketch's clumps. The seed mirrors and jostles them. */
void sketch_compose(struct plant *plant, const struct envelope *envelope);

#endif
