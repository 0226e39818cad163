/* Species files of random and extreme values, in random states. Each is known by a number.
 */
#ifndef TESTS_WILD_WILD_H
#define TESTS_WILD_WILD_H

#include "core/species/species.h"

struct wild {
    struct arena arena;
    json_t *file; /* as a user could have written it */
    coppice_species species;
    coppice_subject subject; /* of that species */
    coppice_pose pose;
};

/* Takes the built-in catalog. Release the result with wild_release(). */
void wild_make(struct wild *out, const coppice_catalog *catalog, uint64_t number);
void wild_release(struct wild *wild);

/* NULL, or what is wrong with the way that it is drawn. */
const char *wild_inspect(const struct wild *wild);

/* Any state and style of a species. Most are small, where space is tightest. */
coppice_subject wild_subject(const coppice_species *species, struct random *random);
coppice_pose wild_pose(struct random *random);

#endif
