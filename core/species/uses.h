/* Which growth methods read which fields, so that an editor can leave out the rest. */
#ifndef CORE_SPECIES_USES_H
#define CORE_SPECIES_USES_H

#include "core/species/growth.h"

/* False if the field of this name, less any age or season, cannot change a plant of that method. */
bool method_uses(enum method method, const char *name);

#endif
