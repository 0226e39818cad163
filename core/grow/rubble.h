/* The stones that a crystal or a coral stands among. */
#ifndef CORE_GROW_RUBBLE_H
#define CORE_GROW_RUBBLE_H

#include "core/grow/plant.h"

/* Heaps as many as the species has before a foot of this half width. Each is a dry prism. */
void rubble_heap(struct plant *plant, float half_width);

/* How far a foot must be raised for them to hide it. */
float rubble_depth(const struct plant *plant);

#endif
