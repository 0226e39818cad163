/* A cascade is a clump whose leaves hang in strands, as a willow's do. */
#ifndef CORE_PAINT_CASCADE_H
#define CORE_PAINT_CASCADE_H

#include "core/paint/lobe.h"

/* `whole` is the dome from which the strands fall. */
void cascade_paint(struct brush *brush, const struct organ *clump, const struct lobe *whole);

#endif
