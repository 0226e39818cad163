#include "core/motion/reach.h"
#include "tests/core/cohort.h"
#include "tests/core/picture.h"
#include "tests/core/suites.h"

#include <stdlib.h>

#define FRAMES 16

static struct picture frame_of(const coppice_subject *subject, coppice_wind wind, int frame)
{
    return picture_draw(
        subject,
        (coppice_pose){.wind = wind, .phase = frame % FRAMES * COPPICE_PHASE_STEPS / FRAMES});
}

/* The pixels that change from each frame to the next, and their sum. */
static int measure_steps(const coppice_subject *subject, coppice_wind wind, int steps[FRAMES])
{
    int sum = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        struct picture now = frame_of(subject, wind, frame);
        struct picture next = frame_of(subject, wind, frame + 1);
        steps[frame] = picture_differences(&now, &next);
        sum += steps[frame];
        picture_free(&now);
        picture_free(&next);
    }
    return sum;
}

START_TEST(more_wind_moves_more)
{
    int steps[FRAMES];
    coppice_subject subject = subject_at(_i, 64, 3);
    int breeze = measure_steps(&subject, COPPICE_WIND_BREEZE, steps);
    ck_assert_int_eq(measure_steps(&subject, COPPICE_WIND_STILL, steps), 0);
    ck_assert_int_gt(breeze, 0);
    ck_assert_int_gt(measure_steps(&subject, COPPICE_WIND_STRONG, steps), breeze);
}
END_TEST

START_TEST(small_and_bare_trees_move_in_a_breeze)
{
    int steps[FRAMES];
    for (int size = 8; size <= 32; size += 8) {
        coppice_subject subject = subject_at(_i, size, 3);
        for (subject.decay = 0; subject.decay <= 2; subject.decay += 2)
            ck_assert_msg(measure_steps(&subject, COPPICE_WIND_BREEZE, steps) > 0,
                          "%s of size %d, decay %d", subject_id(&subject), size, subject.decay);
    }
}
END_TEST

START_TEST(cacti_and_stone_stand_still)
{
    int steps[FRAMES];
    coppice_subject subject = subject_at(_i, 64, 3);
    for (subject.decay = 0; subject.decay <= 2; subject.decay += 2)
        ck_assert_int_eq(measure_steps(&subject, COPPICE_WIND_STRONG, steps), 0);
}
END_TEST

/* Over many seeds, the step from the last frame to the first is like any other. */
START_TEST(the_loop_has_no_seam)
{
    enum {
        SEEDS = 12
    };
    int seam = 0;
    int all = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        int steps[FRAMES];
        coppice_subject subject = subject_named(_i ? "spruce" : "oak", 64, seed);
        all += measure_steps(&subject, COPPICE_WIND_STRONG, steps);
        seam += steps[FRAMES - 1];
    }
    ck_assert_int_lt(seam, all / FRAMES * 3 / 2);
}
END_TEST

START_TEST(a_stout_trunk_stands_still)
{
    coppice_subject subject = subject_named("oak", 96, 7);
    struct picture rest = picture_draw(&subject, AT_REST);
    for (int frame = 0; frame < FRAMES; frame++) {
        struct picture moved = frame_of(&subject, COPPICE_WIND_STRONG, frame);
        int changed = 0;
        FOR_EACH_PIXEL (rest, x, y) {
            uint8_t before = picture_at(&rest, x, y);
            uint8_t after = picture_at(&moved, x, y);
            changed +=
                ink_role(before) == ROLE_BARK && ink_role(after) != ROLE_LEAF && after != before;
        }
        ck_assert_int_eq(changed, 0);
        picture_free(&moved);
    }
    picture_free(&rest);
}
END_TEST

static bool is_deep_inside(const struct picture *picture, int x, int y)
{
    enum {
        DEPTH = 3,
        SIDE = 2 * DEPTH + 1
    };
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (ink_role(picture_at(picture, x + i % SIDE - DEPTH, y + i / SIDE - DEPTH)) != ROLE_LEAF)
            return false;
    }
    return true;
}

START_TEST(wind_opens_no_hole_in_a_dense_crown)
{
    coppice_subject subject = subject_named(_i % 2 ? "maple" : "oak", 64, (uint64_t)_i);
    struct picture rest = picture_draw(&subject, AT_REST);
    for (int frame = 0; frame < FRAMES; frame++) {
        struct picture moved = frame_of(&subject, COPPICE_WIND_STRONG, frame);
        int holes = 0;
        FOR_EACH_PIXEL (rest, x, y)
            holes += !picture_at(&moved, x, y) && is_deep_inside(&rest, x, y);
        ck_assert_int_eq(holes, 0);
        picture_free(&moved);
    }
    picture_free(&rest);
}
END_TEST

START_TEST(a_gust_begins_and_ends_in_still_air)
{
    static const int CALM[] = {0, 5, COPPICE_PHASE_STEPS - 15, COPPICE_PHASE_STEPS - 1};
    coppice_subject subject = subject_at(_i, 64, 3);
    struct picture rest = picture_draw(&subject, AT_REST);
    for (int i = 0; i < COUNT(CALM); i++) {
        struct picture calm =
            picture_draw(&subject, (coppice_pose){COPPICE_WIND_GUST, CALM[i], i % 2, true});
        ck_assert_msg(picture_differences(&rest, &calm) == 0, "%s at %d", subject_id(&subject),
                      CALM[i]);
        picture_free(&calm);
    }
    picture_free(&rest);
}
END_TEST

