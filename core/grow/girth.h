/* How thick wood is: the pipe model, and the swelling and knots of the trunk. */
#ifndef CORE_GROW_GIRTH_H
#define CORE_GROW_GIRTH_H

#include "core/grow/plant.h"

/* Dead wood is at least this thick, so that its silver shows. */
#define DEAD_RADIUS 0.011f

/* The trunk's radius above its flare. Small sprites have stouter trunks. */
float girth_of_trunk(const struct form *form, int size);

/* Gives each limb a radius by the length of the wood that it carries. */
bool girth_thicken_limbs(struct plant *plant);

/* The same for twigs, from node `first` on. They never change the limbs that bear them. */
bool girth_thicken_twigs(struct plant *plant, int first);

#endif
