/* Upright shoots that stand out of a clump, as heather's do. */
#ifndef CORE_PAINT_SPIKES_H
#define CORE_PAINT_SPIKES_H

#include "core/paint/lobe.h"

/* What is left of a whole clump under its spikes. */
struct lobe spikes_cushion(const struct brush *brush, struct lobe whole);

void spikes_paint(struct brush *brush, const struct organ *clump, const struct lobe *whole);

#endif
