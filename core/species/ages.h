/* How a species' form differs with age, before its file says otherwise. */
#ifndef CORE_SPECIES_AGES_H
#define CORE_SPECIES_AGES_H

#include "core/species/species.h"

/* The result may need holding to the field table's ranges. */
struct form age_form(const struct form *mature, coppice_age age);

/* As a share of the mature plant's. */
float age_height(coppice_age age);

/* The height in pixels, at this age, of a plant that is `size` tall when mature. */
int age_size(int size, coppice_age age);

#endif
