/* Which species each property is asked of. A property that names no cohort holds for all. */
#ifndef TESTS_CORE_COHORT_H
#define TESTS_CORE_COHORT_H

#include <check.h>

enum cohort {
    TREES, /* broadleaves, conifers, palms and the desert's trees */
    SHRUBS,
    SKELETAL, /* those that decay to bare wood */
    SOFT,     /* those that rot */
    STONES,
    RIGID, /* cacti, fungi and minerals */
    WOODLESS,
    FLOWERS,
    FUNGI,
    HERBAGE, /* grasses, ground covers, water plants and any other woodless L-system */
};

/* Runs the test once for each member, with `_i` as its place in the catalogue. */
void cohort_add_test(TCase *tests, const TTest *test, enum cohort cohort);

#endif
