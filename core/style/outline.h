/* Plants are painted with a selective outline. This makes it a dark one, or paints it over. */
#ifndef CORE_STYLE_OUTLINE_H
#define CORE_STYLE_OUTLINE_H

#include "core/paint/paint.h"

/* False when memory runs out. */
bool outline_restyle(struct painting *painting, coppice_outline outline, const struct plant *plant);

#endif
