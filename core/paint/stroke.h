/* A stroke is one needled shoot: it tapers to a point, lightens toward it and is underlined. */
#ifndef CORE_PAINT_STROKE_H
#define CORE_PAINT_STROKE_H

#include "core/paint/brush.h"

/* In pixels, with y running down. */
struct stroke {
    vec3 start;
    vec3 way; /* of length 1 */
    float length;
    float width;
    float droop;  /* how far its point sinks, in lengths */
    bool needled; /* has a comb of needles along its edges */
    int8_t cell;  /* toward its point */
    int8_t heel;  /* near its start */
    int8_t under;
};

void stroke_draw(const struct brush *brush, const struct stroke *stroke);

#endif
