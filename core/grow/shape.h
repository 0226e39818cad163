/* The formulas of Weber and Penn (1995) that depend on a stem's place along its parent. */
#ifndef CORE_GROW_SHAPE_H
#define CORE_GROW_SHAPE_H

#include "core/species/growth.h"

/* The relative length of a limb. `depth` is 0 at the top of the crown and 1 at its base. */
float shape_ratio(enum shape shape, float depth, const struct pruning *envelope);

/* Degrees between a stem and its parent. `lot`, from -1 to 1, is its share of chance. */
float shape_down_angle(const struct bud_rules *rules, float depth, float lot);

#endif
