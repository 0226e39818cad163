#include "tests/core/cohort.h"

#include <string.h>

#include "core/species/species.h"
#include "tests/core/picture.h"

static bool is_in(const coppice_species *species, const char *group)
{
    return strcmp(species->info.group, group) == 0;
}

static bool belongs(const coppice_species *species, enum cohort cohort)
{
    const struct form *form = &species->forms[COPPICE_MATURE];
    switch (cohort) {
    case TREES:
        return is_in(species, "broadleaf") || is_in(species, "conifer") || is_in(species, "palm") ||
               (is_in(species, "desert") && form->tissue == TISSUE_WOODY);
    case SHRUBS:
        return is_in(species, "shrub");
    case SKELETAL:
        return form->tissue == TISSUE_WOODY || form->tissue == TISSUE_FLESHY;
    case SOFT:
        return form->tissue == TISSUE_SOFT;
    case STONES:
        return form->tissue == TISSUE_STONY;
    case RIGID:
        return form->growth.method == METHOD_JOINTS || is_in(species, "mineral") ||
               is_in(species, "fungus");
    case WOODLESS:
        return form_is_woodless(form);
    case FLOWERS:
        return is_in(species, "flower");
    case HERBAGE:
        return is_in(species, "grass") || is_in(species, "groundcover") ||
               is_in(species, "aquatic") || form->growth.method == METHOD_SOFT_L_SYSTEM;
    case FUNGI:
        return is_in(species, "fungus");
    }
    return false;
}

void cohort_add_test(TCase *tests, const TTest *test, enum cohort cohort)
{
    for (int i = 0; i < species_count(); i++) {
        if (belongs(coppice_catalog_at(catalog(), (size_t)i), cohort))
            tcase_add_loop_test(tests, test, i, i + 1);
    }
}
