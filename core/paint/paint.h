/* A plant is painted once, as layers. Every frame is those layers, moved by whole pixels. */
#ifndef CORE_PAINT_PAINT_H
#define CORE_PAINT_PAINT_H

#include "core/paint/easel.h"
#include "core/paint/inks.h"

struct painting {
    coppice_canvas canvas;
    struct layer *layers; /* back to front */
    int count;
    struct inks inks;
};

/* Takes its memory from the plant's arena. False when that runs out. */
bool paint_plant(struct painting *out, const struct plant *plant);

/* The first step of that: every part, whole, even where it runs off the canvas. */
bool paint_whole(struct painting *painting, const struct easel *easel);

#endif
