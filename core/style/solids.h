/* A plant's wood and organs as domes and rods. */
#ifndef CORE_STYLE_SOLIDS_H
#define CORE_STYLE_SOLIDS_H

#include "core/paint/easel.h"
#include "core/style/relief.h"

/* Adds those that the relief's layer was painted from. */
void solids_add(const struct relief *relief, const struct easel *easel);

#endif
