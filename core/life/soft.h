/* The year, the age and the death of a soft plant. All three only set its vigour and colours. */
#ifndef CORE_LIFE_SOFT_H
#define CORE_LIFE_SOFT_H

#include "core/life/season.h"

/* Needs only the plan of a plant. */
struct bounds soft_extent(const struct plant *plant);

struct look soft_look(const coppice_subject *subject, const struct time_of_year *time);

/* Shrinks, wilts, ripens and drops a grown plant's organs, as its look says. One always stays. */
void soft_dress(struct plant *plant);

#endif
