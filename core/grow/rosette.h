/* A rosette: the large leaves that crowd round one growing tip. */
#ifndef CORE_GROW_ROSETTE_H
#define CORE_GROW_ROSETTE_H

#include "core/grow/plant.h"

/*
 * Crowns a node with leaves `scale` times the species' own, and hangs the dead ones under it. A
 * rosette at the back of a plant has a negative `near`, and is that many tones darker.
 */
void rosette_bear(struct plant *plant, int node, float scale, float near);

/* Adds the stub of each large leaf as a twig, to stay when the leaf has gone. */
void rosette_leave_stalks(struct plant *plant);

#endif
