#include "core/grow/rosette.h"

#include "core/grow/bearings.h"
#include "core/grow/stem.h"

#define LEAVES_LEAST 5
#define LEAVES_MAX   64

/* Smaller sprites than this have fewer, broader leaves. */
#define FULL_DETAIL_SIZE 64.0f

/* Under this size a rosette is an icon: flat, and with no dead leaves. */
#define ICON_SIZE        22
#define ICON_COUNT_MOST  13.0f
#define ICON_FAN_BREADTH 0.16f
#define ICON_BLADE_LEAST 2.0f /* pixels */
#define ICON_ARCH        0.8f

/* Shorter blades than this move as one tuft. */
#define LONG_LEAF 0.2f

/* Shares of a leaf's length, before and after its bend. */
#define BEND_SHARE 0.58f
#define TIP_SHARE  0.5f

/* In turns. */
#define TILT_MAX 0.48f
#define LOW_TILT 0.185f
#define FOLD     0.27f

#define THATCH_ROW   3.0f  /* pixels */
#define THATCH_DEPTH 0.02f /* behind the living leaves */
#define THATCH_SHADE 1.2f  /* tones, just under them */
#define SWORD_DEPTH  0.1f
#define STUB_SHARE   0.85f

struct habit {
    enum organ_kind kind;
    float thinning;   /* the power of a sprite's coarseness by which its leaves are fewer */
    float broadening; /* and broader */
    float view_tilt;  /* how far a leaf that points at us sinks */
    float depth;      /* tones by which that leaf is lighter */
};

static const struct habit HABITS[] = {
    [LEAF_FROND] = {ORGAN_FROND, .thinning = 0.42f, .broadening = 0.1f},
    [LEAF_FAN] = {ORGAN_FAN, .thinning = 0.5f, .broadening = 0.15f, .view_tilt = 0.05f,
                  .depth = 1.7f},
    [LEAF_BLADE] = {ORGAN_BLADE, .thinning = 0.6f, .broadening = 0.22f, .view_tilt = 0.5f,
                    .depth = 1},
    [LEAF_TUFT] = {ORGAN_CLUMP, .broadening = 0.2f},
    [LEAF_KNOB] = {ORGAN_PAD, .broadening = 0.2f},
};

struct rosette {
    struct plant *plant;
    const struct rosette_rules *rules;
    const struct habit *habit;
    const struct node *tip;
    struct random random;
    float length;
    float breadth;
    float spread; /* turns */
    float near;
    bool is_flat; /* its leaves lie in the plane of the picture */
    int group;
};

static bool has_swords(const struct rosette_rules *rules)
{
    return rules->leaf == LEAF_BLADE && rules->length >= LONG_LEAF;
}

/* The youngest fronds, at the heart, have neither their length nor their weight yet. */
static float maturity_of(const struct rosette_rules *rules, struct bearing bearing)
{
    return rules->leaf == LEAF_FROND ? progress(fabsf(bearing.across), 0, 0.45f) : 1;
}

/* The turns by which a leaf bends down. A level one bends most. */
static float arch_of(struct rosette *rosette, struct bearing bearing, float tilt)
{
    const struct rosette_rules *rules = rosette->rules;
    float arch = rules->arch * DEGREE * random_between(&rosette->random, 0.85f, 1.12f);
    if (random_chance(&rosette->random, rules->folded) && fabsf(bearing.across) > 0.35f)
        arch += FOLD;
    float leverage = mix(0.85f, 1, fabsf(sine(tilt)));
    float hanging = progress(fabsf(tilt), 0.2f, 0.35f);
    return sign_of(tilt) * arch * leverage * (1 - 0.45f * hanging) *
           mix(0.5f, 1, maturity_of(rules, bearing));
}

/* A broad leaf lies in the plane of the picture. */
static void lay_flat(struct organ *leaf, struct rosette *rosette, struct bearing bearing)
{
    const struct rosette_rules *rules = rosette->rules;
    float tilt = bearing.across * rosette->spread;

    /* Fronds that arch set out closer to upright, so that their tips are evenly spaced. */
    if (rules->leaf == LEAF_FROND)
        tilt *= mix(1, lesser(fabsf(bearing.across), 1), progress(rules->arch, 0, 170));
    float hanging = progress(fabsf(bearing.across) * rules->spread, 65, 125);
    float length = rosette->length * random_between(&rosette->random, 0.9f, 1.08f) *
                   (1 - 0.3f * hanging) * mix(0.64f, 1, maturity_of(rules, bearing));
    float end_tilt = clamp(tilt + arch_of(rosette, bearing, tilt), -TILT_MAX, TILT_MAX);
    leaf->bend = vec_step(leaf->at, vec_tilted(tilt), BEND_SHARE * length);
    leaf->tip = vec_step(leaf->bend, vec_tilted(end_tilt), TIP_SHARE * length);
    leaf->behind = bearing.near < 0 || rosette->near < 0;
    leaf->tone = lesser(bearing.near - 0.45f * sine(tilt) + 0.35f * cosine(tilt), 0.55f);
}

