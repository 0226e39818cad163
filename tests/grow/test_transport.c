#include "core/grow/transport.h"
#include "tests/grow/fixture.h"

#define SEASONS 24

static struct shoot shoots[SHOOTS_MAX];

static int feed(const char *members, int seasons)
{
    sow("'transport': {%s}", members);
    return transport_feed(shoots, &plant, seasons);
}

START_TEST(forks_share_the_feed_by_the_ratio_and_lose_none)
{
    int count = feed("'ratio': 0.7", SEASONS);
    ck_assert_int_gt(count, 15);
    float at_tips = 0;
    for (int i = 1; i < count; i++) {
        const struct shoot *parent = &shoots[shoots[i].parent];
        ck_assert_float_eq_tol(shoots[i].feed, parent->feed * (i % 2 ? 0.7f : 0.3f), CLOSE);
        ck_assert_uint_eq(shoots[i].id, 2 * parent->id + (i % 2 == 0));
        at_tips += shoots[i].has_forked ? 0 : shoots[i].feed;
    }
    ck_assert_float_eq_tol(at_tips, 1, CLOSE);
}
END_TEST

START_TEST(a_tip_gains_the_cube_root_of_its_feed)
{
    ck_assert_int_eq(feed("'ratio': 0.6", 3), 3);
    ck_assert_float_eq_tol(shoots[1].length, 2 * cbrtf(0.6f), CLOSE);
    ck_assert_float_eq_tol(shoots[2].length, 2 * cbrtf(0.4f), CLOSE);
}
END_TEST

START_TEST(a_shoot_forks_once_it_passes_a_length_that_decays_with_depth)
{
    int count = feed("'split_size': 4, 'split_decay': 0.2", SEASONS);
    for (int i = 1; i < count; i++) {
        float ripe = 4 * expf(-0.2f * (float)shoots[i].depth);
        ck_assert_int_eq(shoots[i].has_forked, shoots[i].length > ripe);
        ck_assert_float_le(shoots[i].length, ripe + cbrtf(shoots[i].feed) + CLOSE);
    }
}
END_TEST

START_TEST(the_better_fed_shoot_stays_the_straighter)
{
    int count = feed("'ratio': 0.75, 'directedness': 0, 'tropism': 0", SEASONS);
    for (int i = 1; i < count; i += 2) {
        vec3 ahead = shoots[shoots[i].parent].heading;
        ck_assert_float_lt(degrees_between(shoots[i].heading, ahead),
                           degrees_between(shoots[i + 1].heading, ahead));
    }
}
END_TEST

START_TEST(a_young_tree_is_the_start_of_the_old_one)
{
    struct shoot young[SHOOTS_MAX];
    int count = feed("", SEASONS / 2);
    memcpy(young, shoots, sizeof young);
    ck_assert_int_gt(feed("", SEASONS), count);
    for (int i = 0; i < count; i++) {
        ck_assert_uint_eq(shoots[i].id, young[i].id);
        ck_assert_float_eq(shoots[i].heading.x, young[i].heading.x);
        ck_assert_float_ge(shoots[i].length, young[i].length);
    }
}
END_TEST

START_TEST(shoots_are_capped)
{
    ck_assert_int_eq(feed("'split_size': 0.5, 'split_decay': 1", 200), SHOOTS_MAX);
}
END_TEST

Suite *transport_suite(void)
{
    Suite *suite = suite_create("transport");
    TCase *tests = bed_case(suite);
    tcase_add_test(tests, forks_share_the_feed_by_the_ratio_and_lose_none);
    tcase_add_test(tests, a_tip_gains_the_cube_root_of_its_feed);
    tcase_add_test(tests, a_shoot_forks_once_it_passes_a_length_that_decays_with_depth);
    tcase_add_test(tests, the_better_fed_shoot_stays_the_straighter);
    tcase_add_test(tests, a_young_tree_is_the_start_of_the_old_one);
    tcase_add_test(tests, shoots_are_capped);
    return suite;
}
