/* Flowers, mushrooms and meadows. */
#include <stdio.h>

#include "core/life/subject.h"
#include "core/paint/mottle.h"
#include "tests/core/cohort.h"
#include "tests/core/picture.h"
#include "tests/core/suites.h"
#include "tests/support/scramble.h"
#include "tests/support/species_texts.h"

#define SEEDS 8

static const int SIZES[] = {8, 12, 16, 24, 32, 48, 64, 96};

static bool is_same(coppice_subject first, coppice_subject second)
{
    struct picture a = picture_draw(&first, AT_REST);
    struct picture b = picture_draw(&second, AT_REST);
    bool same = picture_differences(&a, &b) == 0;
    picture_free(&a);
    picture_free(&b);
    return same;
}

START_TEST(summer_shows_petals_at_every_size)
{
    for (int i = 0; i < COUNT(SIZES) * SEEDS; i++) {
        coppice_subject subject = subject_at(_i, SIZES[i / SEEDS], (uint64_t)i);
        struct picture picture = picture_draw(&subject, AT_REST);
        ck_assert_msg(picture_area_of(&picture, ROLE_ORNAMENT) * 12 >= picture_area(&picture),
                      "%s of size %d, seed %d", subject_id(&subject), subject.size, i);
        picture_free(&picture);
    }
}
END_TEST

START_TEST(a_flower_is_one_piece)
{
    for (int i = 0; i < COUNT(SIZES) * SEEDS; i++) {
        coppice_subject subject = subject_at(_i, SIZES[i / SEEDS], (uint64_t)i);
        struct picture picture = picture_draw(&subject, AT_REST);
        ck_assert_msg(picture_largest_piece(&picture) == picture_area(&picture),
                      "%s of size %d, seed %d", subject_id(&subject), subject.size, i);
        picture_free(&picture);
    }
}
END_TEST

START_TEST(heads_stay_on_their_stalks_in_the_wind)
{
    for (int i = 0; i < COUNT(SIZES) * SEEDS; i++) {
        coppice_subject subject = subject_at(_i, SIZES[i / SEEDS], (uint64_t)i);
        coppice_pose pose = {.wind = COPPICE_WIND_STRONG, .phase = i * 53 % COPPICE_PHASE_STEPS};
        struct picture rest = picture_draw(&subject, AT_REST);
        struct picture moved = picture_draw(&subject, pose);
        double before = (double)picture_largest_piece(&rest) / picture_area(&rest);
        double after = (double)picture_largest_piece(&moved) / picture_area(&moved);
        ck_assert_msg(after >= before - 0.05, "%s of size %d, seed %d: %.2f, and %.2f at rest",
                      subject_id(&subject), subject.size, i, after, before);
        picture_free(&rest);
        picture_free(&moved);
    }
}
END_TEST

START_TEST(bloom_changes_only_the_colours_that_a_species_has)
{
    coppice_subject usual = subject_at(_i, 48, 1);
    const struct soft *soft = &usual.species->forms[COPPICE_MATURE].soft;
    struct picture plain = picture_draw(&usual, AT_REST);
    for (int bloom = COPPICE_BLOOM_RED; bloom < COPPICE_BLOOM_COUNT; bloom++) {
        coppice_subject asked = usual;
        asked.bloom = (coppice_bloom)bloom;
        bool is_other = soft->blooms.ramps[bloom].given && bloom != soft->blooms.first + 1;
        ck_assert_msg(is_same(usual, asked) != is_other, "%s, bloom %d", subject_id(&asked), bloom);

        struct picture picture = picture_draw(&asked, AT_REST);
        size_t bytes = (size_t)plain.canvas.width * (size_t)plain.canvas.height;
        ck_assert(memcmp(plain.pixels, picture.pixels, bytes) == 0);
        picture_free(&picture);
    }
    picture_free(&plain);
}
END_TEST

START_TEST(damage_means_nothing)
{
    coppice_subject whole = subject_at(_i, 32, 1);
    coppice_subject harmed = whole;
    for (int damage = COPPICE_STORM; damage < COPPICE_DAMAGE_COUNT; damage++) {
        harmed.damage = (coppice_damage)damage;
        ck_assert(is_same(whole, harmed));
    }
}
END_TEST

static int count_flowers(coppice_subject subject, enum flower_stage stage)
{
    struct arena arena = {0};
    struct plant plant;
    ck_assert(subject_raise(&plant, &subject, &arena));
    int count = 0;
    for (int i = 0; i < plant.organ_count; i++)
        count += plant.organs[i].kind == ORGAN_FLOWER && plant.organs[i].stage == stage;
    arena_release(&arena);
    return count;
}

