#include "core/grow/aim.h"

/* Shares of a leaf's length, before and after its bend. */
#define BEND_SHARE 0.58f
#define TIP_SHARE  0.5f

/* In turns. */
#define TILT_MAX 0.48f
#define LEVEL    0.25f
#define LOW_TILT 0.185f
#define FOLD     0.27f

/* Fronds this far into their spread are full-grown. The youngest have these shares. */
#define GROWN_FROM   0.45f
#define YOUNG_LENGTH 0.7f
#define YOUNG_ARCH   0.72f

#define BUNCHING_ARCH 230.0f /* degrees */

/* We look down on swords more steeply than on the ground, or their rings would hide each other. */
#define BLADE_VIEW_TILT 0.5f
#define FAN_VIEW_TILT   0.05f
#define SWORD_DEPTH     0.1f

/* Tones by which a leaf is lighter. */
#define FLAT_TONE_MAX    0.55f
#define NEAR_BLADE_TONES 1.0f
#define NEAR_FAN_TONES   1.7f
#define HEART_TONES      0.9f

static float maturity_of(const struct rosette_rules *rules, struct bearing bearing)
{
    return rules->leaf == LEAF_FROND ? progress(fabsf(bearing.across), 0, GROWN_FROM) : 1;
}

/* The tilt of a leaf's end. A level one bends most. */
static float arched(float tilt, const struct rosette_rules *rules, struct bearing bearing,
                    struct random *random)
{
    float arch = rules->arch * DEGREE * random_between(random, 0.85f, 1.12f);
    if (random_chance(random, rules->folded) && fabsf(bearing.across) > 0.35f)
        arch += FOLD;
    float leverage = mix(0.85f, 1, fabsf(sine(tilt)));
    float hanging = progress(fabsf(tilt), 0.2f, 0.35f);
    arch *= leverage * (1 - 0.45f * hanging) * mix(YOUNG_ARCH, 1, maturity_of(rules, bearing));
    return clamp(tilt + sign_of(tilt) * arch, -TILT_MAX, TILT_MAX);
}

void aim_flat(struct organ *leaf, const struct rosette_rules *rules, struct bearing bearing,
              struct random *random)
{
    float age = fabsf(bearing.across);
    float tilt = bearing.across * rules->spread * DEGREE;

    /* Fronds that arch set out closer to upright, so that their tips are evenly spaced. */
    if (rules->leaf == LEAF_FROND)
        tilt *= mix(1, lesser(age, 1), progress(rules->arch, 0, BUNCHING_ARCH));

    float hanging = progress(age * rules->spread, 65, 125);
    float length = rules->length * random_between(random, 0.9f, 1.08f);
    length *= (1 - 0.34f * hanging) * mix(YOUNG_LENGTH, 1, maturity_of(rules, bearing));
    vec3 end_way = vec_tilted(arched(tilt, rules, bearing, random));

    leaf->bend = vec_step(leaf->at, vec_tilted(tilt), BEND_SHARE * length);
    leaf->tip = vec_step(leaf->bend, end_way, TIP_SHARE * length);
    leaf->behind = bearing.near < 0;
    leaf->tone = lesser(bearing.near - 0.45f * sine(tilt) + 0.35f * cosine(tilt), FLAT_TONE_MAX);
}

/* How we see the way that is `tilt` from upright, and runs toward `round` on the ground. */
static vec3 seen_way(const struct organ *leaf, float tilt, struct bearing round)
{
    float view_tilt = leaf->kind == ORGAN_FAN ? FAN_VIEW_TILT : BLADE_VIEW_TILT;
    float out = sine(tilt);
    return (vec3){out * round.across, cosine(tilt) - view_tilt * out * round.near, 0};
}

void aim_round(struct organ *leaf, const struct rosette_rules *rules, struct bearing bearing,
               struct random *random)
{
    float age = greater(sqrtf(square(bearing.across) + square(bearing.near)), 0.01f);
    struct bearing round = {bearing.across / age, bearing.near / age};
    float tilt = age * rules->spread * DEGREE;
    float length = rules->length * random_between(random, 0.88f, 1.08f);
    vec3 end_way = seen_way(leaf, arched(tilt, rules, bearing, random), round);

    bool is_fan = leaf->kind == ORGAN_FAN;
    if (!is_fan)
        leaf->at = vec_step(leaf->at, seen_way(leaf, LEVEL, bearing), leaf->radius * 0.45f);
    leaf->bend = vec_step(leaf->at, seen_way(leaf, tilt, round), BEND_SHARE * length);
    leaf->tip = vec_step(leaf->bend, end_way, TIP_SHARE * length);
    leaf->behind = is_fan && bearing.near < 0;
    leaf->tone = (is_fan ? NEAR_FAN_TONES : NEAR_BLADE_TONES) * bearing.near -
                 0.35f * bearing.across + HEART_TONES * (0.6f - age);

    /* The lowest swords lie under all the rest, even those that are further off. */
    if (rosette_has_swords(rules))
        leaf->at.z += SWORD_DEPTH * (bearing.near + (tilt < LOW_TILT ? 3 : 1.1f));
}
