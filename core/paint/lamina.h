/* What the painters of large leaves share. */
#ifndef CORE_PAINT_LAMINA_H
#define CORE_PAINT_LAMINA_H

#include "core/grow/lamina.h"
#include "core/paint/figure.h"

/* The inks of one half of a leaf. */
struct half {
    int8_t face;
    int8_t crease; /* between its leaflets, or along its edge */
};

/* A section in pixels. A wilted leaf is narrower. */
struct section lamina_place(const struct brush *brush, const struct organ *leaf, float share);

/* `out` is the way from the spine to the half's edge, in pixels. `tip` is as in a leaf. */
struct half lamina_half(const struct brush *brush, const struct organ *leaf, vec3 out, float tip);

/* The width of a leaflet or lobe, in pixels. Large sprites have more of them. */
float lamina_pitch(const struct easel *easel, float least);

int8_t lamina_rib_cell(const struct brush *brush, const struct organ *leaf);

/* The stalk, and a frond's midrib. */
void lamina_paint_rib(const struct brush *brush, const struct organ *leaf);

#endif
