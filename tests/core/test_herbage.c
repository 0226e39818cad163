/* Grasses, ground covers, vines and water plants. */
#include "core/grow/grow.h"
#include "core/life/subject.h"
#include "core/motion/wind.h"
#include "tests/core/cohort.h"
#include "tests/core/picture.h"
#include "tests/core/suites.h"

#define SEEDS 6

static const int SIZES[] = {8, 12, 16, 24, 32, 48, 64, 96};

static const char *const HEADED[] = {
    "idaho-fescue",
    "blue-grama",
    "purple-needlegrass",
    "big-bluestem",
    "indiangrass",
    "switchgrass",
    "wheat",
    "reed",
    "cattail",
    "narrowleaf-cattail",
    "clover",
    "red-clover",
    "water-lily",
};

static const char *const TUFTED[] = {"reed", "big-bluestem", "indiangrass", "switchgrass", "wheat"};

static int count_organs(coppice_subject subject, enum organ_kind kind, enum organ_ink ink)
{
    struct arena arena = {0};
    struct plant plant;
    ck_assert(subject_raise(&plant, &subject, &arena));
    int count = 0;
    for (int i = 0; i < plant.organ_count; i++)
        count += plant.organs[i].kind == kind && plant.organs[i].ink == ink;
    arena_release(&arena);
    return count;
}

START_TEST(heads_show_at_every_size)
{
    for (int i = 0; i < COUNT(SIZES) * SEEDS; i++) {
        coppice_subject subject = subject_named(HEADED[_i], SIZES[i / SEEDS], (uint64_t)i);
        ck_assert_msg(area_of(subject, ROLE_ORNAMENT) > 0, "%s of size %d, seed %d", HEADED[_i],
                      subject.size, i);
    }
}
END_TEST

/* Past either limit, the last parts of the plant would be missing. */
START_TEST(the_largest_plant_grows_whole)
{
    coppice_subject subject = subject_at(_i, COPPICE_SIZE_MAX, 1);
    subject.age = COPPICE_OLD;
    struct arena arena = {0};
    struct plant plant = subject_plan(&subject);
    plant.arena = &arena;
    ck_assert(plant_grow(&plant));
    int count = plant.organ_count;
    ck_assert_int_lt(count, ORGANS_MAX);

    struct form roomier = *plant.form;
    roomier.growth.l_system.cap *= 2;
    roomier.growth.l_system.steps *= 2;
    plant.form = &roomier;
    ck_assert(plant_grow(&plant));
    ck_assert_int_eq(plant.organ_count, count);
    arena_release(&arena);
}
END_TEST

START_TEST(overgrowth_means_nothing)
{
    coppice_subject subject = subject_at(_i, 32, 1);
    struct picture plain = picture_draw(&subject, AT_REST);
    for (int kind = COPPICE_IVY; kind < COPPICE_OVERGROWTH_COUNT; kind++) {
        subject.overgrowth = (coppice_overgrowth)kind;
        struct picture asked = picture_draw(&subject, AT_REST);
        ck_assert_int_eq(picture_differences(&plain, &asked), 0);
        picture_free(&asked);
    }
    picture_free(&plain);
}
END_TEST

START_TEST(a_fern_has_croziers_only_in_spring)
{
    coppice_subject fern = subject_named("fern", 64, 1);
    fern.season = (coppice_season)_i;
    ck_assert((count_organs(fern, ORGAN_STAMP, INK_FLOWER) > 0) == (_i == COPPICE_SPRING));
}
END_TEST

START_TEST(cattails_burst_only_in_winter)
{
    coppice_subject cattail = subject_named("cattail", 64, 1);
    cattail.season = (coppice_season)_i;
    ck_assert((count_organs(cattail, ORGAN_STAMP, INK_SEED) > 0) == (_i == COPPICE_WINTER));
}
END_TEST

START_TEST(only_a_short_plume_is_one_drawing)
{
    coppice_subject reed = subject_named("reed", 64, (uint64_t)_i);
    ck_assert_int_gt(count_organs(reed, ORGAN_STAMP, INK_FLOWER), 0);
    ck_assert_int_eq(count_organs(reed, ORGAN_STRAP, INK_FLOWER), 0);
    reed.size = COPPICE_SIZE_MAX;
    ck_assert_int_eq(count_organs(reed, ORGAN_STAMP, INK_FLOWER), 0);
    ck_assert_int_gt(count_organs(reed, ORGAN_STRAP, INK_FLOWER), 0);
}
END_TEST

START_TEST(an_airy_plume_has_no_outline)
{
    coppice_subject reed = subject_named("reed", 64, (uint64_t)_i);
    struct form outlined = reed.species->forms[reed.age];
    outlined.soft.panicle.airy = 0;
    ck_assert_int_lt(area_of(reed, ROLE_ORNAMENT), area_in_form(reed, &outlined, ROLE_ORNAMENT));
}
END_TEST

START_TEST(awns_lengthen_a_head)
{
    coppice_subject grass = subject_named("purple-needlegrass", 96, (uint64_t)_i);
    struct form awnless = grass.species->forms[grass.age];
    awnless.soft.panicle.awn = 0;
    ck_assert_int_gt(area_of(grass, ROLE_ORNAMENT), area_in_form(grass, &awnless, ROLE_ORNAMENT));
}
END_TEST

START_TEST(a_mushroom_stands_in_moss_or_in_grass)
{
    coppice_subject of_woods = subject_named("porcini", 64, (uint64_t)_i);
    coppice_subject of_fields = subject_named("field-mushroom", 64, (uint64_t)_i);
    ck_assert_int_gt(count_organs(of_woods, ORGAN_CUSHION, INK_LEAF), 0);
    ck_assert_int_eq(count_organs(of_fields, ORGAN_CUSHION, INK_LEAF), 0);
    ck_assert_int_gt(count_organs(of_fields, ORGAN_STRAP, INK_LEAF), 0);
}
END_TEST

