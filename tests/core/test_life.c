#include "core/life/subject.h"
#include "tests/core/cohort.h"
#include "tests/core/picture.h"
#include "tests/core/suites.h"

#define SEEDS 3

static struct plant raise_plant(coppice_subject subject, struct arena *arena)
{
    struct plant plant;
    ck_assert(subject_raise(&plant, &subject, arena));
    return plant;
}

/* Whether every node of `part` is in `whole`, in the same order, place and girth. */
static bool is_part_of(const struct plant *part, const struct plant *whole)
{
    int found = 0;
    for (int i = 0; i < whole->node_count && found < part->node_count; i++) {
        const struct node *a = &part->nodes[found];
        const struct node *b = &whole->nodes[i];
        found += a->id == b->id && screen_distance(a->at, b->at) == 0 && a->radius == b->radius;
    }
    return found == part->node_count;
}

static int count_limbs(const struct plant *plant)
{
    int count = 0;
    for (int i = 0; i < plant->node_count; i++)
        count += plant->nodes[i].wood != WOOD_TWIG;
    return count;
}

static int differences(coppice_subject first, coppice_subject second)
{
    struct picture a = picture_draw(&first, AT_REST);
    struct picture b = picture_draw(&second, AT_REST);
    int count = picture_differences(&a, &b);
    picture_free(&a);
    picture_free(&b);
    return count;
}

/* Twigs are left ungrown under full foliage, and all the rest must agree. */
START_TEST(the_wood_is_the_same_in_every_season)
{
    for (int i = 0; i < SEEDS * COPPICE_SEASON_COUNT; i++) {
        struct arena arena = {0};
        coppice_subject subject = subject_at(_i, 24 + 9 * i, (uint64_t)i);
        subject.season = (coppice_season)(i % COPPICE_SEASON_COUNT);
        struct plant dressed = raise_plant(subject, &arena);
        subject.season = COPPICE_SUMMER;
        subject.decay = 2;
        struct plant bare = raise_plant(subject, &arena);

        ck_assert_msg(is_part_of(&dressed, &bare), "%s, seed %d", subject_id(&subject), i);
        ck_assert_int_eq(count_limbs(&dressed), count_limbs(&bare));
        arena_release(&arena);
    }
}
END_TEST

START_TEST(each_stage_of_decay_only_takes_away)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        coppice_subject before = subject_at(_i, 64, seed);
        for (int decay = 1; decay <= COPPICE_DECAY_MAX; decay++) {
            coppice_subject after = before;
            after.decay = decay;
            struct arena arena = {0};
            struct plant earlier = raise_plant(before, &arena);
            struct plant later = raise_plant(after, &arena);
            if (decay > 1)
                ck_assert_msg(is_part_of(&later, &earlier), "%s, decay %d", subject_id(&after),
                              decay);
            ck_assert_int_gt(differences(before, after), area_of(after, ROLE_COUNT) / 2);
            if (decay > 2)
                ck_assert_msg(later.node_count < earlier.node_count, "%s, decay %d",
                              subject_id(&after), decay);
            arena_release(&arena);
            before = after;
        }
    }
}
END_TEST

START_TEST(each_loss_of_wood_shows_in_the_silhouette)
{
    coppice_subject subject = subject_at(_i, 64, 0);
    for (int decay = 3; decay <= COPPICE_DECAY_MAX; decay++) {
        int before = 0;
        int after = 0;
        for (subject.seed = 0; subject.seed < SEEDS; subject.seed++) {
            subject.decay = decay - 1;
            before += area_of(subject, ROLE_COUNT);
            subject.decay = decay;
            after += area_of(subject, ROLE_COUNT);
        }
        ck_assert_msg(after <= 0.93 * before, "%s keeps %d of %d px at decay %d",
                      subject_id(&subject), after, before, decay);
    }
}
END_TEST

START_TEST(ages_have_their_heights)
{
    static const int HEIGHTS[COPPICE_AGE_COUNT] = {
        [COPPICE_SAPLING] = 30, [COPPICE_YOUNG] = 60, [COPPICE_MATURE] = 100, [COPPICE_OLD] = 110};
    for (int age = 0; age < COPPICE_AGE_COUNT; age++) {
        coppice_subject subject = subject_at(_i, 100, 5);
        subject.age = (coppice_age)age;
        struct picture picture = picture_draw(&subject, AT_REST);
        ck_assert_double_eq_tol(picture_size(&picture, &subject), HEIGHTS[age],
                                0.101 * HEIGHTS[age]);
        picture_free(&picture);
    }
}
END_TEST

