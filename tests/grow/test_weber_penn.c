#include "core/grow/course.h"
#include "core/grow/shape.h"
#include "core/grow/skeleton.h"
#include "tests/grow/fixture.h"

#define STRAIGHT_LIMBS                                                                             \
    "'trunk.fork': 0.2, 'weber_penn': {'levels': 2, 'trunk.curve_spread': 0,"                      \
    "'limbs.stem.curve_spread': 0, 'limbs.buds.down_spread': 0}"

static const struct pruning ENVELOPE = {.peak = 0.6f, .power_low = 1, .power_high = 2};

/* At the top of the crown, half way down, and at its base. */
static const float RATIOS[][3] = {
    [SHAPE_CONICAL] = {0.2f, 0.6f, 1},
    [SHAPE_SPHERICAL] = {0.2f, 1, 0.2f},
    [SHAPE_HEMISPHERICAL] = {0.2f, 0.7657f, 1},
    [SHAPE_CYLINDRICAL] = {1, 1, 1},
    [SHAPE_TAPERED_CYLINDRICAL] = {0.5f, 0.75f, 1},
    [SHAPE_FLAME] = {0, 0.7143f, 0},
    [SHAPE_INVERSE_CONICAL] = {1, 0.6f, 0.2f},
    [SHAPE_TEND_FLAME] = {0.5f, 0.8571f, 0.5f},
    [SHAPE_ENVELOPE] = {0, 0.8333f, 0},
};

START_TEST(shape_curves_have_the_published_values)
{
    for (int i = 0; i < 3; i++)
        ck_assert_float_eq_tol(shape_ratio(_i, (float)i / 2, &ENVELOPE), RATIOS[_i][i], CLOSE);
}
END_TEST

START_TEST(the_black_tupelos_limbs_drop_from_36_to_100_degrees)
{
    struct bud_rules tupelo = {.down = 60, .down_spread = -40};
    ck_assert_float_eq_tol(shape_down_angle(&tupelo, 0, 1), 36, CLOSE);
    ck_assert_float_eq_tol(shape_down_angle(&tupelo, 1, -1), 100, CLOSE);
}
END_TEST

START_TEST(limbs_take_their_length_from_the_shape_and_leave_at_the_down_angle)
{
    sow(STRAIGHT_LIMBS ", 'weber_penn.shape': 'conical'");
    int limbs = 0;
    for (int node = grow_stems(); plant.nodes[node].children > 0; node = child_of(node, 0)) {
        if (plant.nodes[node].children < 2)
            continue;
        vec3 limb = vec_sub(plant.nodes[end_of(child_of(node, 1))].at, plant.nodes[node].at);
        float depth = (1 - plant.nodes[node].at.y) / 0.8f;
        ck_assert_float_eq_tol(vec_length(limb), 0.4f * (0.2f + 0.8f * depth), CLOSE);
        ck_assert_float_eq_tol(degrees_between(limb, VEC_UP), 45, 0.1f);
        limbs++;
    }
    ck_assert_int_eq(limbs, 12);
}
END_TEST

static struct course plot(struct pilot *pilot, float declination)
{
    struct outset outset = {.tendency = 1};
    outset.turtle = course_branch_off(TURTLE_UPRIGHT, 0, declination * DEGREE, 1);
    struct course course;
    course_plot(&course, pilot, outset, 0, &(struct random){1});
    return course;
}

static float declination_of(const struct course *course, int leg)
{
    return turtle_declination(&course->legs[leg].turtle) / DEGREE;
}

START_TEST(a_stem_curves_and_curves_back)
{
    struct stem_rules rules = {.segments = 8, .curve = 40, .curve_back = -20};
    struct course course = plot(&(struct pilot){.rules = &rules}, 45);
    ck_assert_float_eq_tol(declination_of(&course, 3) - declination_of(&course, 2), 10, 0.1f);
    ck_assert_float_eq_tol(declination_of(&course, 7) - declination_of(&course, 6), -5, 0.1f);
}
END_TEST

START_TEST(attraction_up_turns_by_declination_times_its_sine)
{
    struct stem_rules rules = {.segments = 10};
    float attraction = _i ? -3.0f : 1.0f;
    struct course course = plot(&(struct pilot){.rules = &rules, .attraction_up = attraction}, 60);
    float turn = attraction * 60 * sinf(PI / 3) / 10;
    ck_assert_float_eq_tol(declination_of(&course, 1), 60 - turn, 0.1f);
}
END_TEST

START_TEST(splits_of_1_2_give_two_clones_at_one_segment_in_five)
{
    struct stem_rules rules = {.segments = 16, .splits = 1.2f};
    struct course course = plot(&(struct pilot){.rules = &rules}, 0);
    int pairs = 0;
    for (int i = 1; i < 16; i++) {
        const struct leg *leg = &course.legs[i];
        ck_assert(leg->clone_count == 1 || leg->clone_count == 2);
        ck_assert_float_eq(leg->clones[0].tendency, 0.5f);
        pairs += leg->clone_count == 2;
    }
    ck_assert_int_eq(pairs, 3);
}
END_TEST

