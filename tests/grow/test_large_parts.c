/* The methods whose plants are a few large parts: pachycaul, joints and clipping. */
#include "core/grow/grow.h"
#include "tests/grow/fixture.h"

#define SEEDS 8

static int count_fertile(void)
{
    int count = 0;
    for (int i = 0; i < plant.node_count; i++)
        count += plant.nodes[i].fertile;
    return count;
}

static int widest_fork(void)
{
    int most = 0;
    for (int i = 1; i < plant.node_count; i++)
        most = greater_int(most, plant.nodes[i].children);
    return most;
}

static void grow_seed(int seed)
{
    plant.seed = (uint64_t)seed;
    ck_assert(plant_grow(&plant));
}

START_TEST(corner_is_one_stem_under_one_rosette)
{
    sow("'method': 'pachycaul', 'pachycaul': {'model': 'corner', 'forks': 3, 'suckers': 3}, "
        "'rosette.count': 9");
    grow_seed(_i);
    ck_assert_int_eq(plant.nodes[0].children, 1);
    ck_assert_int_eq(widest_fork(), 1);
    ck_assert_int_eq(plant.organ_count, 9);
    for (int i = 0; i < plant.organ_count; i++)
        ck_assert_float_lt(
            screen_distance(plant.organs[i].at, plant.nodes[plant.node_count - 1].at), CLOSE);
}
END_TEST

START_TEST(fronds_on_each_side_stand_before_darker_ones)
{
    sow("'method': 'pachycaul', 'rosette': {'leaf': 'frond', 'count': 10}");
    grow_seed(_i);
    float tones[2][2] = {0}; /* by side, and then by rank */
    int counts[2][2] = {0};
    for (int i = 0; i < plant.organ_count; i++) {
        const struct organ *frond = &plant.organs[i];
        tones[frond->tip.x > frond->at.x][frond->behind] += frond->tone;
        counts[frond->tip.x > frond->at.x][frond->behind]++;
    }
    for (int side = 0; side < 2; side++) {
        ck_assert_int_ge(lesser_int(counts[side][false], counts[side][true]), 2);
        ck_assert_float_gt(tones[side][false] / (float)counts[side][false],
                           tones[side][true] / (float)counts[side][true] + 1);
    }
}
END_TEST

START_TEST(a_sword_that_points_at_us_is_foreshortened)
{
    sow("'method': 'pachycaul', 'crown.width': 3, "
        "'rosette': {'leaf': 'blade', 'count': 18, 'length': 0.8, 'spread': 80, 'arch': 0}");
    grow_seed(_i);
    const struct organ *nearest = plant.organs;
    float longest = 0;
    for (const struct organ *sword = plant.organs; sword < plant.organs + plant.organ_count;
         sword++) {
        longest = greater(longest, screen_distance(sword->at, sword->tip));
        nearest = sword->at.z > nearest->at.z ? sword : nearest;
    }
    ck_assert_float_lt(screen_distance(nearest->at, nearest->tip), longest / 2);
}
END_TEST

START_TEST(rubble_lies_on_the_ground_before_every_body)
{
    sow("'method': 'joints', 'joints': {'body': 'prism', 'stems': 6}, 'flesh.rubble': 5");
    grow_seed(_i);
    ck_assert_int_eq(plant.organ_count, 6 + 5);
    for (int i = 6; i < plant.organ_count; i++) {
        const struct organ *stone = &plant.organs[i];
        ck_assert(stone->dry);
        ck_assert_float_le(stone->at.y, 0);
        for (int k = 0; k < 6; k++)
            ck_assert_float_gt(stone->at.z, plant.organs[k].at.z);
    }
}
END_TEST

START_TEST(tomlinson_branches_only_at_the_foot)
{
    sow("'method': 'pachycaul', 'pachycaul': {'model': 'tomlinson', 'suckers': 3}");
    grow_seed(_i);
    ck_assert_int_eq(plant.nodes[0].children, 4);
    ck_assert_int_eq(widest_fork(), 1);
}
END_TEST

START_TEST(a_short_sucker_stands_upright_on_a_buried_runner)
{
    sow("'method': 'pachycaul', 'trunk.fork': 0.5, 'pachycaul': {'model': 'tomlinson', "
        "'suckers': 1, 'sucker_height': 0.4, 'sucker_reach': 0.3}");
    grow_seed(_i);
    int foot = child_of(0, 1);
    vec3 stem = vec_sub(plant.nodes[end_of(foot)].at, plant.nodes[foot].at);
    ck_assert(plant.nodes[foot].buried);
    ck_assert_float_lt(degrees_between(stem, VEC_UP), 20);
}
END_TEST

START_TEST(schoute_doubles_its_tips_at_each_round)
{
    sow("'method': 'pachycaul', 'pachycaul': {'model': 'schoute', 'forks': %d}", _i);
    grow_seed(_i);
    ck_assert_int_eq(count_fertile(), 1 << _i);
}
END_TEST

