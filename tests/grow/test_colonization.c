#include "core/grow/clumps.h"
#include "core/grow/colonization.h"
#include "core/grow/grow.h"
#include "core/grow/methods.h"
#include "tests/grow/fixture.h"

#define STEP 0.05f

/* The paper's algorithm, with none of our biases. */
static void sow_plain(const char *members)
{
    sow("'colonization': {'step': %g, 'influence': 100, 'kill': 2, 'tropism': 0, 'stiffness': 0,"
        "'outward': 0}, %s",
        STEP, members);
}

START_TEST(a_node_steps_along_the_sum_of_the_unit_vectors_to_its_points)
{
    sow_plain("'method': 'colonization'");
    vec3 points[] = {{0.9f, 0, 0}, {0, 0.3f, 0}};
    ck_assert(colonization_spread(&plant, 0, points, 2));
    ck_assert_float_eq_tol(plant.nodes[1].at.x, STEP / sqrtf(2), CLOSE);
    ck_assert_float_eq_tol(plant.nodes[1].at.y, STEP / sqrtf(2), CLOSE);
}
END_TEST

START_TEST(tropism_is_added_to_that_direction)
{
    sow_plain("'colonization.tropism': 0.5");
    ck_assert(colonization_spread(&plant, 0, &(vec3){1, 0, 0}, 1));
    ck_assert_float_lt(degrees_between(segment_of(1), (vec3){1, 0.5f, 0}), 0.1f);
}
END_TEST

START_TEST(growth_stops_at_the_kill_distance)
{
    sow_plain("'colonization.kill': 4");
    ck_assert(colonization_spread(&plant, 0, &(vec3){0, 10.5f * STEP, 0}, 1));
    ck_assert_int_eq(plant.node_count, 1 + 7);
}
END_TEST

START_TEST(the_trunk_rises_until_a_point_is_in_range)
{
    sow_plain("'colonization.influence': 5");
    ck_assert(colonization_spread(&plant, 0, &(vec3){4 * STEP, 12.5f * STEP, 0}, 1));
    ck_assert_float_eq(plant.nodes[10].at.x, 0);
    ck_assert_float_gt(plant.nodes[11].at.x, 0);
}
END_TEST

START_TEST(two_points_that_pull_equally_do_not_grow_wood_for_ever)
{
    sow_plain("'colonization.kill': 0.5");
    vec3 points[] = {{-0.3f, 0.3f, 0}, {0.3f, 0.3f, 0}};
    ck_assert(colonization_spread(&plant, 0, points, 2));
    ck_assert_int_lt(plant.node_count, 40);
}
END_TEST

START_TEST(wood_reaches_nearly_every_point_of_a_crown)
{
    sow_plain("'method': 'colonization'");
    resow((uint64_t)_i);
    struct envelope envelope = envelope_of(&plant);
    clumps_compose(&plant, &envelope);
    vec3 points[200];
    int count = clumps_scatter(points, &plant, COUNT_OF(points));
    ck_assert_int_eq(count, COUNT_OF(points));

    ck_assert(colonization_spread(&plant, 0, points, count));
    int missed = 0;
    for (int i = 0; i < count; i++)
        missed += distance_to_wood(points[i]) > 2 * STEP;
    ck_assert_int_le(missed, count / 50);
}
END_TEST

START_TEST(a_crown_on_the_ground_hides_its_stool)
{
    sow("'method': 'colonization', 'crown': {'base': 0, 'width': 1.5}, "
        "'clumps': {'radius': 0.24, 'spacing': 0.7}");
    resow((uint64_t)_i);
    struct envelope envelope = envelope_of(&plant);
    clumps_compose(&plant, &envelope);
    int covering = 0;
    for (int i = 0; i < plant.organ_count; i++) {
        const struct organ *clump = &plant.organs[i];
        covering += fabsf(clump->at.x) < clump->radius * 0.6f && clump->at.y < clump->rise * 1.5f;
    }
    ck_assert_int_gt(covering, 0);
}
END_TEST

START_TEST(smoothing_moves_each_node_half_way_to_where_its_parent_was)
{
    sow_plain("'colonization.smoothing': 0.5");
    plant_extend(&plant, plant_extend(&plant, 0, (vec3){0, 1, 0}, WOOD_LIMB), (vec3){1, 1, 0},
                 WOOD_LIMB);
    colonization_smooth(&plant, 1);
    ck_assert_float_eq(plant.nodes[1].at.y, 0.5f);
    ck_assert_float_eq(plant.nodes[2].at.x, 0.5f);
    ck_assert_float_eq(plant.nodes[2].at.y, 1);
}
END_TEST

START_TEST(no_fork_has_more_cross_section_than_the_wood_under_it)
{
    sow("'method': 'colonization', 'trunk': {'taper': 0.5, 'flare': 0}");
    ck_assert(plant_grow(&plant));
    ck_assert_int_gt(count_forks(), 5);
    for (int i = 0; i < plant.node_count; i++) {
        float area = 0;
        for (int k = 0; k < plant.nodes[i].children; k++)
            area += square(plant.nodes[child_of(i, k)].radius);
        ck_assert_float_le(area, square(plant.nodes[i].radius) * (1 + CLOSE));
    }
}
END_TEST

START_TEST(canes_rise_in_a_row_from_a_stool)
{
    sow("'method': 'colonization', 'skeleton.gap': 0, 'colonization': {'stems': 3, 'stool': 0.2}");
    struct envelope envelope = envelope_of(&plant);
    ck_assert(grow_colonization(&plant, &envelope));
    for (int i = 0; i < 3; i++) {
        int foot = child_of(0, i);
        ck_assert(plant.nodes[foot].buried);
        ck_assert_float_eq_tol(plant.nodes[foot].at.x, 0.2f * (float)(i - 1), CLOSE);
        ck_assert_float_eq(plant.nodes[foot].at.y, 0);
        ck_assert_float_gt(segment_of(child_of(foot, 0)).y, 0);
    }
}
END_TEST

Suite *colonization_suite(void)
{
    Suite *suite = suite_create("colonization");
    TCase *tests = bed_case(suite);
    tcase_add_test(tests, a_node_steps_along_the_sum_of_the_unit_vectors_to_its_points);
    tcase_add_test(tests, tropism_is_added_to_that_direction);
    tcase_add_test(tests, growth_stops_at_the_kill_distance);
    tcase_add_test(tests, the_trunk_rises_until_a_point_is_in_range);
    tcase_add_test(tests, two_points_that_pull_equally_do_not_grow_wood_for_ever);
    tcase_add_loop_test(tests, wood_reaches_nearly_every_point_of_a_crown, 0, 8);
    tcase_add_loop_test(tests, a_crown_on_the_ground_hides_its_stool, 0, 8);
    tcase_add_test(tests, smoothing_moves_each_node_half_way_to_where_its_parent_was);
    tcase_add_test(tests, no_fork_has_more_cross_section_than_the_wood_under_it);
    tcase_add_test(tests, canes_rise_in_a_row_from_a_stool);
    return suite;
}
