#include "tests/core/picture.h"
#include "tests/core/suites.h"

static const char *const HOSTS[] = {"oak", "birch", "scots-pine", "spruce", "willow"};

static struct picture draw_with(coppice_subject subject, coppice_overgrowth overgrowth)
{
    subject.overgrowth = overgrowth;
    return picture_draw(&subject, AT_REST);
}

/* A bare tree has no second leaf colour of its own. */
START_TEST(each_kind_shows_in_the_borrowed_inks)
{
    for (int size = 32; size <= 128; size *= 2) {
        coppice_subject subject = subject_named(HOSTS[_i], size, (uint64_t)size);
        subject.decay = 2;
        for (int kind = 0; kind < COPPICE_OVERGROWTH_COUNT; kind++) {
            struct picture picture = draw_with(subject, (coppice_overgrowth)kind);
            bool shows = picture_area_of(&picture, ROLE_ACCENT) > 0;
            ck_assert_msg(shows == (kind != COPPICE_NOT_OVERGROWN), "%s of size %d, kind %d",
                          HOSTS[_i], size, kind);
            picture_free(&picture);
        }
    }
}
END_TEST

START_TEST(moss_only_recolours_wood)
{
    coppice_subject subject = subject_named(HOSTS[_i], 96, 1);
    subject.decay = 3;
    struct picture plain = draw_with(subject, COPPICE_NOT_OVERGROWN);
    struct picture mossy = draw_with(subject, COPPICE_MOSS);
    ck_assert_double_eq(picture_overlap(&plain, &mossy), 1);
    picture_free(&plain);
    picture_free(&mossy);
}
END_TEST

START_TEST(ivy_leaves_the_top_clear)
{
    coppice_subject subject = subject_named(HOSTS[_i], 96, 2);
    subject.decay = 2;
    struct picture picture = draw_with(subject, COPPICE_IVY);
    int high = 0;
    FOR_EACH_PIXEL (picture, x, y)
        high += y < -subject.size * 9 / 10 && ink_role(picture_at(&picture, x, y)) == ROLE_ACCENT;
    ck_assert_int_eq(high, 0);
    picture_free(&picture);
}
END_TEST

Suite *overgrowth_suite(void)
{
    Suite *suite = suite_create("overgrowth");
    TCase *tests = suite_add_case(suite, "hosts");
    tcase_add_loop_test(tests, each_kind_shows_in_the_borrowed_inks, 0, COUNT(HOSTS));
    tcase_add_loop_test(tests, moss_only_recolours_wood, 0, COUNT(HOSTS));
    tcase_add_loop_test(tests, ivy_leaves_the_top_clear, 0, COUNT(HOSTS));
    return suite;
}
