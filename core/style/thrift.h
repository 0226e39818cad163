/* Makes do with fewer inks. */
#ifndef CORE_STYLE_THRIFT_H
#define CORE_STYLE_THRIFT_H

#include "core/coppice.h"

/*
 * Keeps the `most` inks that would be missed most, given how many pixels each has, and names the
 * kept one that stands in for each ink of the palette.
 */
void thrift_choose(uint8_t *stand_ins, const coppice_palette *palette, const int *pixels, int most);

#endif
