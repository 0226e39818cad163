/* How a woodless plant carries itself at its vigour: it shrinks, wilts, and at last snaps. */
#ifndef CORE_LIFE_POSTURE_H
#define CORE_LIFE_POSTURE_H

#include "core/grow/plant.h"

void posture_apply(struct plant *plant);

#endif
