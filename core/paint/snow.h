#ifndef CORE_PAINT_SNOW_H
#define CORE_PAINT_SNOW_H

#include "core/paint/easel.h"

/* Lays snow along the upper edges of wood, wherever they are level enough to hold it. */
void snow_on_wood(struct layer *wood, const struct easel *easel);

#endif
