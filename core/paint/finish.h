/* The last touches to a layer of foliage. */
#ifndef CORE_PAINT_FINISH_H
#define CORE_PAINT_FINISH_H

#include "core/paint/easel.h"

/* Fills each clear cell that has paint on all four sides. Outlined, it would read as dirt. */
void finish_pinholes(struct layer *layer);

/* Rims the paint: darkest below and away from the light, and soft on the lit side. */
void finish_outline(struct layer *layer, struct sun sun);

/* Rims only what has no dark edge of its own, and a line one pixel wide only on its shaded side. */
void finish_edges(struct layer *layer, struct sun sun);

#endif