/* How we see the way that is `tilt` from upright, and runs toward `round` on the ground. */
static vec3 seen_way(const struct rosette *rosette, float tilt, struct bearing round)
{
    float out = sine(tilt);
    return (vec3){out * round.across, cosine(tilt) - rosette->habit->view_tilt * out * round.near,
                  0};
}

/* Blades stand all round their stem, so that some point at us. */
static void lay_round(struct organ *leaf, struct rosette *rosette, struct bearing bearing)
{
    float age = greater(sqrtf(square(bearing.across) + square(bearing.near)), 0.01f);
    struct bearing round = {bearing.across / age, bearing.near / age};
    float tilt = age * rosette->spread;
    float length = rosette->length * random_between(&rosette->random, 0.88f, 1.08f);
    float end_tilt = lesser(tilt + arch_of(rosette, bearing, tilt), TILT_MAX);

    if (leaf->kind == ORGAN_FAN)
        leaf->behind = bearing.near < 0;
    else
        leaf->at = vec_step(leaf->at, seen_way(rosette, 0.25f, bearing), leaf->radius * 0.45f);
    leaf->bend = vec_step(leaf->at, seen_way(rosette, tilt, round), BEND_SHARE * length);
    leaf->tip = vec_step(leaf->bend, seen_way(rosette, end_tilt, round), TIP_SHARE * length);
    /* We look down on the lowest swords, so they lie under the rest. */
    float above = tilt < LOW_TILT ? 3 : 1.1f;
    leaf->at.z += has_swords(rosette->rules) ? SWORD_DEPTH * (above + bearing.near) : 0;
    leaf->tone =
        rosette->habit->depth * bearing.near - 0.35f * bearing.across + 0.9f * (0.6f - age);
}

static struct organ make_leaf(struct rosette *rosette, struct bearing bearing)
{
    const struct rosette_rules *rules = rosette->rules;
    struct organ leaf = {
        .kind = rosette->habit->kind,
        .id = part_id(rosette->tip->id, rosette->plant->organ_count),
        .at = rosette->tip->at,
        .radius = rosette->breadth,
        .rise = rosette->breadth * rosette->plant->form->clumps.squash,
        .wedge = rules->wedge,
        .stalk = rules->stalk,
        .sweep = rules->sweep,
        .sag = rules->sag,
    };
    if (rosette->is_flat)
        lay_flat(&leaf, rosette, bearing);
    else
        lay_round(&leaf, rosette, bearing);
    leaf.tone += rosette->near;
    leaf.tip.y = greater(leaf.tip.y, 0);
    return leaf;
}

static void add_leaf(struct rosette *rosette, struct organ leaf)
{
    bool is_tufted = leaf.kind == ORGAN_BLADE && rosette->rules->length < LONG_LEAF;
    leaf.group = is_tufted ? rosette->group : rosette->group++;
    plant_bear(rosette->plant, leaf);
}

/* `across`, from -1 to 1, is its place in a row of this half width and this height. */
static void add_straw(struct rosette *rosette, vec3 middle, float across, vec3 row, float tone)
{
    float fall = row.y * random_between(&rosette->random, 1.5f, 3.4f);
    fall = lesser(fall, rosette->rules->thatch * 0.7f);
    float out = across * row.x;
    struct organ straw = {
        .kind = ORGAN_BLADE,
        .group = rosette->group,
        .at = {middle.x + out * 0.55f, middle.y, rosette->tip->at.z - THATCH_DEPTH},
        .radius = row.y * 0.45f,
        .wedge = 1,
        .tone = tone - 0.9f * across,
        .dry = true,
    };
    straw.bend = vec_add(straw.at, (vec3){out * 0.4f, -fall / 2, 0});
    straw.tip = vec_add(straw.at, (vec3){out * 0.5f, -fall, 0});
    plant_bear(rosette->plant, straw);
}

/* Dead leaves lie down the stem in rows, the lowest and narrowest first. */
static void add_thatch(struct rosette *rosette)
{
    struct plant *plant = rosette->plant;
    float depth = lesser(rosette->rules->thatch, rosette->tip->path * 0.7f);
    float step = greater(plant_pixels(plant, THATCH_ROW), 0.035f);
    int rows = ceil_int(depth / step);
    for (int row = rows - 1; row >= 0; row--) {
        float share = (float)row / (float)rows;
        vec3 middle = stem_point_under(plant, rosette->tip, depth * share);
        float half =
            plant->form->trunk.girth * 0.6f + depth * mix(0.14f, 0.26f, sine(0.08f + 0.5f * share));
        int side = lesser_int(round_int(half / step * 1.3f), 3);
        for (int i = 2 * side; i >= 0; i--) {
            int place = (i + 1) / 2 * (i % 2 ? -1 : 1);
            float across = (float)place / (float)greater_int(side, 1);
            float tone = ((row + i) % 2 ? 0.8f : -0.4f) - THATCH_SHADE * square(1 - share);
            add_straw(rosette, middle, across, (vec3){half, step, 0}, tone);
        }
    }
    rosette->group += rows > 0;
}