/* Each is drawn 66 px tall, so that only their forms differ. */
START_TEST(no_age_is_another_enlarged)
{
    static const int SIZES[COPPICE_AGE_COUNT] = {
        [COPPICE_SAPLING] = 220, [COPPICE_YOUNG] = 110, [COPPICE_MATURE] = 66, [COPPICE_OLD] = 60};
    double overlaps[COPPICE_AGE_COUNT][COPPICE_AGE_COUNT] = {{0}};
    coppice_subject subject;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct picture pictures[COPPICE_AGE_COUNT];
        for (int age = 0; age < COPPICE_AGE_COUNT; age++) {
            subject = subject_at(_i, SIZES[age], seed);
            subject.age = (coppice_age)age;
            pictures[age] = picture_draw(&subject, AT_REST);
            for (int other = 0; other < age; other++)
                overlaps[age][other] += picture_overlap(&pictures[age], &pictures[other]) / SEEDS;
        }
        for (int age = 0; age < COPPICE_AGE_COUNT; age++)
            picture_free(&pictures[age]);
    }
    for (int age = 0; age < COPPICE_AGE_COUNT; age++) {
        for (int other = 0; other < age; other++)
            ck_assert_msg(overlaps[age][other] <= 0.85, "%s: ages %d and %d overlap by %.3f",
                          subject_id(&subject), age, other, overlaps[age][other]);
    }
}
END_TEST

START_TEST(a_whole_turn_is_the_next_season)
{
    for (int season = 0; season < COPPICE_SEASON_COUNT; season++) {
        coppice_subject turned = subject_at(_i, 48, 1);
        coppice_subject next = turned;
        turned.season = (coppice_season)season;
        turned.turn = COPPICE_SHARE_STEPS;
        next.season = (coppice_season)((season + 1) % COPPICE_SEASON_COUNT);
        ck_assert_int_eq(differences(turned, next), 0);
    }
}
END_TEST

START_TEST(a_maple_turns_and_sheds_by_degrees)
{
    enum {
        STEP = 5
    };
    coppice_subject subject = subject_named("maple", 64, 2);
    int area = area_of(subject, ROLE_COUNT);
    for (subject.season = COPPICE_SUMMER; subject.season <= COPPICE_AUTUMN; subject.season++) {
        for (subject.turn = 0; subject.turn < COPPICE_SHARE_STEPS; subject.turn += STEP) {
            coppice_subject later = subject;
            later.turn += STEP;
            ck_assert_int_lt(differences(subject, later), area / 2);
        }
    }
    subject.season = COPPICE_AUTUMN;
    subject.turn = COPPICE_SHARE_STEPS / 2;
    int leaves = area_of(subject, ROLE_LEAF) + area_of(subject, ROLE_ACCENT);
    ck_assert(leaves > area / 10 && leaves < area * 3 / 4);
}
END_TEST

START_TEST(snow_is_as_deep_as_asked)
{
    coppice_subject subject = subject_at(_i, 96, 4);
    subject.season = COPPICE_WINTER;
    subject.has_snow = true;
    ck_assert_int_eq(area_of(subject, ROLE_SNOW), 0);
    subject.snow = 30;
    int light = area_of(subject, ROLE_SNOW);
    subject.snow = 90;
    ck_assert_int_gt(light, 0);
    ck_assert_int_gt(area_of(subject, ROLE_SNOW), light);
}
END_TEST

START_TEST(snow_lies_only_on_top_of_bare_wood)
{
    coppice_subject subject = subject_at(_i, 96, 4);
    subject.decay = 2;
    subject.has_snow = true;
    subject.snow = COPPICE_SHARE_STEPS;
    struct picture picture = picture_draw(&subject, AT_REST);
    int unsupported = 0;
    FOR_EACH_PIXEL (picture, x, y)
        unsupported +=
            ink_role(picture_at(&picture, x, y)) == ROLE_SNOW && !picture_at(&picture, x, y + 1);
    ck_assert_int_gt(picture_area_of(&picture, ROLE_SNOW), 0);
    ck_assert_int_eq(unsupported, 0);
    picture_free(&picture);
}
END_TEST

