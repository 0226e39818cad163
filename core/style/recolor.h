/* Haze, a limit on inks and a game's palette. They change colours, and never indices. */
#ifndef CORE_STYLE_RECOLOR_H
#define CORE_STYLE_RECOLOR_H

#include "core/motion/frame.h"

coppice_color style_hazed(coppice_color color, const coppice_style *style);

/* Also adds the shadow's ink. No pose has a say in the result. False when memory runs out. */
bool recolor(struct painting *painting, const coppice_style *style, const coppice_springs *springs,
             struct arena *arena);

#endif
