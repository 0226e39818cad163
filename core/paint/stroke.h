/* A stroke is one shoot of a conifer: it tapers to a point, and close up it shows its needles. */
#ifndef CORE_PAINT_STROKE_H
#define CORE_PAINT_STROKE_H

#include "core/paint/brush.h"

/* In pixels, with y running down. */
struct stroke {
    vec3 start;
    vec3 way; /* of length 1 */
    float length;
    float width;
    float droop;   /* how far its point sinks, in lengths */
    float needles; /* their length; under 1, none shows */
};

void stroke_draw(const struct brush *brush, const struct stroke *stroke, int8_t cell);

#endif
