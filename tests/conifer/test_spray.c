/* The shoots of one level bough that runs to the right. In pixels, y runs down. */
#include "core/paint/spray.h"
#include "tests/conifer/fixture.h"
#include "tests/conifer/suites.h"

#define SIZE 192
#define INK  1

static const struct organ BOUGH = {
    .kind = ORGAN_BOUGH,
    .at = {0, 0.5f, 0},
    .bend = {0.15f, 0.5f, 0},
    .tip = {0.3f, 0.5f, 0},
    .radius = 0.06f,
    .fall = 0.08f,
    .wedge = 0.8f,
    .leaves = 1,
};

static struct specimen specimen;
static struct easel easel;
static struct layer layer;
static struct brush brush;
static struct spray spray;

static void set_up(const char *id)
{
    specimen_open(&specimen, id, SIZE, COPPICE_MATURE);
    easel = easel_for(specimen_grow(&specimen, 0));
    brush = (struct brush){.easel = &easel, .room = easel.room};
}

static void tear_down(void)
{
    specimen_close(&specimen);
}

static int count_of(enum shoot_kind kind)
{
    int count = 0;
    for (int i = 0; i < spray.count; i++)
        count += spray.shoots[i].kind == kind;
    return count;
}

/* Sets shoots of one kind at every anchor, and leaves only those in the spray. */
static void arrange_only(enum shoot_kind kind)
{
    struct form *form = specimen.form;
    form->sprays.fronds = (float)(kind == SHOOT_FROND);
    form->sprays.strands = (float)(kind == SHOOT_STRAND);
    form->sprays.brushes = (float)(kind == SHOOT_BRUSH);
    form->sprays.spurs = (float)(kind == SHOOT_SPUR);
    spray_arrange(&spray, &brush, &BOUGH);
    ck_assert_int_eq(count_of(kind) + count_of(SHOOT_SPINE), spray.count);

    int kept = 0;
    for (int i = 0; i < spray.count; i++) {
        if (spray.shoots[i].kind == kind)
            spray.shoots[kept++] = spray.shoots[i];
    }
    spray.count = kept;
    ck_assert_int_ge(kept, 4);
}

static const struct {
    const char *id;
    enum shoot_kind kind;
} TYPICAL[] = {
    {"western-hemlock", SHOOT_FROND}, {"western-redcedar", SHOOT_STRAND},
    {"sitka-spruce", SHOOT_STRAND},   {"douglas-fir", SHOOT_BRUSH},
    {"araucaria", SHOOT_SPUR},
};

START_TEST(species_bear_their_typical_shoots)
{
    set_up(TYPICAL[_i].id);
    spray_arrange(&spray, &brush, &BOUGH);
    ck_assert_int_ge(count_of(TYPICAL[_i].kind), count_of(SHOOT_SPINE));
}
END_TEST

START_TEST(fronds_pair_off_forward_and_shorten_to_a_point)
{
    set_up("western-hemlock");
    arrange_only(SHOOT_FROND);
    for (int i = 0; i < spray.count; i++) {
        const struct stroke *frond = &spray.shoots[i].stroke;
        ck_assert_float_gt(frond->way.x, 0);
        ck_assert_float_lt(frond->way.y * spray.shoots[i ^ 1].stroke.way.y, 0);
        ck_assert_float_gt(frond->droop, 0);
        ck_assert_float_lt(frond->start.x + frond->way.x * frond->length,
                           easel_place(&easel, BOUGH.tip).x);
    }
    ck_assert_float_lt(spray.shoots[spray.count - 2].stroke.length,
                       spray.shoots[0].stroke.length / 2);
}
END_TEST

START_TEST(strands_hang_straight)
{
    set_up("sitka-spruce");
    arrange_only(SHOOT_STRAND);
    for (int i = 0; i < spray.count; i++)
        ck_assert_float_eq_tol(spray.shoots[i].stroke.way.y, 1, TOLERANCE);
}
END_TEST

