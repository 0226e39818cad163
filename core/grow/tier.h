/* One tier of a conifer, and the foliage that clothes its limbs. */
#ifndef CORE_GROW_TIER_H
#define CORE_GROW_TIER_H

#include "core/grow/bough.h"

struct tier {
    uint32_t id;
    int group;
    int rear_group; /* for boughs behind the trunk */
    float share;    /* of the crown's height */
    float gap;      /* to the next tier */
    vec3 at;        /* on the trunk, level with its tips */
    vec3 apex;      /* of the cone that stands for it, or lies under it */
    bool has_plumes;
};

/* Sags a limb until its plume covers its share of the tier. Returns how far its tip should dip. */
float tier_drape_limb(const struct tier *tier, struct limb *limb, float density);

/* Clothes a limb in sprays or in pads, as its species has it. */
void tier_clothe_limb(struct plant *plant, const struct tier *tier, const struct limb *limb,
                      uint32_t id);

/* The dark cone under the boughs of a dense tree. */
void tier_add_core(struct plant *plant, const struct tier *tier, float radius);

/* On a sprite too small for boughs, one skirt spans the left and the right limb. */
void tier_add_skirt(struct plant *plant, const struct tier *tier, const struct limb sides[2]);

#endif