START_TEST(jinks_kink_a_stem_to_each_side_in_turn)
{
    struct stem_rules rules = {.segments = 5, .jink_chance = 1, .jink_angle = 20};
    struct course course = plot(&(struct pilot){.rules = &rules}, 60);
    for (int i = 0; i < 5; i++)
        ck_assert_float_eq_tol(fabsf(declination_of(&course, i) - 60), i % 2 ? 20 : 0, 0.1f);
}
END_TEST

START_TEST(base_splits_part_the_trunk_and_share_its_limbs)
{
    sow(STRAIGHT_LIMBS ", 'weber_penn.base_splits': 2, 'weber_penn.limbs.buds.first': 0.1");
    ck_assert_int_eq(plant.nodes[grow_stems()].children, 3);
    ck_assert_int_eq(count_tips(), 3 + 12);
}
END_TEST

static float widest_reach(void)
{
    float widest = 0;
    for (int i = 0; i < plant.node_count; i++)
        widest = greater(widest, hypotf(plant.nodes[i].at.x, plant.nodes[i].at.z));
    return widest;
}

START_TEST(pruning_shortens_limbs_to_the_envelope_in_proportion_to_its_ratio)
{
    float reaches[3];
    for (int i = 0; i < 3; i++) {
        sow(STRAIGHT_LIMBS ", 'weber_penn.shape': 'cylindrical', 'weber_penn.prune':"
                           "{'ratio': %g, 'width': 0.15}, 'weber_penn.trunk.length': 0.9",
            i / 2.0);
        grow_stems();
        reaches[i] = widest_reach();
    }
    ck_assert_float_gt(reaches[0], 0.25f);
    ck_assert_float_eq_tol(reaches[1], (reaches[0] + reaches[2]) / 2, CLOSE);
    ck_assert_float_eq_tol(reaches[2], 0.14f, 0.01f);
}
END_TEST

START_TEST(the_crown_can_be_the_container)
{
    sow(STRAIGHT_LIMBS ", 'crown.width': 0.6, 'weber_penn.limbs.buds.last': 0.7,"
                       "'weber_penn.prune': {'ratio': 1, 'container': 'crown'}");
    grow_stems();
    struct envelope envelope = envelope_of(&plant);
    ck_assert_float_gt(widest_reach(), 0.15f);
    for (int i = 0; i < plant.node_count; i++)
        ck_assert(skeleton_has_room(&envelope, plant.nodes[i].at));
}
END_TEST

START_TEST(an_umbrellas_limbs_end_in_one_band)
{
    sow(STRAIGHT_LIMBS ", 'weber_penn.shape': 'umbrella', 'weber_penn.limbs.stem.length': 1.5");
    grow_stems();
    ck_assert_int_gt(count_tips(), 10);
    for (int i = 0; i < plant.node_count; i++) {
        if (plant.nodes[i].children == 0)
            ck_assert_float_eq_tol(plant.nodes[i].at.y, 0.97f, 0.035f);
    }
}
END_TEST

START_TEST(a_vases_limbs_start_steeply_and_arch_out)
{
    sow(STRAIGHT_LIMBS ", 'weber_penn.shape': 'vase'");
    int limb = child_of(grow_stems(), 1);
    ck_assert_float_lt(degrees_between(segment_of(limb), VEC_UP), 31);
    ck_assert_float_gt(degrees_between(segment_of(end_of(limb)), VEC_UP), 50);
}
END_TEST

START_TEST(a_tiered_crown_has_its_limbs_in_whorls)
{
    sow(STRAIGHT_LIMBS ", 'weber_penn.shape': 'tiered',"
                       "'weber_penn.limbs.buds': {'count': 3, 'group': 4}");
    grow_stems();
    ck_assert_int_eq(count_forks(), 3);
    ck_assert_int_eq(count_tips(), 1 + 3 * 4);
}
END_TEST

Suite *weber_penn_suite(void)
{
    Suite *suite = suite_create("weber-penn");
    TCase *tests = bed_case(suite);
    tcase_add_loop_test(tests, shape_curves_have_the_published_values, 0, COUNT_OF(RATIOS));
    tcase_add_test(tests, the_black_tupelos_limbs_drop_from_36_to_100_degrees);
    tcase_add_test(tests, limbs_take_their_length_from_the_shape_and_leave_at_the_down_angle);
    tcase_add_test(tests, a_stem_curves_and_curves_back);
    tcase_add_loop_test(tests, attraction_up_turns_by_declination_times_its_sine, 0, 2);
    tcase_add_test(tests, splits_of_1_2_give_two_clones_at_one_segment_in_five);
    tcase_add_test(tests, jinks_kink_a_stem_to_each_side_in_turn);
    tcase_add_test(tests, base_splits_part_the_trunk_and_share_its_limbs);
    tcase_add_test(tests, pruning_shortens_limbs_to_the_envelope_in_proportion_to_its_ratio);
    tcase_add_test(tests, the_crown_can_be_the_container);
    tcase_add_test(tests, an_umbrellas_limbs_end_in_one_band);
    tcase_add_test(tests, a_vases_limbs_start_steeply_and_arch_out);
    tcase_add_test(tests, a_tiered_crown_has_its_limbs_in_whorls);
    return suite;
}
