/* Death and decay, in the stages of Thomas (1979). Each stage only takes from the one before. */
#ifndef CORE_LIFE_DECAY_H
#define CORE_LIFE_DECAY_H

#include "core/grow/plant.h"

enum decay {
    DECAY_LIVING,
    DECAY_DEAD_LEAVES,
    DECAY_BARE,
    DECAY_TWIGS_LOST,
    DECAY_LIMBS_LOST,
    DECAY_SNAG,
};

/* Replaces a season's leaves with dead ones, or none. */
void decay_look(struct look *look, const struct form *form, enum decay decay);

/* Breaks and weathers the wood. False when memory runs out. */
bool decay_wood(struct plant *plant, enum decay decay);

#endif