START_TEST(snow_spares_the_twigs_of_a_small_tree)
{
    coppice_subject subject = subject_named("oak", 32, (uint64_t)_i);
    subject.season = COPPICE_WINTER;
    struct picture picture = picture_draw(&subject, AT_REST);
    int on_lines = 0;
    FOR_EACH_PIXEL (picture, x, y)
        on_lines +=
            ink_role(picture_at(&picture, x, y)) == ROLE_SNOW && !picture_at(&picture, x, y + 2);
    ck_assert_int_gt(picture_area_of(&picture, ROLE_SNOW), 0);
    ck_assert_int_eq(on_lines, 0);
    picture_free(&picture);
}
END_TEST

START_TEST(snow_coats_the_limbs_of_a_large_tree)
{
    coppice_subject subject = subject_named("oak", 96, (uint64_t)_i);
    subject.season = COPPICE_WINTER;
    int snowy_bark = area_of(subject, ROLE_BARK);
    subject.has_snow = true;
    subject.snow = 0;
    int bark = area_of(subject, ROLE_BARK);
    ck_assert_int_lt(snowy_bark, bark - bark / 50);
    ck_assert_int_gt(snowy_bark, bark - bark / 5);
}
END_TEST

START_TEST(heather_stands_out_of_deep_snow)
{
    coppice_subject subject = subject_named("heather", 32, (uint64_t)_i);
    subject.season = COPPICE_WINTER;
    struct picture picture = picture_draw(&subject, AT_REST);
    int highest_snow = 0;
    int highest_spike = 0;
    FOR_EACH_PIXEL (picture, x, y) {
        enum role role = ink_role(picture_at(&picture, x, y));
        if (role == ROLE_SNOW)
            highest_snow = greater_int(highest_snow, -y);
        if (role == ROLE_ACCENT)
            highest_spike = greater_int(highest_spike, -y);
    }
    ck_assert_int_gt(highest_snow, 0);
    ck_assert_int_gt(highest_spike, highest_snow);
    picture_free(&picture);
}
END_TEST

START_TEST(spines_on_the_rim_of_a_cactus_stay_one_pixel_wide)
{
    coppice_subject subject = subject_named("barrel-cactus", 96, (uint64_t)_i);
    struct picture picture = picture_draw(&subject, AT_REST);
    int bare = 0;
    FOR_EACH_PIXEL (picture, x, y)
        bare += ink_role(picture_at(&picture, x, y)) == ROLE_TWIG &&
                !picture_at(&picture, x, y - 1) && !picture_at(&picture, x, y + 1);
    ck_assert_int_ge(bare, 8);
    picture_free(&picture);
}
END_TEST

START_TEST(peeling_bark_stands_out_of_the_trunk)
{
    coppice_subject subject = subject_named("hickory", 96, (uint64_t)_i);
    subject.decay = 2;
    struct form smooth = subject.species->forms[subject.age];
    smooth.bark.peel = 0;
    ck_assert_int_gt(area_of(subject, ROLE_COUNT), area_in_form(subject, &smooth, ROLE_COUNT));
}
END_TEST

START_TEST(every_damage_shows_a_wound)
{
    for (int damage = COPPICE_STORM; damage < COPPICE_DAMAGE_COUNT; damage++) {
        coppice_subject subject = subject_at(_i, 96, (uint64_t)damage);
        subject.damage = (coppice_damage)damage;
        ck_assert_msg(area_of(subject, ROLE_ORNAMENT) > 0, "%s, damage %d", subject_id(&subject),
                      damage);

        struct picture picture = picture_draw(&subject, AT_REST);
        if (damage == COPPICE_STUMP || damage == COPPICE_FELLED) {
            ck_assert_int_lt(picture_height(&picture), subject.size / 2);
            ck_assert_int_eq(picture_area_of(&picture, ROLE_LEAF), 0);
        }
        picture_free(&picture);
    }
}
END_TEST

static int count_roots(coppice_subject subject)
{
    struct arena arena = {0};
    struct plant plant = raise_plant(subject, &arena);
    int count = 0;
    for (int i = 0; i < plant.node_count; i++)
        count += plant.nodes[i].wood == WOOD_ROOT;
    arena_release(&arena);
    return count;
}

