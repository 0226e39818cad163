/* Wood that is well spaced in three dimensions is a scribble in two, until some of it is shed. */
#ifndef CORE_GROW_SHED_H
#define CORE_GROW_SHED_H

#include "core/grow/plant.h"

/* 0 for a sprite that has room for all its limbs, and 1 for one that has room for few. */
float shed_smallness(const struct plant *plant);

/*
 * Ends each limb where it would run into a greater one on screen, and drops those too short to
 * read at the sprite's size. False when memory runs out.
 */
bool shed_clutter(struct plant *plant);

#endif
