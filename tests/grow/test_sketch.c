#include "core/grow/grow.h"
#include "core/grow/sketch.h"
#include "tests/grow/fixture.h"

#define SEEDS 16

/* A small clump on top, and a large one low on one side. */
#define SKETCH "'sketch': {'under': 26, 'across': [0.5, 0], 'up': [1, 0], 'size': [0.3, 0.5]}"

static void grow_at(int size, uint64_t seed)
{
    plant.size = size;
    resow(seed);
    ck_assert(plant_grow(&plant));
}

START_TEST(a_small_tree_has_the_sketched_clumps_on_wood)
{
    sow(SKETCH ", 'method': 'weber-penn'");
    grow_at(25, (uint64_t)_i);
    ck_assert_int_eq(plant.organ_count, 2);

    const struct organ *top = &plant.organs[0];
    const struct organ *side = &plant.organs[1];
    ck_assert_float_gt(top->at.y, side->at.y);
    ck_assert_float_gt(side->radius, top->radius);
    ck_assert_float_gt(organ_nearness(side), organ_nearness(top));
    ck_assert_float_lt(distance_to_wood(top->at), top->radius);
    ck_assert_float_lt(distance_to_wood(side->at), side->radius);

    grow_at(26, (uint64_t)_i);
    ck_assert_int_gt(plant.organ_count, 2);
}
END_TEST

START_TEST(seeds_mirror_the_sketch)
{
    sow(SKETCH);
    int lefts = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        grow_at(16, seed);
        lefts += plant.organs[1].at.x < 0;
    }
    ck_assert_int_gt(lefts, 0);
    ck_assert_int_lt(lefts, SEEDS);
}
END_TEST

START_TEST(the_shortest_list_counts_the_clumps)
{
    sow(SKETCH ", 'sketch.up': [1, 0, 0.5]");
    grow_at(16, 1);
    ck_assert_int_eq(plant.organ_count, 2);
}
END_TEST

START_TEST(only_a_whole_sketch_of_a_crown_of_clumps_is_used)
{
    static const char *const UNSUITED[] = {
        "'sketch.under': 26",
        SKETCH ", 'sketch.under': 0",
        SKETCH ", 'method': 'whorls'",
        SKETCH ", 'method': 'pachycaul'",
    };
    for (size_t i = 0; i < COUNT_OF(UNSUITED); i++) {
        sow("%s", UNSUITED[i]);
        plant.size = 16;
        ck_assert_msg(!sketch_suits(&plant), "%s", UNSUITED[i]);
    }
}
END_TEST

Suite *sketch_suite(void)
{
    Suite *suite = suite_create("sketch");
    TCase *tests = bed_case(suite);
    tcase_add_loop_test(tests, a_small_tree_has_the_sketched_clumps_on_wood, 0, 4);
    tcase_add_test(tests, seeds_mirror_the_sketch);
    tcase_add_test(tests, the_shortest_list_counts_the_clumps);
    tcase_add_test(tests, only_a_whole_sketch_of_a_crown_of_clumps_is_used);
    return suite;
}
