/* A finished sprite, and which part each of its pixels belongs to. */
#ifndef CORE_CUTOUT_TRACING_H
#define CORE_CUTOUT_TRACING_H

#include "core/paint/layer.h"

/* The least that lies clear round the paint, so that any painted pixel's neighbours can be read. */
#define TRACING_MARGIN_LEAST 2

enum owner {
    OWNER_NONE,
    OWNER_WOOD,
    OWNER_CROWN, /* not yet parted */
    OWNER_FIRST_PIECE,
    OWNER_COUNT = UINT8_MAX + 1,
};

struct tracing {
    int width;
    int height;
    coppice_pixel *pixels;
    uint8_t *owners;
    int owner_count; /* every owner is less */
};

static inline int tracing_area(const struct tracing *tracing)
{
    return tracing->width * tracing->height;
}

/* The index of one of the 9 pixels in a square about `index`. */
#define TRACING_AROUND 9
static inline int tracing_around(const struct tracing *tracing, int index, int which)
{
    return index + (which / 3 - 1) * tracing->width + which % 3 - 1;
}

struct patch {
    coppice_box box;
    int area;
    int middle_x;
    int middle_y;
};

/* Of the pixels whose owners lie from `first` to `last`. All zero if there are none. */
struct patch tracing_measure(const struct tracing *tracing, int first, int last);

#endif
