/* What masses of leaves share with cushions. */
#ifndef CORE_PAINT_MASS_H
#define CORE_PAINT_MASS_H

#include "core/grow/plant.h"

/* The height above which snow caps the organ: 0 is its middle, and 1 its top. */
float mass_snowline(const struct plant *plant, const struct organ *organ);

#endif
