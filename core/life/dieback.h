#ifndef CORE_LIFE_DIEBACK_H
#define CORE_LIFE_DIEBACK_H

#include "core/grow/plant.h"

/* Kills a few of an old crown's high limbs, which then stand out bare and silver. */
void dieback_apply(struct plant *plant);

#endif