START_TEST(a_poppy_buds_opens_and_stands_in_seed)
{
    coppice_subject poppy = subject_named("poppy", 64, (uint64_t)_i);
    poppy.season = COPPICE_SPRING;
    int buds = count_flowers(poppy, STAGE_BUD);
    ck_assert_int_gt(buds, 1);
    poppy.season = COPPICE_SUMMER;
    ck_assert_int_gt(count_flowers(poppy, STAGE_OPEN), buds / 2);
    poppy.season = COPPICE_AUTUMN;
    ck_assert_int_eq(count_flowers(poppy, STAGE_SEED), buds);
    poppy.season = COPPICE_WINTER;
    ck_assert_int_eq(count_flowers(poppy, STAGE_SEED), buds);
}
END_TEST

START_TEST(a_cap_flattens_with_age)
{
    static const coppice_age AGES[] = {COPPICE_SAPLING, COPPICE_YOUNG, COPPICE_MATURE, COPPICE_OLD};
    float before = INFINITY;
    for (int i = 0; i < COUNT(AGES); i++) {
        coppice_subject subject = subject_at(_i, 200, 1);
        subject.age = AGES[i];
        struct arena arena = {0};
        struct plant plant;
        ck_assert(subject_raise(&plant, &subject, &arena));
        const struct organ *tallest = plant.organs;
        while (tallest->kind != ORGAN_MUSHROOM || tallest->rank > 0)
            tallest++;
        ck_assert_msg(tallest->rise / tallest->radius < before, "%s, age %d", subject_id(&subject),
                      subject.age);
        before = tallest->rise / tallest->radius;
        arena_release(&arena);
    }
}
END_TEST

START_TEST(grass_leans_away_from_every_mushroom)
{
    int blades = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        coppice_subject subject = subject_named("fly-agaric", 96, seed);
        struct arena arena = {0};
        struct plant plant;
        ck_assert(subject_raise(&plant, &subject, &arena));
        const struct organ *end = plant.organs + plant.organ_count;
        for (const struct organ *blade = plant.organs; blade < end; blade++) {
            if (blade->kind != ORGAN_STRAP)
                continue;
            blades++;
            for (const struct organ *other = plant.organs; other < end; other++)
                ck_assert(other->kind != ORGAN_MUSHROOM ||
                          (blade->tip.x > blade->at.x) == (blade->at.x > other->at.x));
        }
        arena_release(&arena);
    }
    ck_assert_int_gt(blades, 0);
}
END_TEST

START_TEST(a_meadow_is_sown_by_weight)
{
    enum {
        MEADOWS = 60,
        BEDS = 5
    };
    static const double SHARES[BEDS] = {0.4, 0.25, 0.2, 0.125, 0.025};
    double sown[BEDS] = {0};
    double all = 0;
    for (uint64_t seed = 0; seed < MEADOWS; seed++) {
        coppice_subject subject = subject_named("cornfield-mix", 64, seed);
        subject.season = COPPICE_AUTUMN;
        struct arena arena = {0};
        struct plant plant;
        ck_assert(subject_raise(&plant, &subject, &arena));
        for (const struct organ *organ = plant.organs; organ < plant.organs + plant.organ_count;
             organ++) {
            if (organ->kind == ORGAN_FLOWER && organ->rank == 0) {
                sown[organ->bed - 1]++;
                all++;
            }
        }
        arena_release(&arena);
    }
    for (int bed = 0; bed < BEDS; bed++)
        ck_assert_double_eq_tol(sown[bed] / all, SHARES[bed], 0.04);
}
END_TEST

static const struct {
    const char *members;
    const char *message;
} FAULTS[] = {
    {"\"blooms\": {\"first\": \"blue\"}", "requires the ramp of blooms.first"},
    {"\"method\": \"mushroom\"", "requires inks.turf"},
    {"\"tissue\": \"woody\"", "requires tissue: soft"},
    {"\"method\": \"meadow\"", "mix: must give 1 to 5 flowers a weight"},
    {"\"method\": \"meadow\", \"mix\": {\"oak\": 1}",
     "mix.oak: must be a species whose method is flower"},
    {"\"method\": \"meadow\", \"mix\": {\"poppy\": 0}", "mix: must give 1 to 5 flowers a weight"},
};

START_TEST(a_faulty_file_is_refused)
{
    char text[256];
    snprintf(text, sizeof text, "{\"format\": 1, \"id\": \"mine\", \"extends\": \"poppy\", %s}",
             FAULTS[_i].members);
    coppice_catalog *loaded;
    coppice_error error;
    ck_assert_int_eq(load_texts(&loaded, TEXTS(text), &error), COPPICE_INVALID);
    ck_assert_msg(strstr(error.message, FAULTS[_i].message), "%s", error.message);
}
END_TEST

