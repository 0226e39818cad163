/* A layer: a small bitmap of cells that the wind moves as one. */
#ifndef CORE_PAINT_LAYER_H
#define CORE_PAINT_LAYER_H

#include "core/base/arena.h"
#include "core/coppice.h"
#include "core/paint/box.h"
#include "core/paint/cell.h"

struct organ;

enum matter {
    MATTER_FOLIAGE, /* casts shadows, and is outlined */
    MATTER_INSIDE,  /* is only outlined */
    MATTER_WOOD,    /* lies deep in the shadows, and holds its own outline */
    MATTER_SOFT,    /* casts shadows, and holds its own outline */
    MATTER_LITTER,  /* specks, which are neither shaded nor outlined */
};

enum motion {
    MOTION_BEND = COPPICE_MOTION_BEND,
    MOTION_FIXED = COPPICE_MOTION_FIXED,
    MOTION_FLUTTER = COPPICE_MOTION_FLUTTER,
    MOTION_SWING = COPPICE_MOTION_SWING,
    MOTION_WAVE = COPPICE_MOTION_WAVE,
    MOTION_FLAP = COPPICE_MOTION_FLAP,
};

/*
 * Rows are a whole number of lanes long and have a clear border, and a clear row lies before the
 * first and after the last. So one flat loop may read every cell's neighbours.
 */
struct layer {
    int8_t *cells;
    struct box box;             /* all the cells, border included */
    struct box room;            /* those that a painter may fill */
    const struct organ *leader; /* the first of the organs that it shows, or NULL */
    float depth;                /* greater is nearer */
    enum matter matter;
    enum motion motion;
    int pivot_x;
    int pivot_y;
    float weight; /* 0 to 1: how much of the wind it catches */
    float delay;  /* in loops, of a layer that bends */
};

/* Makes a clear layer with room to paint within `room` and to outline that. */
bool layer_create(struct layer *out, struct box room, struct arena *arena);

/* Gives a layer new, clear cells, and keeps what it is and how it moves. */
bool layer_renew(struct layer *layer, struct box room, struct arena *arena);

/* The least box that holds a layer's paint, or BOX_NONE. */
struct box layer_paint_box(const struct layer *layer);

/* Drops the clear rows above and below the paint, which every later step would pass over. */
void layer_crop_rows(struct layer *layer, struct box paint);

static inline int layer_stride(const struct layer *layer)
{
    return layer->box.right - layer->box.left;
}

static inline int layer_cell_count(const struct layer *layer)
{
    return layer_stride(layer) * (layer->box.bottom - layer->box.top);
}

static inline int layer_index(const struct layer *layer, int x, int y)
{
    return (y - layer->box.top) * layer_stride(layer) + x - layer->box.left;
}

static inline int8_t *layer_at(const struct layer *layer, int x, int y)
{
    return layer->cells + layer_index(layer, x, y);
}

/* The first painted cell from `index` on; at least the count of cells if there is none. */
static inline int layer_next_paint(const struct layer *layer, int index)
{
    int count = layer_cell_count(layer);
    for (uint64_t word; index < count; index += (int)sizeof word) {
        memcpy(&word, layer->cells + index, sizeof word);
        if (word)
            break;
    }
    while (index < count && !layer->cells[index])
        index++;
    return index;
}

#endif
