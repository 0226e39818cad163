#include <stdalign.h>

#include "core/base/arena.h"
#include "core/base/blue_noise.h"
#include "core/base/curve.h"
#include "core/base/lanes.h"
#include "core/base/quads.h"
#include "core/base/random.h"
#include "tests/core/suites.h"

START_TEST(sine_agrees_with_libm)
{
    for (int i = -3000; i <= 3000; i++) {
        float turns = (float)i / 997;
        ck_assert_double_eq_tol(sine(turns), sin(2 * M_PI * turns), 2e-5);
        ck_assert_double_eq_tol(cosine(turns), cos(2 * M_PI * turns), 2e-5);
    }
}
END_TEST

START_TEST(power_agrees_with_libm)
{
    for (int i = 1; i < 400; i++) {
        float base = square((float)i / 60);
        for (int k = -8; k <= 12; k++)
            ck_assert_double_eq_tol(power(base, (float)k / 4) / pow(base, k / 4.0), 1, 2e-4);
    }
    ck_assert_float_eq(power(0, 0.5f), 0);
}
END_TEST

START_TEST(rounding_holds_below_zero)
{
    ck_assert_int_eq(floor_int(-0.25f), -1);
    ck_assert_int_eq(ceil_int(-0.25f), 0);
    ck_assert_int_eq(round_int(-1.5f), -1);
    ck_assert_int_eq(wrap_int(-1, 8), 7);
    ck_assert_float_eq(fraction(-0.25f), 0.75f);
}
END_TEST

START_TEST(quads_agree_with_single_numbers)
{
    for (int first = -400; first < 400; first += QUAD_COUNT) {
        quad whole = quad_of(int_quad_from(first));
        quad values = whole / 24;
        for (int i = 0; i < QUAD_COUNT; i++) {
            ck_assert_int_eq(quad_floor_int(values)[i], floor_int(values[i]));
            ck_assert_int_eq(quad_wrap(whole, 7)[i], wrap_int(first + i, 7));
            ck_assert_float_eq(quad_fraction(values)[i], fraction(values[i]));
            ck_assert_float_eq(quad_clamp(values, -1, 2)[i], clamp(values[i], -1, 2));
            ck_assert_float_eq(quad_abs(values)[i], fabsf(values[i]));
            ck_assert_float_eq(quad_root(values)[i], sqrtf(greater(values[i], 0)));
        }
    }
}
END_TEST

START_TEST(a_mask_gives_up_its_lanes_in_order)
{
    for (unsigned wanted = 0; wanted < 1U << LANE_COUNT; wanted += 251) {
        lanes mask = {0};
        for (int lane = 0; lane < LANE_COUNT; lane++)
            mask[lane] = wanted >> lane & 1 ? -1 : 0;
        unsigned bits = lanes_bits(mask);
        ck_assert_uint_eq(bits, wanted);
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            if (mask[lane])
                ck_assert_int_eq(lanes_take(&bits), lane);
        }
    }
}
END_TEST

START_TEST(a_curve_joins_its_points)
{
    struct curve curve = {3, {0, 1, 0.5f}};
    ck_assert_float_eq(curve_at(&curve, 0.25f), 0.5f);
    ck_assert_float_eq(curve_at(&curve, 1), 0.5f);
    ck_assert_float_eq(curve_at(&curve, -3), 0);
}
END_TEST

START_TEST(the_stream_is_splitmix64)
{
    struct random random = {1234567};
    ck_assert_uint_eq(random_bits(&random), 6457827717110365317U);
    ck_assert_uint_eq(random_bits(&random), 3203168211198807973U);
}
END_TEST

START_TEST(neighbouring_parts_draw_evenly)
{
    enum {
        BINS = 10,
        PARTS = 20000
    };
    int counts[BINS] = {0};
    for (uint32_t part = 0; part < PARTS; part++)
        counts[(int)(random_lot(7, FOR_LEAVES, part) * BINS)]++;
    for (int bin = 0; bin < BINS; bin++)
        ck_assert_double_eq_tol(counts[bin], (double)PARTS / BINS, 150);
}
END_TEST

START_TEST(an_arena_hands_out_separate_aligned_pieces)
{
    enum {
        PIECES = 40
    };
    struct arena arena = {0};
    unsigned char *pieces[PIECES];
    for (int i = 0; i < PIECES; i++) {
        size_t size = 1 + (size_t)i * (size_t)i * 401;
        pieces[i] = arena_take_zeroed(&arena, size, 1);
        ck_assert_uint_eq((uintptr_t)pieces[i] % alignof(max_align_t), 0);
        ck_assert_uint_eq(pieces[i][size - 1], 0);
        for (size_t k = 0; k < size; k++)
            pieces[i][k] = (unsigned char)i;
    }
    for (int i = 0; i < PIECES; i++)
        ck_assert_int_eq(pieces[i][0], i);
    ck_assert_ptr_null(arena_take(&arena, SIZE_MAX / 2, 4));
    arena_release(&arena);
}
END_TEST

/* Among this many places drawn with no care, the nearest two would be about 0.02 apart. */
START_TEST(blue_noise_keeps_places_apart)
{
    enum {
        PLACES = 10,
        ROUNDS = 50
    };
    float sum = 0;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        struct random random = {seed};
        struct blue_noise noise = {0};
        float nearest = INFINITY;
        for (int i = 0; i < PLACES; i++) {
            float x = blue_noise_take(&noise, 0, &random);
            for (int k = 0; k < i; k++)
                nearest = lesser(nearest, fabsf(x - noise.taken[k].x));
        }
        sum += nearest;
    }
    ck_assert_float_gt(sum / ROUNDS, 0.08f);
}
END_TEST

Suite *base_suite(void)
{
    Suite *suite = suite_create("base");
    TCase *tests = suite_add_case(suite, "base");
    tcase_add_test(tests, sine_agrees_with_libm);
    tcase_add_test(tests, power_agrees_with_libm);
    tcase_add_test(tests, rounding_holds_below_zero);
    tcase_add_test(tests, quads_agree_with_single_numbers);
    tcase_add_test(tests, a_mask_gives_up_its_lanes_in_order);
    tcase_add_test(tests, a_curve_joins_its_points);
    tcase_add_test(tests, blue_noise_keeps_places_apart);
    tcase_add_test(tests, the_stream_is_splitmix64);
    tcase_add_test(tests, neighbouring_parts_draw_evenly);
    tcase_add_test(tests, an_arena_hands_out_separate_aligned_pieces);
    return suite;
}
