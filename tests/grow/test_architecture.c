#include "tests/grow/fixture.h"

#define LIMBS 4

/* Every model is given the same rules: straight stems, and steps of 3 limbs at 60 degrees. */
static int grow_model(const char *model, const char *placement)
{
    sow("'weber_penn': {'architecture': '%s', 'shape': 'cylindrical', 'levels': 2, 'flatten': 1,"
        "'trunk': {'segments': 4, 'curve_spread': 0, 'split_spread': 0},"
        "'limbs.stem': {'curve_spread': 0, 'posture_strength': 2},"
        "'limbs.buds': {'placement': '%s', 'count': %d, 'group': 3, 'first': 0.1, 'down': 60,"
        "'down_spread': 0}}",
        model, placement, LIMBS);
    return grow_stems();
}

static int next_fork(int node)
{
    while (plant.nodes[node].children == 1)
        node = child_of(node, 0);
    return node;
}

static const struct {
    const char *model;
    int limbs_in_a_step;
    float tip_declination[2];
    bool zigzags;
} BRANCHED[] = {
    {"rauh", 3, {0, 20}, false},     {"attims", 1, {0, 20}, false},
    {"massart", 3, {80, 90}, false}, {"aubreville", 3, {80, 90}, false},
    {"troll", 1, {75, 90}, true},    {"champagnat", 1, {100, 180}, true},
};

START_TEST(a_branched_model_sets_tiers_posture_and_relays)
{
    int tiered = BRANCHED[_i].limbs_in_a_step > 1;
    int fork = next_fork(grow_model(BRANCHED[_i].model, tiered ? "absolute" : "absolute-steps"));
    ck_assert_int_eq(count_forks(), LIMBS);
    ck_assert_int_eq(plant.nodes[fork].children, 1 + BRANCHED[_i].limbs_in_a_step);
    ck_assert_int_eq(fabsf(plant.nodes[fork].at.x) > CLOSE, BRANCHED[_i].zigzags);

    float declination = degrees_between(segment_of(end_of(child_of(fork, 1))), VEC_UP);
    ck_assert_float_ge(declination, BRANCHED[_i].tip_declination[0]);
    ck_assert_float_le(declination, BRANCHED[_i].tip_declination[1]);
}
END_TEST

START_TEST(aubrevilles_branches_turn_up_where_massarts_lie_level)
{
    float rises[2];
    for (int i = 0; i < 2; i++) {
        grow_model(i ? "aubreville" : "massart", "absolute");
        form.growth.weber_penn.levels = 3;
        form.growth.weber_penn.attraction_up = 0;
        form.growth.weber_penn.branches.stem.posture_strength = 4;
        resow(1);
        grow_stems();
        rises[i] = vec_unit(segment_of(plant.node_count - 1)).y;
    }
    ck_assert_float_eq_tol(rises[0], 0, 0.2f);
    ck_assert_float_gt(rises[1], 0.9f);
}
END_TEST

START_TEST(corner_never_branches)
{
    grow_model("corner", "absolute");
    ck_assert_int_eq(count_tips(), 1);
}
END_TEST

START_TEST(tomlinson_is_a_clump_of_unbranched_stems)
{
    grow_model("tomlinson", "absolute");
    ck_assert_int_eq(plant.nodes[0].children, 3);
    ck_assert_int_eq(count_forks(), 1);
}
END_TEST

START_TEST(mcclure_is_a_clump_of_canes_with_limbs)
{
    grow_model("mcclure", "absolute");
    ck_assert_int_eq(plant.nodes[0].children, 3);
    ck_assert_int_gt(count_tips(), 3);
}
END_TEST

START_TEST(schoute_forks_equally_in_two)
{
    int fork = next_fork(grow_model("schoute", "absolute"));
    ck_assert_int_eq(count_tips(), 8);
    ck_assert_int_eq(count_forks(), 7);
    vec3 first = segment_of(child_of(fork, 0));
    vec3 second = segment_of(child_of(fork, 1));
    ck_assert_float_eq_tol(first.x, -second.x, CLOSE);
    ck_assert_float_eq_tol(degrees_between(first, second), 50, 0.1f);
}
END_TEST

START_TEST(leeuwenberg_forks_under_a_flower_stalk)
{
    grow_model("leeuwenberg", "absolute");
    ck_assert_int_ge(count_forks(), 7);
    for (int i = 0; i < plant.node_count; i++) {
        if (plant.nodes[i].children < 2)
            continue;
        int stalk = child_of(i, 0);
        ck_assert_int_ge(plant.nodes[i].children, 3);
        ck_assert_int_eq(plant.nodes[stalk].children, 0);
        ck_assert_float_lt(degrees_between(segment_of(stalk), segment_of(i)), 0.1f);
    }
}
END_TEST

Suite *architecture_suite(void)
{
    Suite *suite = suite_create("architecture");
    TCase *tests = bed_case(suite);
    tcase_add_loop_test(tests, a_branched_model_sets_tiers_posture_and_relays, 0,
                        COUNT_OF(BRANCHED));
    tcase_add_test(tests, aubrevilles_branches_turn_up_where_massarts_lie_level);
    tcase_add_test(tests, corner_never_branches);
    tcase_add_test(tests, tomlinson_is_a_clump_of_unbranched_stems);
    tcase_add_test(tests, mcclure_is_a_clump_of_canes_with_limbs);
    tcase_add_test(tests, schoute_forks_equally_in_two);
    tcase_add_test(tests, leeuwenberg_forks_under_a_flower_stalk);
    return suite;
}
