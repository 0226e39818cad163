/* A tooth is a straight shoot that swells from its root and ends in a single pixel. */
#ifndef CORE_PAINT_TOOTH_H
#define CORE_PAINT_TOOTH_H

#include "core/paint/brush.h"

/* In pixels, with y running down. */
struct tooth {
    vec3 root;
    vec3 point;
    float half_width;
};

/* Needles never cover snow, so the snow on neighbouring teeth joins in one band. */
void tooth_draw(const struct brush *brush, const struct tooth *tooth, int8_t cell);

/* Draws it as a shadow, which falls only on needles and leaves the outline as it is. */
void tooth_cast(const struct brush *brush, const struct tooth *tooth, int8_t cell);

#endif
