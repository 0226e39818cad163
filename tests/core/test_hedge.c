/* A hedge meets a neighbour of any seed, in any frame, as if the two were one. */
#include "tests/core/picture.h"
#include "tests/core/suites.h"

#define SEEDS 6

static const int SIZES[] = {8, 13, 16, 32, 48, 64, 100, 192};

static uint8_t ink_at(const struct picture *picture, int column, int row)
{
    return picture->pixels[row * picture->canvas.width + column];
}

/* The stems under the leaves may differ: they stand clear of the seam. */
START_TEST(its_ends_are_the_same_for_every_seed_and_frame)
{
    for (int season = 0; season < COPPICE_SEASON_COUNT; season++) {
        coppice_subject subject = subject_named("hedge", SIZES[_i], 0);
        subject.season = (coppice_season)season;
        struct picture first = picture_draw(&subject, AT_REST);
        int last = first.canvas.width - 1;
        for (subject.seed = 1; subject.seed <= SEEDS; subject.seed++) {
            coppice_pose pose = {.wind = COPPICE_WIND_STRONG, .phase = (int)subject.seed * 37};
            struct picture other = picture_draw(&subject, pose);
            int unlike = 0;
            for (int row = 0; row < first.canvas.height; row++) {
                unlike += ink_at(&first, 0, row) != ink_at(&other, 0, row);
                unlike += ink_at(&first, last, row) != ink_at(&other, last, row);
            }
            ck_assert_msg(unlike == 0, "size %d, season %d, seed %d: %d differ", subject.size,
                          season, (int)subject.seed, unlike);
            ck_assert_int_gt(picture_differences(&first, &other), 0);
            picture_free(&other);
        }
        picture_free(&first);
    }
}
END_TEST

static int changes_between(const struct picture *picture, int left, int right)
{
    int changes = 0;
    for (int row = 0; row < picture->canvas.height; row++)
        changes += ink_at(picture, left, row) != ink_at(picture, right, row);
    return changes;
}

START_TEST(the_seam_is_like_any_other_pair_of_columns)
{
    coppice_subject subject = subject_named("hedge", SIZES[_i], 1);
    struct picture picture = picture_draw(&subject, AT_REST);
    int last = picture.canvas.width - 1;
    int most = 0;
    for (int column = 0; column < last; column++) {
        int changes = changes_between(&picture, column, column + 1);
        most = changes > most ? changes : most;
    }
    ck_assert_int_le(changes_between(&picture, last, 0), most);

    int middle = picture.canvas.anchor_y - subject.size / 2;
    ck_assert_int_eq(ink_role(ink_at(&picture, 0, middle)), ROLE_LEAF);
    ck_assert_int_eq(ink_role(ink_at(&picture, last, middle)), ROLE_LEAF);
    picture_free(&picture);
}
END_TEST

Suite *hedge_suite(void)
{
    Suite *suite = suite_create("hedge");
    TCase *tests = suite_add_case(suite, "tiling");
    tcase_add_loop_test(tests, its_ends_are_the_same_for_every_seed_and_frame, 0, COUNT(SIZES));
    tcase_add_loop_test(tests, the_seam_is_like_any_other_pair_of_columns, 0, COUNT(SIZES));
    return suite;
}