START_TEST(leeuwenberg_sometimes_forks_in_three)
{
    sow("'method': 'pachycaul', 'pachycaul': {'model': 'leeuwenberg', 'forks': 3}");
    int most = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        grow_seed(seed);
        most = greater_int(most, widest_fork());
    }
    ck_assert_int_eq(most, 3);
}
END_TEST

START_TEST(arms_go_out_level_and_turn_straight_up)
{
    sow("'method': 'joints', 'joints.arms': 3");
    grow_seed(_i);
    ck_assert_int_ge(plant.organ_count, 3);
    for (int i = 1; i < plant.organ_count; i++) {
        const struct organ *arm = &plant.organs[i];
        ck_assert_float_eq_tol(arm->bend.y, arm->at.y, CLOSE);
        ck_assert_float_eq_tol(arm->tip.x, arm->bend.x, CLOSE);
        ck_assert_float_gt(fabsf(arm->bend.x), arm->radius + plant.organs[0].radius);
    }
}
END_TEST

START_TEST(the_walker_stacks_equal_segments_and_nudges_each_sideways)
{
    sow("'method': 'joints', 'joints': {'segments': 5, 'nudge': 0.5, 'narrowing': 0.4}, "
        "'crown.irregularity': 0");
    grow_seed(_i);
    ck_assert_int_ge(plant.organ_count, 4);
    for (int i = 1; i < plant.organ_count; i++) {
        const struct organ *segment = &plant.organs[i];
        const struct organ *below = segment - 1;
        ck_assert_float_eq_tol(segment->at.y, below->tip.y, CLOSE);
        ck_assert_float_eq_tol(segment->tip.y - segment->at.y, below->tip.y - below->at.y, CLOSE);
        ck_assert_float_ne(segment->at.x, below->tip.x);
        ck_assert_float_le(fabsf(segment->at.x - below->tip.x), 0.5f * below->radius + CLOSE);
        ck_assert_float_lt(segment->radius, below->radius);
    }
}
END_TEST

START_TEST(each_joint_buds_from_the_end_of_an_earlier_one)
{
    sow("'method': 'joints', 'joints': {'length': 0.4, 'breadth': 0.3, 'rounds': 3, 'buds': 2}, "
        "'crown.width': 3");
    grow_seed(_i);
    ck_assert_int_gt(plant.organ_count, 3);
    for (int i = 1; i < plant.organ_count; i++) {
        bool is_borne = false;
        for (int k = 0; k < i; k++)
            is_borne |=
                screen_distance(plant.organs[i].at, plant.organs[k].tip) < plant.organs[k].radius;
        ck_assert(is_borne);
    }
}
END_TEST

START_TEST(a_topiary_is_a_cone_or_a_stack_of_round_balls)
{
    sow("'method': 'clipping', 'crown.width': 0.7");
    grow_seed(_i);
    for (int i = 0; i < plant.organ_count && plant.organs[0].kind != ORGAN_CONE; i++) {
        const struct organ *ball = &plant.organs[i];
        ck_assert_int_eq(ball->kind, ORGAN_BALL);
        ck_assert_float_eq_tol(ball->radius, ball->rise, CLOSE);
        if (i > 0)
            ck_assert_float_lt(organ_bounds(ball).top, organ_bounds(ball - 1).bottom);
    }
    ck_assert_float_eq_tol(organ_bounds(&plant.organs[0]).top, 1, CLOSE);
}
END_TEST

Suite *large_parts_suite(void)
{
    Suite *suite = suite_create("large parts");
    TCase *tests = bed_case(suite);
    tcase_add_loop_test(tests, corner_is_one_stem_under_one_rosette, 0, SEEDS);
    tcase_add_loop_test(tests, fronds_on_each_side_stand_before_darker_ones, 0, SEEDS);
    tcase_add_loop_test(tests, a_sword_that_points_at_us_is_foreshortened, 0, SEEDS);
    tcase_add_loop_test(tests, rubble_lies_on_the_ground_before_every_body, 0, SEEDS);
    tcase_add_loop_test(tests, a_short_sucker_stands_upright_on_a_buried_runner, 0, SEEDS);
    tcase_add_loop_test(tests, tomlinson_branches_only_at_the_foot, 0, SEEDS);
    tcase_add_loop_test(tests, schoute_doubles_its_tips_at_each_round, 0, 5);
    tcase_add_test(tests, leeuwenberg_sometimes_forks_in_three);
    tcase_add_loop_test(tests, arms_go_out_level_and_turn_straight_up, 0, SEEDS);
    tcase_add_loop_test(tests, the_walker_stacks_equal_segments_and_nudges_each_sideways, 0, SEEDS);
    tcase_add_loop_test(tests, each_joint_buds_from_the_end_of_an_earlier_one, 0, SEEDS);
    tcase_add_loop_test(tests, a_topiary_is_a_cone_or_a_stack_of_round_balls, 0, SEEDS);
    return suite;
}
