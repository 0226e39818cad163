/*
 * Mottling does for a smooth body what dabs do for a crown: added to the light before that is
 * quantised, it breaks the edge of each band into small clusters. Its axes follow the material.
 */
#ifndef CORE_PAINT_MOTTLE_H
#define CORE_PAINT_MOTTLE_H

#include "core/base/quads.h"

/* Bodies of a smaller radius, in pixels, are icons and stay smooth. */
#define MOTTLED_FROM_RADIUS 6.0f

/* A blot's key steps by these from one column, and one row, to the next. */
#define BLOT_COLUMN 0x9e3779b1U
#define BLOT_ROW    0x7feb352dU

typedef uint32_t blot_keys __attribute__((vector_size(sizeof(quad))));

static inline quad blots_of(blot_keys keys)
{
    keys = (keys ^ keys >> 15) * 0x846ca68bU;
    return quad_of((int_quad)keys) * 0x1p-31f;
}

/* From -1 to 1. A blot is one unit across, and each `salt` has its own. */
static inline float mottle_at(uint32_t salt, float u, float v)
{
    int column = floor_int(u);
    int row = floor_int(v);
    uint32_t key = salt + (uint32_t)column * BLOT_COLUMN + (uint32_t)row * BLOT_ROW;
    quad blots = blots_of(key + (blot_keys){0, BLOT_COLUMN, BLOT_ROW, BLOT_COLUMN + BLOT_ROW});
    float across = u - (float)column;
    return mix(mix(blots[0], blots[1], across), mix(blots[2], blots[3], across), v - (float)row);
}

/* The same, for four places. */
static inline quad quad_mottle(uint32_t salt, quad u, quad v)
{
    int_quad column = quad_floor_int(u);
    int_quad row = quad_floor_int(v);
    blot_keys keys = salt + (blot_keys)column * BLOT_COLUMN + (blot_keys)row * BLOT_ROW;
    quad across = u - quad_of(column);
    quad upper = blots_of(keys);
    quad lower = blots_of(keys + BLOT_ROW);
    upper += (blots_of(keys + BLOT_COLUMN) - upper) * across;
    lower += (blots_of(keys + BLOT_COLUMN + BLOT_ROW) - lower) * across;
    return upper + (lower - upper) * (v - quad_of(row));
}

#endif
