/*
 * The growth methods. Each gives a sown plant its trunk, limbs and organs, roughly within the
 * envelope, and returns false only when memory runs out. Girth, roots and twigs come later.
 */
#ifndef CORE_GROW_METHODS_H
#define CORE_GROW_METHODS_H

#include "core/grow/envelope.h"

typedef bool growth_method(struct plant *plant, const struct envelope *envelope);

growth_method grow_clipping;
growth_method grow_colonization;
growth_method grow_crown_first;
growth_method grow_flower;
growth_method grow_joints;
growth_method grow_l_system;
growth_method grow_meadow;
growth_method grow_mushroom;
growth_method grow_pachycaul;
growth_method grow_particle_flow;
growth_method grow_soft_l_system;
growth_method grow_transport;
growth_method grow_tussock;
growth_method grow_weber_penn;
growth_method grow_whorls;

#endif
