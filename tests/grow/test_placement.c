#include "core/grow/placement.h"
#include "tests/grow/fixture.h"

static struct site sites[SITES_MAX];

/* On a parent 0.5 long, of 4 segments, that has earned half the full count. */
static int place(const char *members)
{
    sow("'weber_penn.limbs.buds': {'count': 6, 'group': 3, 'last': 1, 'rotate_spread': 0},"
        "'weber_penn.limbs': {'buds': {%s}}",
        members);
    struct bearer bearer = {.length = 0.5f, .vigour = 0.5f, .segments = 4};
    return placement_find(sites, &form.growth.weber_penn.limbs.buds, &bearer, &(struct random){7});
}

static float degrees_round(int from, int to)
{
    return fraction(sites[to].azimuth - sites[from].azimuth) * 360;
}

static const struct {
    const char *members;
    int sites;
    int steps;
} MODES[] = {
    {"'placement': 'absolute'", 6, 6},
    {"'placement': 'proportional'", 3, 3},
    {"'placement': 'absolute-steps'", 18, 6},
    {"'placement': 'proportional-steps'", 9, 3},
    {"'placement': 'interval', 'interval': 0.15", 12, 4},
    {"'placement': 'phyllotaxy', 'phyllotaxy': 'opposite'", 6, 3},
    {"'placement': 'phyllotaxy', 'phyllotaxy': 'whorled'", 9, 3},
    {"'placement': 'bifurcation'", 3, 3},
    {"'placement': 'flood'", 6, 6},
    {"'placement': 'parent'", 6, 1},
};

START_TEST(each_mode_gives_its_count_in_order)
{
    ck_assert_int_eq(place(MODES[_i].members), MODES[_i].sites);
    int steps = 1;
    for (int i = 1; i < MODES[_i].sites; i++) {
        ck_assert_float_ge(sites[i].share, sites[i - 1].share);
        steps += sites[i].share > sites[i - 1].share;
    }
    ck_assert_int_eq(steps, MODES[_i].steps);
}
END_TEST

static const struct {
    const char *members;
    float degrees;
} TURNS[] = {
    {"'rotate': 140", 140},
    {"'rotate': -120", 240},
    {"'placement': 'absolute-steps'", 120},
    {"'placement': 'phyllotaxy', 'phyllotaxy': 'spiral'", 137.508f},
    {"'placement': 'phyllotaxy', 'phyllotaxy': 'alternate'", 180},
};

START_TEST(the_second_site_is_turned_from_the_first)
{
    place(TURNS[_i].members);
    ck_assert_float_eq_tol(degrees_round(0, 1), TURNS[_i].degrees, 0.01f);
}
END_TEST

START_TEST(opposite_pairs_cross)
{
    place("'placement': 'phyllotaxy', 'phyllotaxy': 'opposite'");
    ck_assert_float_eq_tol(degrees_round(0, 1), 180, 0.01f);
    ck_assert_float_eq_tol(degrees_round(0, 2), 90, 0.01f);
}
END_TEST

START_TEST(intervals_are_distances_and_bifurcations_are_at_bends)
{
    place("'placement': 'interval', 'interval': 0.15, 'group': 1");
    ck_assert_float_eq_tol(sites[2].share * 0.5f, 0.3f, CLOSE);
    place("'placement': 'bifurcation'");
    ck_assert_float_eq_tol(sites[2].share, 0.75f, CLOSE);
}
END_TEST

START_TEST(first_and_last_bound_the_sites)
{
    ck_assert_int_eq(place("'placement': 'flood', 'count': 60, 'first': 0.3, 'last': 0.6"), 60);
    ck_assert_float_eq_tol(sites[0].share, 0.32f, 0.02f);
    ck_assert_float_eq_tol(sites[59].share, 0.58f, 0.02f);
}
END_TEST

START_TEST(knockout_drops_its_share)
{
    int left = place("'placement': 'absolute-steps', 'count': 40, 'knockout': 0.75");
    ck_assert_float_eq_tol(left, 30, 12);
}
END_TEST

START_TEST(the_survival_curve_clears_part_of_the_parent)
{
    ck_assert_int_gt(place("'placement': 'absolute', 'count': 60, 'survival': [0, 0, 1]"), 8);
    ck_assert_float_gt(sites[0].share, 0.5f);
}
END_TEST

Suite *placement_suite(void)
{
    Suite *suite = suite_create("placement");
    TCase *tests = bed_case(suite);
    tcase_add_loop_test(tests, each_mode_gives_its_count_in_order, 0, COUNT_OF(MODES));
    tcase_add_loop_test(tests, the_second_site_is_turned_from_the_first, 0, COUNT_OF(TURNS));
    tcase_add_test(tests, opposite_pairs_cross);
    tcase_add_test(tests, intervals_are_distances_and_bifurcations_are_at_bends);
    tcase_add_test(tests, first_and_last_bound_the_sites);
    tcase_add_test(tests, knockout_drops_its_share);
    tcase_add_test(tests, the_survival_curve_clears_part_of_the_parent);
    return suite;
}
