/* The shoots of a bough: where each stands and which way it runs. Ink comes later. */
#ifndef CORE_PAINT_SPRAY_H
#define CORE_PAINT_SPRAY_H

#include "core/paint/stroke.h"

#define SHOOTS_MAX 512

enum shoot_kind {
    SHOOT_SPINE,
    SHOOT_FROND,  /* leaves the spine sideways and forward, and arches down */
    SHOOT_STRAND, /* hangs, singly or in a fan */
    SHOOT_BRUSH,  /* a tuft of the species' leaf pattern */
    SHOOT_SPUR,   /* a stiff tick that stands up */
};

struct shoot {
    enum shoot_kind kind;
    struct stroke stroke;
    float share; /* of the way along the bough */
    float high;  /* from -1 on the bough's lower edge to 1 on its upper */
    float lot;
};

struct spray {
    int count;
    struct shoot shoots[SHOOTS_MAX];
};

/* Sets shoots along a bough, from its stem to its tip, drawing on the brush's random numbers. */
void spray_arrange(struct spray *out, struct brush *brush, const struct organ *bough);

#endif
