#ifndef CORE_LIFE_WILT_H
#define CORE_LIFE_WILT_H

#include "core/life/decay.h"

/* Lets a dead plant's large leaves hang, and its flesh shrink and slump. */
void wilt_apply(struct plant *plant, enum decay decay);

#endif
