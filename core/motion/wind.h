/* How far the wind carries each layer. Every term has a whole number of cycles, so loops close. */
#ifndef CORE_MOTION_WIND_H
#define CORE_MOTION_WIND_H

#include "core/grow/plant.h"
#include "core/paint/layer.h"
#include "core/species/sway.h"

/* One moment of one wind. */
struct gust {
    const coppice_springs *springs;
    float strength;  /* 0 to 1 */
    int way;         /* 1 if it blows to the right, else -1 */
    bool is_passing; /* a gust, and not a steady wind */
    float phase;     /* 0 to 1 */
    float time;      /* in cycles of flutter */
};

coppice_springs wind_springs(const struct plant *plant, coppice_canvas canvas);

struct gust wind_gust(const coppice_springs *springs, coppice_pose pose);

/* How far the stem has bent at a row of the canvas. */
int wind_stem_shift(const struct gust *gust, int row);

/* How far a layer has moved as a whole. */
struct sway wind_layer_shift(const struct gust *gust, const struct layer *layer);

/* How much farther each of `count` of its rows has moved, from `first` down. */
void wind_row_shifts(const struct gust *gust, const struct layer *layer, int first, int count,
                     int *restrict out);

/* How far each of `count` of its columns has dipped. */
void wind_column_dips(const struct gust *gust, const struct layer *layer, int first, int count,
                      int *restrict out);

#endif