START_TEST(seeds_give_three_to_five_roots)
{
    unsigned counts_seen = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct arena arena = {0};
        struct plant plant = raise_plant(subject_named("maple", 64, seed), &arena);
        int tips = 0;
        for (int i = 0; i < plant.node_count; i++)
            tips += plant.nodes[i].wood == WOOD_ROOT && plant.nodes[i].children == 0;
        counts_seen |= 1U << tips;
        arena_release(&arena);
    }
    ck_assert_uint_eq(counts_seen, 1U << 3 | 1U << 4 | 1U << 5);
}
END_TEST

START_TEST(a_stump_keeps_roots_that_start_above_the_cut)
{
    coppice_subject tree = subject_named("kapok", 96, (uint64_t)_i);
    coppice_subject stump = tree;
    stump.damage = COPPICE_STUMP;
    ck_assert_int_gt(count_roots(tree), 0);
    ck_assert_int_eq(count_roots(stump), count_roots(tree));
}
END_TEST

START_TEST(a_soft_plant_sinks_as_it_rots)
{
    coppice_subject subject = subject_at(_i, 64, 1);
    int before = area_of(subject, ROLE_LEAF);
    for (subject.decay = 1; subject.decay <= COPPICE_DECAY_MAX; subject.decay += 2) {
        int after = area_of(subject, ROLE_LEAF);
        ck_assert_msg(after > 0 && after < before, "%s, decay %d", subject_id(&subject),
                      subject.decay);
        before = after;
    }
}
END_TEST

START_TEST(nothing_harms_a_stone)
{
    coppice_subject whole = subject_at(_i, 48, 1);
    coppice_subject harmed = whole;
    for (int i = 1; i < COPPICE_DAMAGE_COUNT; i++) {
        harmed.damage = (coppice_damage)i;
        harmed.decay = lesser_int(i, COPPICE_DECAY_MAX);
        ck_assert_int_eq(differences(whole, harmed), 0);
    }
}
END_TEST

START_TEST(only_an_old_agave_flowers)
{
    coppice_subject subject = subject_named("agave", 64, 1);
    subject.age = (coppice_age)_i;
    ck_assert_int_eq(area_of(subject, ROLE_ORNAMENT) > 0, subject.age == COPPICE_OLD);
}
END_TEST

Suite *life_suite(void)
{
    Suite *suite = suite_create("life");
    TCase *tests = suite_add_case(suite, "states");
    tcase_add_loop_test(tests, the_wood_is_the_same_in_every_season, 0, species_count());
    cohort_add_test(tests, each_stage_of_decay_only_takes_away, SKELETAL);
    tcase_add_loop_test(tests, ages_have_their_heights, 0, species_count());
    cohort_add_test(tests, each_loss_of_wood_shows_in_the_silhouette, TREES);
    cohort_add_test(tests, no_age_is_another_enlarged, TREES);
    tcase_add_loop_test(tests, a_whole_turn_is_the_next_season, 0, species_count());
    tcase_add_loop_test(tests, snow_is_as_deep_as_asked, 0, species_count());
    cohort_add_test(tests, snow_lies_only_on_top_of_bare_wood, SKELETAL);
    tcase_add_loop_test(tests, snow_coats_the_limbs_of_a_large_tree, 0, SEEDS);
    tcase_add_loop_test(tests, snow_spares_the_twigs_of_a_small_tree, 0, SEEDS);
    tcase_add_loop_test(tests, heather_stands_out_of_deep_snow, 0, SEEDS);
    tcase_add_loop_test(tests, spines_on_the_rim_of_a_cactus_stay_one_pixel_wide, 0, SEEDS);
    tcase_add_loop_test(tests, peeling_bark_stands_out_of_the_trunk, 0, SEEDS);
    cohort_add_test(tests, every_damage_shows_a_wound, TREES);
    tcase_add_test(tests, seeds_give_three_to_five_roots);
    tcase_add_loop_test(tests, a_stump_keeps_roots_that_start_above_the_cut, 0, SEEDS);
    cohort_add_test(tests, a_soft_plant_sinks_as_it_rots, SOFT);
    cohort_add_test(tests, nothing_harms_a_stone, STONES);
    tcase_add_loop_test(tests, only_an_old_agave_flowers, 0, COPPICE_AGE_COUNT);
    tcase_add_test(tests, a_maple_turns_and_sheds_by_degrees);
    return suite;
}
