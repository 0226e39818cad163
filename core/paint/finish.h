/* The last touches to a layer of foliage. */
#ifndef CORE_PAINT_FINISH_H
#define CORE_PAINT_FINISH_H

#include "core/paint/easel.h"

/* Fills each clear cell that has paint on all four sides. Outlined, it would read as dirt. */
void finish_pinholes(struct layer *layer);

/* Rims the paint: darkest below and away from the light, and soft on the lit side. */
void finish_outline(struct layer *layer, struct sun sun);

/* Closes the outline of blades that have only one dark edge. A hair is edged on one side. */
void finish_blades(struct layer *layer, struct sun sun);

#endif
