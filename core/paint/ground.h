#ifndef CORE_PAINT_GROUND_H
#define CORE_PAINT_GROUND_H

#include "core/paint/easel.h"

/* Scatters fallen petals or leaves round the foot. False when memory runs out. */
bool paint_litter(struct layer *out, const struct easel *easel);

#endif
