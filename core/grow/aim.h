/* The curve that one leaf of a rosette follows. Each sets its `bend`, `tip` and `tone`. */
#ifndef CORE_GROW_AIM_H
#define CORE_GROW_AIM_H

#include "core/grow/bearings.h"
#include "core/grow/plant.h"

typedef void leaf_aimer(struct organ *leaf, const struct rosette_rules *rules,
                        struct bearing bearing, struct random *random);

/* In the plane of the picture, where a long leaf shows best. */
leaf_aimer aim_flat;

/* All round the stem, so that some leaves point at us. */
leaf_aimer aim_round;

/* Whether its leaves are long blades, which each move and cast a shadow of their own. */
static inline bool rosette_has_swords(const struct rosette_rules *rules)
{
    const float shortest = 0.2f;
    return rules->leaf == LEAF_BLADE && rules->length >= shortest;
}

#endif
