#include "core/grow/particle_flow.h"
#include "core/grow/stem.h"
#include "tests/grow/fixture.h"

static const vec3 PAIR[] = {{-0.15f, 0.9f, 0}, {0.15f, 0.9f, 0}};

/* Returns the top of the trunk. */
static int trace(const char *members, const vec3 *points, int count)
{
    sow("'trunk.fork': 0.1, 'limbs.gnarl': 0, 'particle_flow': {%s}", members);
    struct envelope envelope = envelope_of(&plant);
    int top = stem_raise_leader(&plant, &envelope);
    ck_assert(particle_flow_trace(&plant, top, points, count));
    return top;
}

static vec3 first_fork(void)
{
    int node = 0;
    while (plant.nodes[node].children == 1)
        node = child_of(node, 0);
    return plant.nodes[node].at;
}

START_TEST(every_particle_leaves_a_trail_from_its_start_to_the_trunk)
{
    vec3 points[30];
    struct random random = {(uint64_t)_i};
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        points[i] = (vec3){random_spread(&random, 0.5f), 0, 0};
        points[i].y = random_between(&random, 0.4f, 1);
    }
    trace("", points, COUNT_OF(points));
    ck_assert_int_eq(count_tips(), COUNT_OF(points));
    for (size_t i = 0; i < COUNT_OF(points); i++)
        ck_assert_float_eq(distance_to_wood(points[i]), 0);
    for (int i = 1; i < plant.node_count; i++)
        ck_assert_float_lt(vec_length(segment_of(i)), 3 * LIMB_STEP);
}
END_TEST

START_TEST(attraction_joins_trails_sooner)
{
    trace("'attraction': 0", PAIR, 2);
    float apart = first_fork().y;
    trace("'attraction': 0.5, 'range': 1", PAIR, 2);
    ck_assert_float_gt(first_fork().y, apart + 0.3f);
}
END_TEST

START_TEST(equal_particles_fuse_half_way_between_them)
{
    trace("'attraction': 0, 'fusion': 0.15", PAIR, 2);
    ck_assert_float_gt(first_fork().y, 0.4f);
    ck_assert_float_eq_tol(first_fork().x, 0, CLOSE);
}
END_TEST

START_TEST(particles_fuse_at_their_centre_of_mass)
{
    vec3 left = {-0.06f, 0.9f, 0};
    vec3 points[] = {left, left, left, {0.06f, 0.9f, 0}};
    trace("'attraction': 0, 'fusion': 0.15", points, COUNT_OF(points));

    /* They fuse after one step down the 0.8 to the fork. */
    ck_assert_float_eq_tol(first_fork().x, -0.03f * (1 - LIMB_STEP / 0.8f), CLOSE);
}
END_TEST

START_TEST(gravity_makes_a_limb_rise_at_its_end)
{
    int top = trace("'gravity': 1", &(vec3){0.5f, 0.6f, 0}, 1);
    float at_trunk = degrees_between(segment_of(child_of(top, 0)), VEC_UP);
    ck_assert_float_lt(degrees_between(segment_of(end_of(top)), VEC_UP), at_trunk - 20);
}
END_TEST

Suite *particle_flow_suite(void)
{
    Suite *suite = suite_create("particle-flow");
    TCase *tests = bed_case(suite);
    tcase_add_loop_test(tests, every_particle_leaves_a_trail_from_its_start_to_the_trunk, 0, 8);
    tcase_add_test(tests, attraction_joins_trails_sooner);
    tcase_add_test(tests, equal_particles_fuse_half_way_between_them);
    tcase_add_test(tests, particles_fuse_at_their_centre_of_mass);
    tcase_add_test(tests, gravity_makes_a_limb_rise_at_its_end);
    return suite;
}
