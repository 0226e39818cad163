/* Snow on foliage. It is laid over the painted leaves in smooth masses, with blue undersides. */
#ifndef CORE_PAINT_DRIFT_H
#define CORE_PAINT_DRIFT_H

#include "core/paint/lobe.h"
#include "core/paint/spray.h"

/* Whether any lies on this clump or bough. A light fall settles on only some. */
bool drift_lies_on(const struct plant *plant, const struct organ *organ);

/* Caps a clump, which `whole` places. */
void drift_cap(struct brush *brush, const struct organ *clump, const struct lobe *whole);

/* Lays a blanket along a bough. */
void drift_blanket(const struct brush *brush, const struct organ *bough, const struct spray *spray);

#endif
