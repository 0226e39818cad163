/* Wood and foliage as separate images. Laid over the wood, the foliage gives the whole plant. */
#ifndef CORE_STYLE_PARTS_H
#define CORE_STYLE_PARTS_H

#include "core/paint/paint.h"

/* The shadow needs all of the plant to cast it, so asking for that changes nothing here. */
void parts_keep(struct painting *painting, coppice_part part);

#endif
