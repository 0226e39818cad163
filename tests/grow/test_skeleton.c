#include "core/grow/gather.h"
#include "core/grow/grow.h"
#include "core/grow/shed.h"
#include "core/grow/skeleton.h"
#include "core/grow/stem.h"
#include "tests/grow/fixture.h"

#define BUSHY "'method': 'weber-penn', 'weber_penn.shape': 'spherical'"

static int add_limb(int from, float x, float y)
{
    struct stem_style straight = {.wood = WOOD_LIMB, .step = LIMB_STEP};
    vec3 end = {x, y, 0};
    return stem_follow(&plant, from, vec_mix(plant.nodes[from].at, end, 0.5f), end, &straight);
}

START_TEST(many_tips_share_a_few_clumps_that_cover_them)
{
    sow(BUSHY ", 'weber_penn.limbs.buds.count': 30");
    resow((uint64_t)_i);
    grow_stems();
    struct envelope envelope = envelope_of(&plant);
    ck_assert(gather_clumps(&plant, &envelope));
    ck_assert_int_lt(plant.organ_count, count_tips() / 3);

    float worst = 0;
    for (int i = 0; i < plant.node_count; i++) {
        float nearest = INFINITY;
        for (int k = 0; k < plant.organ_count; k++)
            nearest = lesser(nearest, screen_distance(plant.nodes[i].at, plant.organs[k].at));
        worst = plant.nodes[i].children == 0 ? greater(worst, nearest) : worst;
    }
    ck_assert_float_lt(worst, 1.5f * form.clumps.radius);
}
END_TEST

START_TEST(a_small_sprite_has_fewer_limbs_and_clumps)
{
    sow(BUSHY);
    ck_assert(plant_grow(&plant));
    int tips = count_tips();
    int clumps = plant.organ_count;
    plant.size = 16;
    ck_assert(plant_grow(&plant));
    ck_assert_int_lt(count_tips(), tips / 2);
    ck_assert_int_lt(plant.organ_count, clumps);
}
END_TEST

START_TEST(a_small_limb_ends_before_it_crosses_a_greater)
{
    sow(BUSHY);
    int low = add_limb(0, 0, 0.2f);
    int high = add_limb(low, 0, 0.4f);
    add_limb(high, 0, 1);
    add_limb(low, -0.4f, 0.9f);
    add_limb(low, 0.4f, 0.6f);
    add_limb(high, 0.3f, 0.4f);
    ck_assert(shed_clutter(&plant));
    ck_assert_int_eq(count_tips(), 4);
    ck_assert_float_eq(distance_to_wood((vec3){0.4f, 0.6f, 0}), 0);
    ck_assert_float_lt(distance_to_wood((vec3){0.1f, 0.4f, 0}), LIMB_STEP);
    ck_assert_float_gt(distance_to_wood((vec3){0.3f, 0.4f, 0}), 0.06f);
}
END_TEST

START_TEST(a_clump_out_of_reach_is_sent_a_limb)
{
    sow(BUSHY);
    add_limb(0, 0, 0.5f);
    struct organ clump = {.at = {0.3f, 0.7f, 0}, .radius = 0.1f, .rise = 0.1f};
    plant_bear(&plant, clump);
    ck_assert(skeleton_tidy(&plant));
    ck_assert_float_lt(distance_to_wood(clump.at), clump.radius / 2);
}
END_TEST

START_TEST(limbs_keep_out_of_the_zone)
{
    vec3 zone = {0.25f, 0.6f, 0};
    for (int guarded = 0; guarded < 2; guarded++) {
        sow(BUSHY ", 'skeleton.keep_out': {'x': 0.25, 'y': 0.6, 'radius': %g}", guarded * 0.15);
        struct envelope envelope = envelope_of(&plant);
        ck_assert(skeleton_clothe(&plant, &envelope, grow_stems()));
        ck_assert_int_eq(distance_to_wood(zone) >= 0.15f, guarded);
    }
}
END_TEST

Suite *skeleton_suite(void)
{
    Suite *suite = suite_create("skeleton");
    TCase *tests = bed_case(suite);
    tcase_add_loop_test(tests, many_tips_share_a_few_clumps_that_cover_them, 0, 8);
    tcase_add_test(tests, a_small_sprite_has_fewer_limbs_and_clumps);
    tcase_add_test(tests, a_small_limb_ends_before_it_crosses_a_greater);
    tcase_add_test(tests, a_clump_out_of_reach_is_sent_a_limb);
    tcase_add_test(tests, limbs_keep_out_of_the_zone);
    return suite;
}
