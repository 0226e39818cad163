/* What the painters of large leaves share. */
#ifndef CORE_PAINT_LAMINA_H
#define CORE_PAINT_LAMINA_H

#include "core/grow/lamina.h"
#include "core/paint/figure.h"

/* The inks of one half of a leaf. */
struct half {
    int8_t face;
    int8_t gloss;  /* a tone lighter */
    int8_t crease; /* a tone darker */
    int8_t gap;    /* the shadow between two leaflets */
};

/* An ink that is lighter by these tones, or darker, but never an outline's. */
int8_t lamina_shifted(int8_t cell, int tones);

/* A section in pixels. A wilted leaf is narrower. */
struct section lamina_place(const struct brush *brush, const struct organ *leaf, float share);

/*
 * `out` is the way from the spine to the half's edge, in pixels. `tip` is as in a leaf, and `shade`
 * is the tones by which this part is darker than the rest.
 */
struct half lamina_half(const struct brush *brush, const struct organ *leaf, vec3 out, float tip,
                        float shade);

/* The width of a leaflet or lobe, in pixels. Large sprites have more of them. */
float lamina_pitch(const struct easel *easel, float least);

int8_t lamina_rib_cell(const struct brush *brush, const struct organ *leaf);

/* The step of one pixel to the shaded side of a line that runs this way. */
vec3 lamina_underside(const struct easel *easel, vec3 way);

/* The stalk, and a frond's midrib. */
void lamina_paint_rib(const struct brush *brush, const struct organ *leaf);

#endif
