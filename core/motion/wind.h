/* How far the wind carries each layer. Every term has a whole number of cycles, so loops close. */
#ifndef CORE_MOTION_WIND_H
#define CORE_MOTION_WIND_H

#include "core/grow/plant.h"
#include "core/paint/layer.h"

/* In whole pixels, to the right and up. */
struct sway {
    int across;
    int up;
};

/* How one plant answers the strongest wind. Lengths are in pixels. */
struct springs {
    float size;
    float flutter; /* of a layer's own loop */
    float bend;    /* of the top of the stem */
    float swing;   /* of the ends of strands */
    float wave;    /* of the tips of large leaves */
    float lag;     /* of the top of the stem behind its foot, in loops */
    int still_row; /* the stem does not bend at or below it */
    int top_row;
    float timing;
};

/* One moment of one wind. */
struct gust {
    const struct springs *springs;
    float strength;  /* 0 to 1 */
    int way;         /* 1 if it blows to the right, else -1 */
    bool is_passing; /* a gust, and not a steady wind */
    float phase;     /* 0 to 1 */
    float time;      /* in cycles of flutter */
};

/* The farthest that any wind moves any pixel. */
struct sway wind_sway_limit(const struct form *form, int size);

struct springs wind_springs(const struct plant *plant, coppice_canvas canvas);

struct gust wind_gust(const struct springs *springs, coppice_pose pose);

/* How far the stem has bent at a row of the canvas. */
int wind_stem_shift(const struct gust *gust, int row);

/* How far a layer has moved as a whole. */
struct sway wind_layer_shift(const struct gust *gust, const struct layer *layer);

/* How much farther one of its rows has moved. */
int wind_row_shift(const struct gust *gust, const struct layer *layer, int row);

/* How far one of its columns has dipped. */
int wind_column_dip(const struct gust *gust, const struct layer *layer, int column);

#endif
