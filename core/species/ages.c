#include "core/species/ages.h"

#define SIZE_LEAST 6

static const float HEIGHTS[COPPICE_AGE_COUNT] = {
    [COPPICE_SAPLING] = 0.3f,
    [COPPICE_YOUNG] = 0.6f,
    [COPPICE_MATURE] = 1,
    [COPPICE_OLD] = 1.1f,
};

/* Young trees of every kind race upward on one leader; old ones flatten and spread. */
static const struct curve POINTED = {6, {0.7f, 1, 0.88f, 0.66f, 0.4f, 0.05f}};
static const struct curve CONICAL = {2, {1, 0.05f}};
static const struct curve SPREADING = {6, {0.8f, 0.95f, 1, 0.98f, 0.85f, 0.5f}};

#define YOUTHFUL_WIDTH 0.6f

/* `youth` runs from 0, mature, through this, young, to 1, a sapling. */
#define YOUNG_YOUTH 0.55f

float age_height(coppice_age age)
{
    return HEIGHTS[age];
}

int age_size(int size, coppice_age age)
{
    return greater_int(round_int((float)size * HEIGHTS[age]), SIZE_LEAST);
}

static struct curve blend(const struct curve *from, const struct curve *to, float share)
{
    struct curve curve = {.count = CURVE_POINTS_MAX};
    for (int i = 0; i < curve.count; i++) {
        float place = (float)i / (float)(curve.count - 1);
        curve.values[i] = mix(curve_at(from, place), curve_at(to, place), share);
    }
    return curve;
}

static void make_young(struct form *form, float youth)
{
    bool tiered = form->growth.method == METHOD_WHORLS;
    float low_base = lesser(form->crown.base, tiered ? 0.14f : 0.3f);
    float slim = lesser(YOUTHFUL_WIDTH, form->crown.width * 1.5f);
    form->crown.width = mix(form->crown.width, slim, youth * 0.85f);
    form->crown.base = mix(form->crown.base, low_base, lesser(youth * 1.4f, 1));
    form->crown.profile = blend(&form->crown.profile, tiered ? &CONICAL : &POINTED, youth * 0.9f);
    form->crown.irregularity *= 1 - youth / 2;
    form->crown.dieback = 0;

    form->trunk.girth = mix(form->trunk.girth, 0.018f, youth * 0.8f);
    form->trunk.fork = lesser(form->trunk.fork, form->crown.base);
    form->trunk.leader = mix(form->trunk.leader, 1, youth);
    form->trunk.flare *= 1 - youth;
    form->trunk.roots = mix(form->trunk.roots, 1, youth);
    form->trunk.pillars *= square(1 - youth);
    form->trunk.stilts *= 1 - youth / 2;
    form->trunk.flutes = 0;
    form->trunk.knots = 0;

    form->limbs.gnarl *= 1 - youth * 0.7f;
    form->limbs.angle -= 8 * youth;
    form->clumps.radius = mix(form->clumps.radius, 0.085f, square(youth));
    form->clumps.spacing += 0.5f * square(square(youth));
    form->clumps.fall *= 1 - youth / 2;
    form->foliage.inside *= 1 - youth;
    form->sketch.under = 0;

    form->whorls.upsweep += 10 * youth;
    form->whorls.low_droop -= 10 * youth;
    form->whorls.sag /= 1.25f;
    form->whorls.bare *= 1 - youth;
    form->whorls.core *= 1 - 0.45f * square(youth);
    form->whorls.gaps = 0;
    form->whorls.dead_limbs = 0;
    form->whorls.leaders = 0;
    form->whorls.spike = 0;
}

static void make_old(struct form *form)
{
    bool tiered = form->growth.method == METHOD_WHORLS;
    form->crown.width *= 1.12f;
    form->crown.base += (1 - form->crown.base) * (tiered ? 0.2f : 0.05f);
    form->crown.profile = blend(&form->crown.profile, &SPREADING, tiered ? 0.25f : 0.5f);
    form->crown.irregularity += 0.35f;
    form->crown.dieback += tiered ? 0 : 0.35f;

    form->trunk.girth *= 1.4f;
    form->trunk.leader *= 0.6f;
    form->trunk.lean *= 1.4f;
    form->trunk.bend *= 1.3f;
    form->trunk.flare += 0.15f;
    form->trunk.pillars *= 1.6f;
    form->trunk.stilts *= 1.4f;
    form->trunk.knots += 0.7f;

    form->limbs.gnarl += 0.25f;
    form->limbs.angle += 6;
    form->clumps.radius *= 0.9f;
    form->clumps.squash *= 0.88f;
    form->clumps.spacing += 0.1f;
    form->bark.twist += 0.12f;

    form->whorls.low_droop += 8;
    form->whorls.core *= 0.6f;
    form->whorls.gaps += 0.22f;
    form->whorls.dead_limbs += 0.4f;
}

