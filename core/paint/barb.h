/* The barbs of a plume: where each stands and which way it points. Ink comes later. */
#ifndef CORE_PAINT_BARB_H
#define CORE_PAINT_BARB_H

#include "core/paint/tooth.h"

#define BARBS_MAX 256

enum barb_kind {
    BARB_SPINE,
    BARB_UPPER, /* on the upper edge, or on either edge of a plume that points at the viewer */
    BARB_LOWER,
};

struct barb {
    enum barb_kind kind;
    struct tooth tooth;
    float exposure; /* 1 at the plume's tip, and 0 or less where the tier above overhangs it */
    float fading;   /* how much less exposed its root is */
    float sunward;  /* from -1 on the plume's shaded edge to 1 on its sunny one */
    float lot;
};

/* From the tip of a plume to its stem, which is the order in which they overlap. */
struct barbs {
    int count;
    struct barb each[BARBS_MAX];
};

/* Sets barbs along a bough or a spire, drawing on the brush's random numbers. */
void barbs_arrange(struct barbs *out, struct brush *brush, const struct organ *bough);

#endif
