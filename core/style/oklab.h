/* Oklab, a colour space in which equal distances look about equally large. */
#ifndef CORE_STYLE_OKLAB_H
#define CORE_STYLE_OKLAB_H

#include "core/base/maths.h"
#include "core/coppice.h"

struct oklab {
    float lightness; /* 0 to 1 */
    float redness;   /* negative for green */
    float yellowness;
};

struct oklab oklab_of(coppice_color color);

/* The squared distance between two colours, leaving lightness out. */
static inline float oklab_tint_gap(struct oklab a, struct oklab b)
{
    return square(a.redness - b.redness) + square(a.yellowness - b.yellowness);
}

/* How far a colour is from grey. */
static inline float oklab_chroma(struct oklab color)
{
    return sqrtf(square(color.redness) + square(color.yellowness));
}

#endif
