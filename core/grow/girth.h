/* How thick wood is: the pipe model, and the flare and roots at the foot. */
#ifndef CORE_GROW_GIRTH_H
#define CORE_GROW_GIRTH_H

#include "core/grow/plant.h"

/* The trunk's radius above its flare. Small sprites have stouter trunks. */
float girth_of_trunk(const struct form *form, int size);

/* How far roots reach from the foot. */
float girth_root_reach(const struct form *form, int size);

/* Gives each limb a radius by the length of the wood that it carries, and adds the roots. */
bool girth_thicken_limbs(struct plant *plant);

/* The same for twigs, from node `first` on. They never change the limbs that bear them. */
bool girth_thicken_twigs(struct plant *plant, int first);

#endif
