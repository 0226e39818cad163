/* Artists light each clump on top, so clumps are found by flooding out from the brightest spots. */
#ifndef CORE_CUTOUT_CLUMPS_H
#define CORE_CUTOUT_CLUMPS_H

#include "core/cutout/tracing.h"

/* Gives each pixel of the crown to a piece, brightest piece first. False when memory runs out. */
bool clumps_trace(struct tracing *tracing, struct patch crown, struct arena *arena);

#endif
