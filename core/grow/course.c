#include "core/grow/course.h"

#define RADIANS (2 * PI)

/* The share of a split's tilt that the rest of the stem undoes. The paper undoes it all. */
#define UNBENT 0.5f

struct turtle course_branch_off(struct turtle parent, float azimuth, float down, float flatten)
{
    /* Azimuths start from the parent's left on screen, however it has twisted. */
    struct turtle turtle = {.left = vec_scale(vec_across(vec_unit(vec_flat(parent.heading))), -1)};
    turtle_face(&turtle, parent.heading);
    float depth = sine(azimuth) * (1 - flatten);
    vec3 out = vec_unit(vec_step((vec3){0, 0, depth}, turtle.left, cosine(azimuth)));

    turtle.left = out;
    turtle_face(&turtle, parent.heading);
    turtle_turn_left(&turtle, down);
    return turtle;
}

static float curve_in(const struct stem_rules *rules, int segment, int segments)
{
    if (rules->curve_back == 0)
        return rules->curve / (float)segments;
    return 2 * (2 * segment < segments ? rules->curve : rules->curve_back) / (float)segments;
}

static void keep_posture(struct turtle *turtle, const struct stem_rules *rules, int segments)
{
    float ease = lesser(rules->posture_strength / (float)segments, 1);
    if (rules->posture == POSTURE_UPRIGHT)
        turtle_yield(turtle, VEC_UP, ease);
    else if (rules->posture == POSTURE_ARCHING)
        turtle_yield(turtle, VEC_UP, -ease);
    else if (rules->posture == POSTURE_LEVEL)
        turtle_yield(turtle, vec_unit((vec3){turtle->heading.x, 0, turtle->heading.z}), ease);
}

/* `jink` is the side of the last kink: they alternate, so that a stem keeps its direction. */
static void bend(struct outset *state, const struct pilot *pilot, float *jink,
                 struct random *random)
{
    const struct stem_rules *rules = pilot->rules;
    int segments = (int)rules->segments;
    struct turtle *turtle = &state->turtle;

    float degrees = curve_in(rules, state->segment, segments);
    degrees += random_spread(random, rules->curve_spread / (float)segments);
    turtle_turn_left(turtle, degrees * DEGREE - state->unbend);
    if (random_chance(random, rules->jink_chance)) {
        *jink = -*jink;
        turtle_turn_left(turtle, *jink * rules->jink_angle * DEGREE);
    }

    keep_posture(turtle, rules, segments);
    if (pilot->attraction_up != 0) {
        float declination = turtle_declination(turtle) * RADIANS;
        turtle_yield(turtle, VEC_UP, pilot->attraction_up * declination / (float)segments);
    }
}

static bool forks_equally(const struct pilot *pilot)
{
    return pilot->succession == SUCCESSION_DICHOTOMY || pilot->succession == SUCCESSION_FLOWERING;
}

static int count_clones(struct pilot *pilot, float tendency)
{
    float due = pilot->rules->splits * tendency + pilot->split_error;
    int clones = clamp_int(round_int(due), 0, CLONES_MAX);
    pilot->split_error = due - (float)clones;
    return clones;
}

/* Parts a stem into arms that fan out across the screen, of which it carries on as the first. */
static void split(struct leg *leg, struct outset *state, const struct pilot *pilot,
                  struct random *random)
{
    const struct stem_rules *rules = pilot->rules;
    const struct outset before = *state;
    float side = random_sign(random);
    for (int arm = 0; arm <= leg->clone_count; arm++) {
        float angle = (rules->split_angle + random_spread(random, rules->split_spread)) * DEGREE;
        float tilt = angle;
        if (!forks_equally(pilot))
            tilt = greater(angle - turtle_declination(&before.turtle), angle / 2);

        /* Arms stand evenly round the parent. Seen from the side, they are evenly spaced too. */
        float across = side * (1 - 2 * (float)arm / (float)leg->clone_count);
        float depth = sqrtf(1 - square(across)) * (1 - pilot->flatten) * (arm % 2 ? 1.0f : -1.0f);
        struct outset outset = before;
        outset.turtle =
            course_branch_off(before.turtle, across < 0 ? 0.5f : 0, tilt * fabsf(across), 1);
        turtle_pitch_down(&outset.turtle, tilt * depth);
        if (!forks_equally(pilot)) {
            outset.unbend =
                UNBENT * tilt * fabsf(across) / (rules->segments - (float)before.segment);
            outset.tendency /= arm > 0 ? 2 : 1;
        }
        *(arm == 0 ? state : &leg->clones[arm - 1]) = outset;
    }
}

void course_plot(struct course *out, struct pilot *pilot, struct outset outset, int base_splits,
                 struct random *random)
{
    out->segments = (int)pilot->rules->segments;
    float jink = random_sign(random);
    for (int first = outset.segment; outset.segment < out->segments; outset.segment++) {
        struct leg *leg = &out->legs[outset.segment];
        leg->clone_count = base_splits;
        if (outset.segment > first) {
            bend(&outset, pilot, &jink, random);
            leg->clone_count = count_clones(pilot, outset.tendency);
        }
        if (leg->clone_count > 0)
            split(leg, &outset, pilot, random);
        leg->turtle = outset.turtle;
    }
}
