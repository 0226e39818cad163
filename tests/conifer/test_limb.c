/* The limb's rules, against values worked out from their formulas. */
#include "core/grow/bough.h"
#include "tests/conifer/fixture.h"
#include "tests/conifer/suites.h"

/* angle + 2.2 upsweep max(0, t - 0.55) - 2 low_droop max(0, 0.5 - t), and sag (1 - 0.3 t). */
static const struct {
    float share;
    float degrees;
    float sag;
} POSTURES[] = {
    {0, -15, 0.4f}, {0.25f, -5, 0.37f}, {0.5f, 5, 0.34f}, {0.55f, 5, 0.334f}, {1, 34.7f, 0.28f},
};

START_TEST(limbs_droop_at_the_foot_and_rise_at_the_top)
{
    struct form form = {.whorls = {.angle = 5, .upsweep = 30, .low_droop = 20, .sag = 0.4f}};
    struct limb limb = limb_at(&form, POSTURES[_i].share);
    ck_assert_float_eq_tol(limb.angle / DEGREE, POSTURES[_i].degrees, TOLERANCE);
    ck_assert_float_eq_tol(limb.sag, POSTURES[_i].sag, TOLERANCE);
}
END_TEST

/* L s sin(a) - sag L s^2 + 3.2 upturn L max(0, s - 0.5)^2, for L = 2. */
static const struct {
    struct limb limb;
    float share;
    float rise;
} RISES[] = {
    {{.length = 2, .angle = 30 * DEGREE}, 0.5f, 0.5f},
    {{.length = 2, .sag = 0.3f}, 0.5f, -0.15f},
    {{.length = 2, .sag = 0.3f}, 1, -0.6f},
    {{.length = 2, .upturn = 0.5f}, 0.5f, 0},
    {{.length = 2, .upturn = 0.5f}, 0.75f, 0.2f},
    {{.length = 2, .angle = -30 * DEGREE, .sag = 0.3f, .upturn = 0.5f}, 1, -0.8f},
};

START_TEST(a_limb_rises_sags_and_hooks)
{
    ck_assert_float_eq_tol(limb_rise(&RISES[_i].limb, RISES[_i].share), RISES[_i].rise, TOLERANCE);
}
END_TEST

START_TEST(redcedar_limbs_dip_and_then_rise)
{
    struct specimen specimen;
    specimen_open(&specimen, "western-redcedar", 96, COPPICE_MATURE);
    struct limb limb = limb_at(specimen.form, 0.5f);
    limb.length = 1;
    ck_assert_float_lt(limb_rise(&limb, 0.7f), -0.2f);
    ck_assert_float_gt(limb_rise(&limb, 1), limb_rise(&limb, 0.7f) + 0.05f);
}
END_TEST

START_TEST(an_aimed_limb_reaches_its_mark_under_its_headroom)
{
    struct limb limb = {.azimuth = 0.25f, .angle = 70 * DEGREE};
    limb_aim(&limb, 0.2f, 0.1f);
    ck_assert_float_eq_tol(limb_point(&limb, 1).x, 0.2f, TOLERANCE);
    ck_assert_float_le(limb_rise(&limb, 1), 0.1f);
    ck_assert_float_gt(limb_rise(&limb, 1), 0.07f);
}
END_TEST

START_TEST(fans_leave_left_and_right_in_turn)
{
    struct limb limb = {.azimuth = 0.25f, .length = 1};
    float last_start = 0.3f;
    for (int i = 0; i < 4; i++) {
        struct limb fan = limb_fan(&limb, i, 4);
        float radians = (fan.azimuth - limb.azimuth) * 2 * PI;
        ck_assert_float_eq_tol(radians, i % 2 ? 0.8f : -0.8f, 0.01f);
        ck_assert_float_gt(fan.origin.x, last_start);
        ck_assert_float_lt(limb_point(&fan, 1).x, limb.length);
        last_start = fan.origin.x;
    }
}
END_TEST

START_TEST(part_of_a_bough_lies_along_the_whole)
{
    struct limb limb = {.azimuth = 0.2f, .length = 1, .sag = 0.5f, .upturn = 0.8f};
    struct organ whole = limb_bough(&limb, 0, 1);
    struct organ part = limb_bough(&limb, 0.2f, 0.8f);
    for (int i = 0; i <= 4; i++) {
        float share = (float)i / 4;
        vec3 on_part = vec_curve(part.at, part.bend, part.tip, share);
        vec3 on_whole = vec_curve(whole.at, whole.bend, whole.tip, mix(0.2f, 0.8f, share));
        ck_assert_float_lt(screen_distance(on_part, on_whole), TOLERANCE);
    }
}
END_TEST

/* 0.18 + 0.9 (1 - x)^wedge. */
START_TEST(a_bough_tapers_as_a_wedge)
{
    struct organ bough = {.radius = 1, .wedge = 0.8f};
    ck_assert_float_eq_tol(bough_breadth(&bough, 0), 1.08f, TOLERANCE);
    ck_assert_float_eq_tol(bough_breadth(&bough, 0.5f), 0.6969f, TOLERANCE);
    ck_assert_float_eq_tol(bough_breadth(&bough, 1), 0.18f, TOLERANCE);
}
END_TEST

Suite *limb_suite(void)
{
    Suite *suite = suite_create("limb");
    TCase *tests = suite_add_case(suite, "rules");
    tcase_add_loop_test(tests, limbs_droop_at_the_foot_and_rise_at_the_top, 0, COUNT(POSTURES));
    tcase_add_loop_test(tests, a_limb_rises_sags_and_hooks, 0, COUNT(RISES));
    tcase_add_test(tests, redcedar_limbs_dip_and_then_rise);
    tcase_add_test(tests, an_aimed_limb_reaches_its_mark_under_its_headroom);
    tcase_add_test(tests, fans_leave_left_and_right_in_turn);
    tcase_add_test(tests, part_of_a_bough_lies_along_the_whole);
    tcase_add_test(tests, a_bough_tapers_as_a_wedge);
    return suite;
}