START_TEST(redcedar_strands_hang_in_fans_of_three)
{
    set_up("western-redcedar");
    arrange_only(SHOOT_STRAND);
    ck_assert_int_eq(spray.count % 3, 0);
    for (int i = 0; i < spray.count; i += 3) {
        const struct stroke *left = &spray.shoots[i].stroke;
        const struct stroke *right = &spray.shoots[i + 2].stroke;
        ck_assert_float_eq(left->start.x, right->start.x);
        ck_assert_float_lt(left->way.x, 0);
        ck_assert_float_eq(right->way.x, -left->way.x);
        ck_assert_float_gt(left->way.y, 0.8f);
    }
}
END_TEST

START_TEST(brushes_stand_all_round_the_spine)
{
    set_up("douglas-fir");
    arrange_only(SHOOT_BRUSH);
    int above = 0;
    for (int i = 0; i < spray.count; i++) {
        float drop = spray.shoots[i].stroke.start.y - easel_place(&easel, BOUGH.at).y;
        ck_assert_float_le(fabsf(drop), bough_breadth(&BOUGH, 0) * easel.scale);
        above += drop < 0;
    }
    ck_assert_int_gt(above, 0);
    ck_assert_int_lt(above, spray.count);
}
END_TEST

START_TEST(spurs_are_stiff_and_stand_up)
{
    set_up("spruce");
    arrange_only(SHOOT_SPUR);
    for (int i = 0; i < spray.count; i++) {
        ck_assert_float_lt(spray.shoots[i].stroke.way.y, -0.7f);
        ck_assert_float_eq(spray.shoots[i].stroke.droop, 0);
    }
}
END_TEST

START_TEST(needles_show_only_close_up)
{
    set_up("spruce");
    arrange_only(SHOOT_FROND);
    ck_assert_float_ge(spray.shoots[0].stroke.needles, 1);

    easel.scale = 63;
    spray_arrange(&spray, &brush, &BOUGH);
    for (int i = 0; i < spray.count; i++)
        ck_assert_float_lt(spray.shoots[i].stroke.needles, 1);
}
END_TEST

/* Each runs along (across or -across) + 0.4 along - 0.35 up. */
START_TEST(needles_lean_forward_and_down)
{
    set_up("spruce");
    ck_assert(layer_create(&layer, easel.room, &specimen.arena));
    brush.layer = &layer;

    const int x = 40;
    const int y = 40;
    struct stroke shoot = {{(float)x, (float)y, 0}, {1, 0, 0}, .length = 2, .width = 1};
    stroke_draw(&brush, &shoot, INK);
    ck_assert_int_eq(*layer_at(&layer, x + 1, y + 3), CELL_EMPTY);

    shoot.needles = 10;
    stroke_draw(&brush, &shoot, INK);
    ck_assert_int_eq(*layer_at(&layer, x + 3, y + 10), INK); /* (0.4, 1.35) by 7.4 */
    ck_assert_int_eq(*layer_at(&layer, x + 4, y - 6), INK);  /* (0.4, -0.65) by 10 */
    ck_assert_int_eq(*layer_at(&layer, x, y + 10), CELL_EMPTY);
    ck_assert_int_eq(*layer_at(&layer, x + 3, y + 11), CELL_EMPTY);
}
END_TEST

Suite *spray_suite(void)
{
    Suite *suite = suite_create("spray");
    TCase *tests = suite_add_case(suite, "shoots");
    tcase_add_checked_fixture(tests, NULL, tear_down);
    tcase_add_loop_test(tests, species_bear_their_typical_shoots, 0, COUNT(TYPICAL));
    tcase_add_test(tests, fronds_pair_off_forward_and_shorten_to_a_point);
    tcase_add_test(tests, strands_hang_straight);
    tcase_add_test(tests, redcedar_strands_hang_in_fans_of_three);
    tcase_add_test(tests, brushes_stand_all_round_the_spine);
    tcase_add_test(tests, spurs_are_stiff_and_stand_up);
    tcase_add_test(tests, needles_show_only_close_up);
    tcase_add_test(tests, needles_lean_forward_and_down);
    return suite;
}