static void add_dead_leaves(struct rosette *rosette)
{
    int count = floor_int(rosette->rules->dead + random_unit(&rosette->random));
    float side = random_sign(&rosette->random);
    for (int i = 0; i < count; i++) {
        float degrees = random_between(&rosette->random, 125, 160);
        struct bearing bearing = {side * degrees * DEGREE / rosette->spread, -0.1f};
        struct organ leaf = make_leaf(rosette, bearing);
        leaf.dry = true;
        leaf.radius *= 0.65f;
        leaf.tone += 0.6f;
        add_leaf(rosette, leaf);
        side = -side;
    }
}

static void add_knob(struct rosette *rosette, vec3 heading)
{
    struct organ knob = {.kind = ORGAN_PAD, .id = rosette->tip->id, .radius = rosette->breadth};
    knob.at = vec_step(rosette->tip->at, heading, -rosette->breadth);
    knob.tip = vec_step(knob.at, heading, rosette->length);
    knob.bend = vec_mix(knob.at, knob.tip, 0.5f);
    add_leaf(rosette, knob);
}

/* Twigs fill a bare tuft, so on a short stem it must stop at the ground. */
static void add_tuft(struct rosette *rosette)
{
    struct organ tuft = make_leaf(rosette, (struct bearing){0});
    tuft.rise = lesser(tuft.rise, tuft.at.y);
    add_leaf(rosette, tuft);
}

/* An icon is a star of a few plain leaves, each long enough to show its point. */
static struct rosette_rules simplified(const struct plant *plant, struct rosette_rules rules)
{
    if (rules.leaf == LEAF_FAN) {
        rules.leaf = LEAF_FROND;
        rules.length *= 1.15f + rules.breadth;
        rules.breadth = ICON_FAN_BREADTH;
        rules.count = 11;
        rules.spread *= 1.25f;
        rules.sweep = rules.stalk = 0;
    }
    if (rules.leaf == LEAF_BLADE)
        rules.length = greater(rules.length, plant_pixels(plant, ICON_BLADE_LEAST));
    rules.count = lesser(rules.count, ICON_COUNT_MOST);
    rules.arch *= ICON_ARCH;
    rules.sag *= 0.7f;
    rules.folded = 0;
    rules.thatch *= 0.65f;
    return rules;
}

void rosette_bear(struct plant *plant, int node, float scale, float near)
{
    bool is_icon = plant->size < ICON_SIZE;
    struct rosette_rules given = plant->form->growth.rosette;
    const struct rosette_rules *rules = &given;
    if (is_icon)
        given = simplified(plant, given);
    const struct habit *habit = &HABITS[rules->leaf];
    float coarseness = greater(FULL_DETAIL_SIZE / (float)plant->size, 1);
    struct rosette rosette = {
        .plant = plant,
        .rules = rules,
        .habit = habit,
        .tip = &plant->nodes[node],
        .random = plant_random(plant, FOR_WHORL, plant->nodes[node].id),
        .length = rules->length * scale,
        .breadth = rules->length * scale * rules->breadth * power(coarseness, habit->broadening),
        .spread = rules->spread * DEGREE * mix(0.35f, 1, lesser(scale, 1)),
        .near = near,
        .is_flat = rules->leaf == LEAF_FROND || is_icon,
        .group = plant_new_group(plant),
    };
    if (rules->leaf == LEAF_KNOB) {
        add_knob(&rosette, plant_heading(plant, node));
        return;
    }
    if (rules->leaf == LEAF_TUFT) {
        add_tuft(&rosette);
        return;
    }

    add_thatch(&rosette);
    if (!is_icon)
        add_dead_leaves(&rosette);

    float wanted = rules->count * lesser(scale, 1) * power(coarseness, -habit->thinning);
    int count =
        clamp_int(floor_int(wanted + random_unit(&rosette.random)), LEAVES_LEAST, LEAVES_MAX);
    struct bearing bearings[LEAVES_MAX] = {0};
    if (rosette.is_flat)
        bearings_in_ranks(bearings, count, &rosette.random);
    else if (has_swords(rules))
        bearings_in_rings(bearings, count, &rosette.random);
    else
        bearings_in_spiral(bearings, count, &rosette.random);
    for (int i = 0; i < count; i++)
        add_leaf(&rosette, make_leaf(&rosette, bearings[i]));
}

void rosette_leave_stalks(struct plant *plant)
{
    if (plant->form->tissue == TISSUE_SOFT)
        return;
    struct stem_style style = {WOOD_TWIG, LIMB_STEP, 0, 0};
    for (int i = 0; i < plant->organ_count; i++) {
        const struct organ *leaf = &plant->organs[i];
        float lot = random_lot(plant->seed, FOR_TWIG, leaf->id);
        if (!organ_is_leaf(leaf) || leaf->dry || lot < 0.4f)
            continue;
        float share = STUB_SHARE * lot;
        stem_follow(plant, plant_nearest_limb(plant, leaf->at),
                    vec_mix(leaf->at, leaf->bend, share),
                    vec_curve(leaf->at, leaf->bend, leaf->tip, share), &style);
    }
}
