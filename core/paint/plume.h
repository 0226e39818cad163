/* A bough drawn as one pointed feather: dark at the stem, lit at the tip, with a toothed edge. */
#ifndef CORE_PAINT_PLUME_H
#define CORE_PAINT_PLUME_H

#include "core/paint/brush.h"

/* For a bough that is `plumed`. It lays its own snow. */
void plume_paint(struct brush *brush, const struct organ *bough);

#endif