static int top_column(const coppice_subject *subject, coppice_pose pose)
{
    struct picture picture = picture_draw(subject, pose);
    int column = -picture.canvas.anchor_x;
    int top = -picture_height(&picture);
    while (!picture_at(&picture, column, top))
        column++;
    picture_free(&picture);
    return column;
}

START_TEST(a_gust_pushes_a_spire_downwind_and_it_springs_back_past_upright)
{
    coppice_subject subject = subject_named("spruce", 96, 3);
    int upright = top_column(&subject, AT_REST);
    int farthest = 0;
    int back = 0;
    for (int phase = 0; phase < COPPICE_PHASE_STEPS; phase += 5) {
        int lean =
            top_column(&subject, (coppice_pose){COPPICE_WIND_GUST, phase, _i, false}) - upright;
        lean = _i ? -lean : lean;
        farthest = lean > farthest ? lean : farthest;
        back = farthest > 0 && lean < back ? lean : back;
    }
    ck_assert_int_ge(farthest, 3);
    ck_assert(back < 0 && -back < farthest);
}
END_TEST

START_TEST(leaves_fall_under_a_leafy_crown_and_no_other)
{
    coppice_subject subject = subject_named("maple", 64, 3);
    for (subject.season = COPPICE_AUTUMN; subject.season <= COPPICE_WINTER; subject.season++) {
        int in_open_air = 0;
        for (int phase = 0; phase < COPPICE_PHASE_STEPS; phase += 15) {
            struct picture plain =
                picture_draw(&subject, (coppice_pose){COPPICE_WIND_BREEZE, phase, false, false});
            struct picture shedding =
                picture_draw(&subject, (coppice_pose){COPPICE_WIND_BREEZE, phase, false, true});
            ck_assert_int_le(picture_differences(&plain, &shedding), 10);
            in_open_air += picture_area(&shedding) - picture_area(&plain);
            picture_free(&plain);
            picture_free(&shedding);
        }
        ck_assert_int_eq(in_open_air > 0, subject.season == COPPICE_AUTUMN);
    }
}
END_TEST

static struct box box_of_every_phase(const coppice_sprite *sprite, coppice_canvas canvas,
                                     coppice_pose pose)
{
    struct box box = BOX_NONE;
    uint8_t *pixels = malloc((size_t)canvas.width * (size_t)canvas.height);
    for (pose.phase = 0; pose.phase < COPPICE_PHASE_STEPS; pose.phase++) {
        coppice_sprite_draw(sprite, pose, pixels, (size_t)canvas.width);
        for (int i = 0; i < canvas.width * canvas.height; i++) {
            if (pixels[i])
                box_include(&box, i % canvas.width, i / canvas.width);
        }
    }
    free(pixels);
    return box;
}

START_TEST(the_bounds_of_a_loop_are_those_of_its_frames)
{
    coppice_subject subject = subject_at(_i, 32, (uint64_t)_i);
    subject.season = _i % COPPICE_SEASON_COUNT;
    coppice_pose pose = {.wind = COPPICE_WIND_BREEZE + _i % 3, .from_right = _i % 5 == 0};
    coppice_sprite *sprite;
    coppice_box bounds;
    ck_assert_int_eq(coppice_sprite_create(&sprite, &subject), COPPICE_OK);
    ck_assert_int_eq(coppice_sprite_bounds(&bounds, sprite, pose, true), COPPICE_OK);

    struct box box = box_of_every_phase(sprite, coppice_subject_canvas(&subject), pose);
    ck_assert_int_eq(bounds.x, box.left);
    ck_assert_int_eq(bounds.y, box.top);
    ck_assert_int_eq(bounds.x + bounds.width, box.right);
    ck_assert_int_eq(bounds.y + bounds.height, box.bottom);
    coppice_sprite_destroy(sprite);
}
END_TEST

Suite *motion_suite(void)
{
    Suite *suite = suite_create("motion");
    TCase *tests = suite_add_case(suite, "wind");
    cohort_add_test(tests, more_wind_moves_more, TREES);
    cohort_add_test(tests, more_wind_moves_more, SHRUBS);
    cohort_add_test(tests, more_wind_moves_more, FLOWERS);
    cohort_add_test(tests, more_wind_moves_more, HERBAGE);
    cohort_add_test(tests, small_and_bare_trees_move_in_a_breeze, TREES);
    cohort_add_test(tests, cacti_and_stone_stand_still, RIGID);
    tcase_add_loop_test(tests, the_loop_has_no_seam, 0, 2);
    tcase_add_test(tests, a_stout_trunk_stands_still);
    tcase_add_loop_test(tests, a_gust_begins_and_ends_in_still_air, 0, species_count());
    tcase_add_loop_test(tests, a_gust_pushes_a_spire_downwind_and_it_springs_back_past_upright, 0,
                        2);
    tcase_add_test(tests, leaves_fall_under_a_leafy_crown_and_no_other);
    tcase_add_loop_test(tests, wind_opens_no_hole_in_a_dense_crown, 0, 8);
    tcase_add_loop_test(tests, the_bounds_of_a_loop_are_those_of_its_frames, 0, species_count());
    return suite;
}
