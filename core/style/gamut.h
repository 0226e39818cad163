/* Fits ramps to a palette that was not made for them. */
#ifndef CORE_STYLE_GAMUT_H
#define CORE_STYLE_GAMUT_H

#include "core/style/oklab.h"

struct gamut {
    const coppice_swatches *swatches;
    struct oklab places[COPPICE_SWATCHES_MAX];
    float darkest; /* the range of lightness into which ramps are squeezed */
    float lightest;
};

/* Borrows `swatches`. */
void gamut_measure(struct gamut *out, const coppice_swatches *swatches);

/* Replaces each of a ramp's tones, of which there are 1 to RAMP_TONES, with a swatch. */
void gamut_fit(const struct gamut *gamut, coppice_color *tones, int count);

#endif
