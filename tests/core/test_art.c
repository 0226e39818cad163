/* Numbers cannot judge a sprite, but they catch accidents. All are of mature trees in summer. */
#include <math.h>

#include "tests/core/cohort.h"
#include "tests/core/picture.h"
#include "tests/core/suites.h"

#define SEEDS 8

static const int SIZES[] = {8, 12, 16, 24, 32, 48, 64, 96, 192};

START_TEST(height_is_the_size)
{
    for (int i = 0; i < COUNT(SIZES) * SEEDS; i++) {
        coppice_subject subject = subject_at(_i, SIZES[i / SEEDS], (uint64_t)i);
        struct picture picture = picture_draw(&subject, AT_REST);
        int height = picture_size(&picture, &subject);
        ck_assert_msg(fabs((double)height - subject.size) <= fmax(2, 0.1 * subject.size),
                      "%s of size %d, seed %d, is %d px tall", subject_id(&subject), subject.size,
                      i, height);
        picture_free(&picture);
    }
}
END_TEST

START_TEST(a_tree_is_one_piece)
{
    for (int i = 0; i < COUNT(SIZES) * SEEDS; i++) {
        coppice_subject subject = subject_at(_i, SIZES[i / SEEDS], (uint64_t)i);
        struct picture picture = picture_draw(&subject, AT_REST);
        double share = (double)picture_largest_piece(&picture) / picture_area(&picture);
        ck_assert_msg(share >= 0.99, "%s of size %d, seed %d: the largest piece is %.3f",
                      subject_id(&subject), subject.size, i, share);
        picture_free(&picture);
    }
}
END_TEST

START_TEST(few_pixels_are_orphans)
{
    static const int LARGE_SIZES[] = {48, 64, 96, 192};
    for (int i = 0; i < COUNT(LARGE_SIZES) * SEEDS; i++) {
        coppice_subject subject = subject_at(_i, LARGE_SIZES[i / SEEDS], (uint64_t)i);
        struct picture picture = picture_draw(&subject, AT_REST);
        double share = (double)picture_orphans(&picture) / picture_area(&picture);
        ck_assert_msg(share <= 0.04, "%s of size %d, seed %d: %.3f are orphans",
                      subject_id(&subject), subject.size, i, share);
        picture_free(&picture);
    }
}
END_TEST

static double overlap_of(coppice_subject first, coppice_subject second)
{
    struct picture a = picture_draw(&first, AT_REST);
    struct picture b = picture_draw(&second, AT_REST);
    double overlap = picture_overlap(&a, &b);
    picture_free(&a);
    picture_free(&b);
    return overlap;
}

START_TEST(seeds_differ_in_silhouette)
{
    enum {
        PAIRS = 24
    };
    double sum = 0;
    for (uint64_t seed = 0; seed < PAIRS; seed++)
        sum += overlap_of(subject_at(_i, 64, seed), subject_at(_i, 64, seed + PAIRS));
    coppice_subject subject = subject_at(_i, 64, 0);
    ck_assert_msg(sum / PAIRS <= 0.85, "%s seeds overlap by %.3f", subject_id(&subject),
                  sum / PAIRS);
}
END_TEST

START_TEST(outlines_differ_at_16_px)
{
    static const char *const IDS[] = {"oak",    "spruce", "coconut-palm", "italian-cypress",
                                      "willow", "acacia"};
    for (int a = 0; a < COUNT(IDS); a++) {
        for (int b = 0; b < a; b++) {
            double sum = 0;
            for (uint64_t seed = 0; seed < SEEDS; seed++)
                sum += overlap_of(subject_named(IDS[a], 16, seed), subject_named(IDS[b], 16, seed));
            ck_assert_msg(sum / SEEDS <= 0.75, "%s and %s overlap by %.3f", IDS[a], IDS[b],
                          sum / SEEDS);
        }
    }
}
END_TEST

Suite *art_suite(void)
{
    Suite *suite = suite_create("art");
    TCase *tests = suite_add_case(suite, "catalogue");
    tcase_add_loop_test(tests, height_is_the_size, 0, species_count());
    cohort_add_test(tests, a_tree_is_one_piece, TREES);
    cohort_add_test(tests, few_pixels_are_orphans, TREES);
    cohort_add_test(tests, seeds_differ_in_silhouette, TREES);
    tcase_add_test(tests, outlines_differ_at_16_px);
    return suite;
}
