#ifndef CORE_PAINT_FOOTPRINT_H
#define CORE_PAINT_FOOTPRINT_H

#include "core/paint/easel.h"

/* The pixels of ground that the trunk stands or lies on. */
coppice_box footprint_of(const struct plant *plant);

#endif
