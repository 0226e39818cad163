#include "core/life/subject.h"
#include "core/paint/easel.h"
#include "tests/core/picture.h"
#include "tests/core/suites.h"

#define DRAWS 120

/* Most are small, which keeps the test quick and is where space is tightest. */
static coppice_subject any_subject(int species, struct random *random)
{
    float largeness = power(random_unit(random), 3);
    int size = round_int(mix(COPPICE_SIZE_MIN, COPPICE_SIZE_MAX, largeness));
    coppice_subject subject = subject_at(species, size, random_bits(random));
    subject.season = (coppice_season)random_below(random, COPPICE_SEASON_COUNT);
    subject.age = (coppice_age)random_below(random, COPPICE_AGE_COUNT);
    if (random_chance(random, 0.4f))
        subject.decay = random_below(random, COPPICE_DECAY_MAX + 1);
    if (random_chance(random, 0.4f))
        subject.damage = (coppice_damage)random_below(random, COPPICE_DAMAGE_COUNT);
    if (random_chance(random, 0.3f))
        subject.turn = random_below(random, COPPICE_SHARE_STEPS + 1);
    subject.has_snow = random_chance(random, 0.2f);
    subject.snow = random_below(random, COPPICE_SHARE_STEPS + 1);
    if (random_chance(random, 0.3f))
        subject.overgrowth = (coppice_overgrowth)random_below(random, COPPICE_OVERGROWTH_COUNT);
    return subject;
}

#define SUBJECT_FORMAT "%s size %d seed %llu season %d age %d decay %d damage %d turn %d"
#define SUBJECT_VALUES(s)                                                                          \
    subject_id(&(s)), (s).size, (unsigned long long)(s).seed, (s).season, (s).age, (s).decay,      \
        (s).damage, (s).turn

static bool touches_edge(const struct picture *picture, bool tiles)
{
    coppice_canvas canvas = picture->canvas;
    FOR_EACH_PIXEL (*picture, x, y) {
        bool on_side = x == -canvas.anchor_x || x == canvas.width - canvas.anchor_x - 1;
        bool on_edge = y == -canvas.anchor_y || (on_side && !tiles);
        if (on_edge && picture_at(picture, x, y))
            return true;
    }
    return false;
}

static int highest_ink(const struct picture *picture)
{
    int highest = 0;
    FOR_EACH_PIXEL (*picture, x, y)
        highest = greater_int(highest, picture_at(picture, x, y));
    return highest;
}

START_TEST(every_state_and_pose_draws_within_the_edges)
{
    struct random random = {(uint64_t)_i};
    for (int i = 0; i < DRAWS; i++) {
        coppice_subject subject = any_subject(_i, &random);
        coppice_pose pose = {i % 2 ? COPPICE_WIND_STRONG : COPPICE_WIND_GUST,
                             random_below(&random, COPPICE_PHASE_STEPS), i / 2 % 2, i / 4 % 2};
        struct picture picture = picture_draw(&subject, pose);
        ck_assert_msg(picture_area(&picture) > 0, "empty: " SUBJECT_FORMAT,
                      SUBJECT_VALUES(subject));
        bool tiles = strcmp(subject_id(&subject), "hedge") == 0;
        ck_assert_msg(!touches_edge(&picture, tiles), "on the edge: " SUBJECT_FORMAT,
                      SUBJECT_VALUES(subject));
        ck_assert_int_lt(highest_ink(&picture), picture.palette.count);
        ck_assert_int_le(picture.palette.count, COPPICE_INKS_MAX + 1);
        picture_free(&picture);
    }
}
END_TEST

/* The painter never leaves its room, so a clear edge alone would not show that the plant fits. */
START_TEST(no_wood_is_clipped)
{
    struct random random = {(uint64_t)_i};
    for (int i = 0; i < DRAWS; i++) {
        coppice_subject subject = any_subject(_i, &random);
        struct arena arena = {0};
        struct plant plant;
        ck_assert(subject_raise(&plant, &subject, &arena));
        struct easel easel = easel_for(&plant);
        struct box room = easel.room;

        float worst = 0;
        for (int k = 0; k < plant.node_count; k++) {
            vec3 at = easel_place(&easel, plant.nodes[k].at);
            float radius = plant.nodes[k].radius * easel.scale;
            worst =
                greater(worst, greater((float)room.left - at.x, at.x - (float)room.right) + radius);
            float under = plant.nodes[k].wood == WOOD_ROOT && !plant_is_fallen(&plant) ? radius : 0;
            worst =
                greater(worst, greater((float)room.top - at.y, at.y + under - (float)room.bottom));
        }
        ck_assert_msg(worst <= 1, "%.1f px out: " SUBJECT_FORMAT, worst, SUBJECT_VALUES(subject));
        arena_release(&arena);
    }
}
END_TEST

START_TEST(every_size_draws)
{
    for (int size = COPPICE_SIZE_MIN; size <= COPPICE_SIZE_MAX; size++) {
        coppice_subject subject = subject_at(size % species_count(), size, 1);
        struct picture picture = picture_draw(&subject, AT_REST);
        ck_assert_int_gt(picture_area(&picture), size);
        picture_free(&picture);
    }
}
END_TEST

START_TEST(only_size_age_and_falling_change_the_canvas)
{
    struct random random = {(uint64_t)_i};
    for (int i = 0; i < DRAWS; i++) {
        coppice_subject subject = any_subject(_i, &random);
        coppice_subject plain = subject_at(_i, subject.size, 0);
        plain.age = subject.age;
        if (subject.damage == COPPICE_WINDTHROW || subject.damage == COPPICE_FELLED)
            plain.damage = subject.damage;
        coppice_canvas canvas = coppice_subject_canvas(&subject);
        coppice_canvas expected = coppice_subject_canvas(&plain);
        ck_assert_mem_eq(&canvas, &expected, sizeof canvas);
    }
}
END_TEST

START_TEST(a_subject_out_of_range_is_refused)
{
    coppice_subject oak = subject_named("oak", 64, 0);
    coppice_subject bad[] = {oak, oak, oak, oak, oak, oak, oak, oak, oak, oak, oak};
    bad[0].species = NULL;
    bad[1].size = COPPICE_SIZE_MIN - 1;
    bad[2].size = COPPICE_SIZE_MAX + 1;
    bad[3].season = COPPICE_SEASON_COUNT;
    bad[4].decay = -1;
    bad[5].age = COPPICE_AGE_COUNT;
    bad[6].damage = COPPICE_DAMAGE_COUNT;
    bad[7].turn = COPPICE_SHARE_STEPS + 1;
    bad[8].snow = -1;
    bad[9].overgrowth = COPPICE_OVERGROWTH_COUNT;
    bad[10].bloom = COPPICE_BLOOM_COUNT;
    for (int i = 0; i < COUNT(bad); i++) {
        coppice_sprite *sprite;
        ck_assert_int_eq(coppice_sprite_create(&sprite, &bad[i]), COPPICE_INVALID);
        ck_assert_ptr_null(sprite);
    }
}
END_TEST

Suite *sprite_suite(void)
{
    Suite *suite = suite_create("sprite");
    TCase *tests = suite_add_case(suite, "properties");
    tcase_add_loop_test(tests, every_state_and_pose_draws_within_the_edges, 0, species_count());
    tcase_add_loop_test(tests, no_wood_is_clipped, 0, species_count());
    tcase_add_loop_test(tests, only_size_age_and_falling_change_the_canvas, 0, species_count());
    tcase_add_test(tests, every_size_draws);
    tcase_add_test(tests, a_subject_out_of_range_is_refused);
    return suite;
}
