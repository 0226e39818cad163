/* The models of Hallé, Oldeman and Tomlinson (1978), as switches on the Weber-Penn rules. */
#ifndef CORE_GROW_ARCHITECTURE_H
#define CORE_GROW_ARCHITECTURE_H

#include <stdbool.h>

#include "core/species/growth.h"

#define LEVELS_MAX 4

/* How an axis gets longer. */
enum succession {
    SUCCESSION_MONOPODIAL, /* one tip builds it */
    SUCCESSION_RELAY,      /* each tip turns aside as a child, and a bud takes over */
    SUCCESSION_DICHOTOMY,  /* the tip divides equally, again and again */
    SUCCESSION_FLOWERING,  /* the tip ends in a flower, and equal buds take over */
};

/* A species' rules once its model and its shape have had their say. Level 0 is the trunk. */
struct blueprint {
    int level_count;
    int base_splits;
    bool from_ground; /* there is no bole */
    struct level levels[LEVELS_MAX];
    enum succession successions[LEVELS_MAX];
};

struct blueprint architecture_blueprint(const struct weber_penn *rules);

#endif