START_TEST(any_values_within_range_draw)
{
    enum {
        WILD_PLANTS = 24
    };
    struct random random = {(uint64_t)_i};
    for (int i = 0; i < WILD_PLANTS; i++) {
        coppice_subject subject = subject_at(_i, SIZES[i % COUNT(SIZES)], (uint64_t)i);
        coppice_species wild = *subject.species;
        struct form *form = &wild.forms[COPPICE_MATURE];
        scramble(&form->soft, SOFT_FIELDS, &random);
        scramble(&wild.looks[subject.season], LOOK_FIELDS, &random);
        scramble(form, FORM_FIELDS, &random);
        /* The loader refuses any other tissue, and a first colour that has no ramp. */
        form->tissue = TISSUE_SOFT;
        form->soft.blooms.first = subject.species->forms[COPPICE_MATURE].soft.blooms.first;
        subject.species = &wild;

        struct picture picture =
            picture_draw(&subject, (coppice_pose){.wind = COPPICE_WIND_STRONG, .phase = i * 9});
        ck_assert_msg(picture_area(&picture) > 0, "%s, draw %d", subject_id(&subject), i);
        picture_free(&picture);
    }
}
END_TEST

START_TEST(mottling_is_the_same_alone_and_in_fours)
{
    const quad across = {-7.25f, 0, 0.5f, 300.75f};
    quad four = quad_mottle((uint32_t)_i, across, quad_all((float)_i - 3.5f));
    for (int i = 0; i < QUAD_COUNT; i++) {
        ck_assert_float_eq(four[i], mottle_at((uint32_t)_i, across[i], (float)_i - 3.5f));
        ck_assert_float_le(fabsf(four[i]), 1);
    }
    ck_assert_float_ne(four[0], four[3]);
}
END_TEST

START_TEST(feather_moss_has_moss_at_every_age_and_size)
{
    for (int i = 0; i < COUNT(SIZES); i++) {
        coppice_subject subject = subject_named("feather-moss", SIZES[i], 1);
        subject.age = (coppice_age)_i;
        struct picture picture = picture_draw(&subject, AT_REST);
        ck_assert_msg(picture_area_of(&picture, ROLE_LEAF) > 0, "size %d", SIZES[i]);
        picture_free(&picture);
    }
}
END_TEST

START_TEST(snow_caps_moss_and_leaves_most_of_it_green)
{
    coppice_subject subject = subject_named(_i % 2 ? "moss" : "feather-moss", 64, (uint64_t)_i);
    subject.season = COPPICE_WINTER;
    struct picture picture = picture_draw(&subject, AT_REST);
    int snow = picture_area_of(&picture, ROLE_SNOW);
    ck_assert_int_gt(snow * 10, picture_area(&picture));
    ck_assert_int_lt(snow, picture_area_of(&picture, ROLE_LEAF));
    picture_free(&picture);
}
END_TEST

START_TEST(a_snapped_stalk_keeps_its_head)
{
    coppice_subject subject = subject_named("cosmos", 96, (uint64_t)_i);
    subject.decay = 3;
    struct picture picture = picture_draw(&subject, AT_REST);
    ck_assert_int_ge(picture_largest_piece(&picture) * 100, picture_area(&picture) * 97);
    picture_free(&picture);
}
END_TEST

Suite *soft_suite(void)
{
    Suite *suite = suite_create("soft");
    TCase *tests = suite_add_case(suite, "woodless");
    cohort_add_test(tests, summer_shows_petals_at_every_size, FLOWERS);
    cohort_add_test(tests, a_flower_is_one_piece, FLOWERS);
    cohort_add_test(tests, heads_stay_on_their_stalks_in_the_wind, FLOWERS);
    tcase_add_loop_test(tests, bloom_changes_only_the_colours_that_a_species_has, 0,
                        species_count());
    cohort_add_test(tests, damage_means_nothing, WOODLESS);
    cohort_add_test(tests, any_values_within_range_draw, WOODLESS);
    cohort_add_test(tests, a_cap_flattens_with_age, FUNGI);
    tcase_add_loop_test(tests, a_poppy_buds_opens_and_stands_in_seed, 0, SEEDS);
    tcase_add_loop_test(tests, a_faulty_file_is_refused, 0, COUNT(FAULTS));
    tcase_add_loop_test(tests, mottling_is_the_same_alone_and_in_fours, 0, SEEDS);
    tcase_add_loop_test(tests, feather_moss_has_moss_at_every_age_and_size, 0, COPPICE_AGE_COUNT);
    tcase_add_loop_test(tests, snow_caps_moss_and_leaves_most_of_it_green, 0, SEEDS);
    tcase_add_loop_test(tests, a_snapped_stalk_keeps_its_head, 0, SEEDS);
    tcase_add_test(tests, grass_leans_away_from_every_mushroom);
    tcase_add_test(tests, a_meadow_is_sown_by_weight);
    return suite;
}