/* The lobed leaves are stamps, and the plain ones straps. */
START_TEST(only_grown_ivy_has_plain_leaves)
{
    coppice_subject ivy = subject_named("ivy", 128, (uint64_t)_i);
    ck_assert_int_gt(count_organs(ivy, ORGAN_STRAP, INK_LEAF), 0);
    ivy.age = COPPICE_YOUNG;
    ck_assert_int_eq(count_organs(ivy, ORGAN_STRAP, INK_LEAF), 0);
    ck_assert_int_gt(count_organs(ivy, ORGAN_STAMP, INK_LEAF), 0);
}
END_TEST

/* Every blade but the one that ends a stipe. */
START_TEST(each_blade_of_kelp_has_a_float)
{
    const int stipes = 3;
    coppice_subject kelp = subject_named("kelp", 96, (uint64_t)_i);
    ck_assert_int_eq(count_organs(kelp, ORGAN_STAMP, INK_FLOWER),
                     count_organs(kelp, ORGAN_STRAP, INK_LEAF) - stipes);
}
END_TEST

/* Its leaves fill a sixth of a square as tall as it is. */
START_TEST(a_small_grass_is_a_solid_tuft)
{
    for (int i = 0; i < 2 * SEEDS; i++) {
        coppice_subject grass = subject_named(TUFTED[_i], i < SEEDS ? 16 : 32, (uint64_t)i);
        ck_assert_msg(area_of(grass, ROLE_LEAF) * 6 >= grass.size * grass.size,
                      "%s of size %d, seed %d", TUFTED[_i], grass.size, i);
    }
}
END_TEST

/* The phase at which a row has slid farthest downwind. */
static int phase_of_crest(const coppice_springs *springs, int row)
{
    int crest = 0;
    int farthest = 0;
    for (int phase = 0; phase < COPPICE_PHASE_STEPS; phase++) {
        struct gust gust =
            wind_gust(springs, (coppice_pose){.wind = COPPICE_WIND_STRONG, .phase = phase});
        int shift = wind_stem_shift(&gust, row);
        crest = shift > farthest ? phase : crest;
        farthest = greater_int(farthest, shift);
    }
    return crest;
}

START_TEST(a_wave_climbs_the_kelp)
{
    coppice_subject kelp = subject_named("kelp", COPPICE_SIZE_MAX, 1);
    coppice_canvas canvas = coppice_subject_canvas(&kelp);
    struct arena arena = {0};
    struct plant plant;
    ck_assert(subject_raise(&plant, &kelp, &arena));
    coppice_springs springs = wind_springs(&plant, canvas);
    springs.timing = 0.8f; /* puts both crests in the middle of the loop */

    int low = phase_of_crest(&springs, canvas.anchor_y - kelp.size / 2);
    int high = phase_of_crest(&springs, canvas.anchor_y - kelp.size * 4 / 5);
    ck_assert_int_gt(high - low, COPPICE_PHASE_STEPS / 5);
    arena_release(&arena);
}
END_TEST

START_TEST(any_grammar_values_draw)
{
    struct random random = {(uint64_t)_i};
    for (int i = 0; i < COUNT(SIZES); i++) {
        coppice_subject subject = subject_at(_i, SIZES[i], (uint64_t)i);
        coppice_species wild = *subject.species;
        struct l_system *system = &wild.forms[COPPICE_MATURE].growth.l_system;
        struct grammar grammar = system->grammar ? *system->grammar : (struct grammar){0};
        struct program *program = &grammar.program;
        system->grammar = &grammar;
        for (int k = 0; k < program->count; k++) {
            if (random_chance(&random, 0.1f))
                program->instructions[k].number *= random_chance(&random, 0.5f) ? 0 : -1000;
        }
        subject.species = &wild;
        struct picture picture = picture_draw(&subject, AT_REST);
        ck_assert_int_le(picture.palette.count, COPPICE_INKS_MAX + 1);
        picture_free(&picture);
    }
}
END_TEST

Suite *herbage_suite(void)
{
    Suite *suite = suite_create("herbage");
    TCase *tests = suite_add_case(suite, "plants");
    tcase_add_loop_test(tests, heads_show_at_every_size, 0, COUNT(HEADED));
    tcase_add_loop_test(tests, a_small_grass_is_a_solid_tuft, 0, COUNT(TUFTED));
    cohort_add_test(tests, the_largest_plant_grows_whole, HERBAGE);
    cohort_add_test(tests, any_grammar_values_draw, HERBAGE);
    cohort_add_test(tests, overgrowth_means_nothing, WOODLESS);
    tcase_add_loop_test(tests, a_fern_has_croziers_only_in_spring, 0, COPPICE_SEASON_COUNT);
    tcase_add_loop_test(tests, cattails_burst_only_in_winter, 0, COPPICE_SEASON_COUNT);
    tcase_add_loop_test(tests, only_a_short_plume_is_one_drawing, 0, SEEDS);
    tcase_add_loop_test(tests, an_airy_plume_has_no_outline, 0, SEEDS);
    tcase_add_loop_test(tests, awns_lengthen_a_head, 0, SEEDS);
    tcase_add_loop_test(tests, a_mushroom_stands_in_moss_or_in_grass, 0, SEEDS);
    tcase_add_loop_test(tests, only_grown_ivy_has_plain_leaves, 0, SEEDS);
    tcase_add_loop_test(tests, each_blade_of_kelp_has_a_float, 0, SEEDS);
    tcase_add_test(tests, a_wave_climbs_the_kelp);
    return suite;
}
