/* Where stems sit on their parent. */
#ifndef CORE_GROW_PLACEMENT_H
#define CORE_GROW_PLACEMENT_H

#include "core/base/random.h"
#include "core/species/growth.h"

#define SITES_MAX 128

struct bearer {
    float length;
    float vigour; /* the share of the full count that its length earns */
    int segments;
};

struct site {
    float share;   /* of the way along the parent */
    float azimuth; /* turns round it, from its left */
};

/* Lists the sites from the parent's base to its tip, and returns how many there are. */
int placement_find(struct site out[SITES_MAX], const struct bud_rules *rules,
                   const struct bearer *bearer, struct random *random);

#endif
