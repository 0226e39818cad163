/* A lobe is one ball of leaves: a whole clump, or a part of a large one. */
#ifndef CORE_PAINT_LOBE_H
#define CORE_PAINT_LOBE_H

#include "core/paint/brush.h"

/* In pixels. */
struct lobe {
    vec3 centre;
    float half_width;
    float half_height;
    float tone;     /* at its middle */
    float contrast; /* of its own light */
    float droop;    /* of its leaves */
};

/* Whether its leaves are single pixels. */
static inline bool texture_is_plain(const struct texture *texture)
{
    return texture->pitch <= 1;
}

/* As loose sprigs if the clump is thin, and in three flat tones if its leaves are too small. */
void lobe_paint(struct brush *brush, const struct organ *clump, struct lobe lobe);

#endif
