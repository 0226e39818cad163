#ifndef CORE_PAINT_MOSS_H
#define CORE_PAINT_MOSS_H

#include "core/paint/easel.h"

/* Greens the upper faces and the foot of a layer of wood, in the accent's inks. */
void moss_on_wood(struct layer *wood, const struct easel *easel);

#endif
