/* Wood seen as axes: runs that carry on through the thickest limb at every fork. */
#ifndef CORE_LIFE_AXES_H
#define CORE_LIFE_AXES_H

#include "core/grow/plant.h"

struct axis {
    int order; /* 0 for the trunk */
    uint32_t id;
    float start; /* as paths from the foot */
    float end;
};

/* The axis of each node, or NULL when memory runs out. */
struct axis *axes_find(const struct plant *plant);

/* Keeps these nodes, and marks the place where each axis was cut short. */
bool axes_cut(struct plant *plant, const struct axis *axes, const bool *kept, enum wood_end end);

#endif