/* A young herb is a few leaves and one stalk, all large for its height. An old one is a clump. */
static void age_woodless(struct form *form, coppice_age age)
{
    static const struct {
        float stalks;
        float leaves;
        float length;
        float open;
    } CHANGES[COPPICE_AGE_COUNT] = {
        [COPPICE_SAPLING] = {.stalks = 0.25f, .leaves = 0.6f, .length = 1.3f, .open = -0.6f},
        [COPPICE_YOUNG] = {.stalks = 0.55f, .leaves = 0.8f, .length = 1.1f, .open = -0.27f},
        [COPPICE_OLD] = {.stalks = 1.5f, .leaves = 1.15f, .length = 0.92f, .open = 0.4f},
    };
    struct soft *soft = &form->soft;
    soft->stalks.count *= CHANGES[age].stalks;
    soft->stem_leaves.count *= CHANGES[age].leaves;
    soft->root_leaves.count *= CHANGES[age].leaves;
    soft->stem_leaves.length *= CHANGES[age].length;
    soft->root_leaves.length *= CHANGES[age].length;
    soft->cap.open += CHANGES[age].open;
    form->crown.width *= age == COPPICE_OLD ? 1.15f : 1;
}

/* Leaves and joints are full-sized from the start, so a young plant has few, on little stem. */
static void make_young_modular(struct form *form, float youth)
{
    struct growth *growth = &form->growth;
    float enlargement = 1 + 1.1f * youth;
    float forks = growth->pachycaul.forks;
    growth->pachycaul.forks = floorf(forks * (1 - youth) + 0.3f);
    growth->pachycaul.suckers *= 1 - 0.8f * youth;
    growth->pachycaul.mast *= square(1 - youth);
    growth->rosette.length *= enlargement;
    growth->rosette.count *= 1 - 0.55f * youth;
    growth->rosette.spread *= 1 - 0.45f * youth;
    growth->rosette.dead = 0;
    growth->rosette.thatch *= 1 - youth;

    growth->joints.stems *= 1 - 0.7f * youth;
    growth->joints.bole *= 1 - youth;
    growth->joints.fallen = 0;
    growth->joints.breadth *= growth->joints.arms > 0 ? enlargement : 1;
    growth->joints.arms *= 0.8f * (1 - youth);
    growth->joints.rounds -= lesser(2 * youth, growth->joints.rounds / 2);
    growth->clipping.tiers -= 2 * youth;

    form->trunk.fork *= 1 - 0.7f * square(youth);
    form->trunk.lean *= 1 - youth;
    if (growth->method == METHOD_PACHYCAUL)
        form->crown.width = mix(form->crown.width, 1.2f, youth * 0.8f);
    form->crown.base = lesser(form->crown.base, mix(1, 0.2f, square(youth)));
}

static void make_old_modular(struct form *form)
{
    struct growth *growth = &form->growth;
    growth->pachycaul.forks += growth->pachycaul.forks > 0 && growth->pachycaul.forks < 4;
    growth->pachycaul.suckers *= 1.5f;
    growth->rosette.length *= 0.84f;
    growth->rosette.spread *= 1.1f;
    growth->rosette.dead *= 1.5f;
    growth->rosette.thatch *= 1.4f;

    growth->joints.stems *= 1.35f;
    growth->joints.arms *= 1.6f;
    growth->joints.rounds += growth->joints.rounds > 0;

    form->crown.width *= 1.12f;
    form->trunk.lean *= 1.4f;
}

/* Whether the plant is built of a few large parts, and not of limbs and masses of leaves. */
static bool is_modular(const struct form *form)
{
    int method = form->growth.method;
    return method == METHOD_PACHYCAUL || method == METHOD_JOINTS || method == METHOD_CLIPPING;
}

struct form age_form(const struct form *mature, coppice_age age)
{
    struct form form = *mature;
    if (age == COPPICE_MATURE)
        return form;

    float youth = age == COPPICE_SAPLING ? 1 : YOUNG_YOUTH;
    if (form_is_woodless(mature))
        age_woodless(&form, age);
    else if (is_modular(mature) && age == COPPICE_OLD)
        make_old_modular(&form);
    else if (is_modular(mature))
        make_young_modular(&form, youth);
    else if (age == COPPICE_OLD)
        make_old(&form);
    else
        make_young(&form, youth);
    return form;
}
