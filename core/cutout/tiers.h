/* A conifer's tiers part at the rows that hold the least foliage. */
#ifndef CORE_CUTOUT_TIERS_H
#define CORE_CUTOUT_TIERS_H

#include "core/cutout/tracing.h"

/* Whether the crown is a spire: taller than it is wide, and narrow above. */
bool tiers_suit(const struct tracing *tracing, struct patch crown);

/* Gives each pixel of the crown to a piece, from the top down. */
void tiers_trace(struct tracing *tracing, struct patch crown);

#endif
