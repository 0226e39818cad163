/*
 * Particle flow (Nuić et al., 2019): particles fall from the crown to the trunk, drawing together
 * and fusing as streams do, and their trails become the wood.
 */
#ifndef CORE_GROW_PARTICLE_FLOW_H
#define CORE_GROW_PARTICLE_FLOW_H

#include "core/grow/plant.h"

/* Joins each point to the trunk that ends at node `top`. False when memory runs out. */
bool particle_flow_trace(struct plant *plant, int top, const vec3 *points, int count);

#endif
