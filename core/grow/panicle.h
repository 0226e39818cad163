/* The seed head of a grass: an axis, which may swell into an ear, and the rays that leave it. */
#ifndef CORE_GROW_PANICLE_H
#define CORE_GROW_PANICLE_H

#include "core/grow/herb.h"

/* Crowns a stalk that ends at `angle`. The head bends by `nod` more, to the right if positive. */
void panicle_bear(const struct herb *herb, const struct organ *stalk, float angle, float nod);

#endif
