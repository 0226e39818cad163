/* One painter for each kind of organ. Each leaves the brush flushed. */
#ifndef CORE_PAINT_ORGANS_H
#define CORE_PAINT_ORGANS_H

#include "core/paint/brush.h"

typedef void organ_painter(struct brush *brush, const struct organ *organ);

organ_painter paint_clump;
organ_painter paint_bough;
organ_painter paint_skirt;
organ_painter paint_frond;
organ_painter paint_fan;
organ_painter paint_blade;
organ_painter paint_pad;
organ_painter paint_prism;
organ_painter paint_sheared;
organ_painter paint_wall;
organ_painter paint_head;
organ_painter paint_ornament;
organ_painter paint_soil;
organ_painter paint_stalk;
organ_painter paint_neck; /* the short stalk of a flower */
organ_painter paint_leaf;
organ_painter paint_flower;
organ_painter paint_mushroom;
organ_painter paint_strap;
organ_painter paint_stamp;
organ_painter paint_mass;
organ_painter paint_disc;
organ_painter paint_cushion;

/* Of an organ that chooses its own ink. */
enum role organ_role(const struct organ *organ);

#endif
