#ifndef CORE_PAINT_HAZE_H
#define CORE_PAINT_HAZE_H

#include "core/paint/ribbon.h"

/* Paints a cloud of specks as long and as wide as `axis`, as a part of its own. */
void haze_draw(struct brush *brush, const struct ribbon *axis);

#endif
