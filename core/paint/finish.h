/* The last touches to a layer of foliage. */
#ifndef CORE_PAINT_FINISH_H
#define CORE_PAINT_FINISH_H

#include "core/paint/layer.h"

/* Fills pinholes, and gives each cell that is unlike all its neighbours the ink of one of them. */
void finish_tidy(struct layer *layer);

/* Rims the paint: darkest below and away from the light, and soft on the lit side. */
void finish_outline(struct layer *layer);

#endif
