#include "core/grow/rosette.h"

#include "core/grow/bearings.h"
#include "core/grow/stem.h"

#define LEAVES_MAX 64

/* Smaller sprites than this have fewer, broader leaves. */
#define FULL_DETAIL_SIZE 64.0f
#define THINNING         0.45f
#define BROADENING       0.2f

/* Shorter blades than this move as one tuft. */
#define LONG_LEAF 0.2f

#define TILT_MAX     0.48f /* turns from upright */
#define FOLD         0.27f /* turns */
#define THATCH_ROW   3.0f  /* pixels */
#define THATCH_DEPTH 0.02f /* behind the living leaves */
#define THATCH_SHADE 1.2f  /* tones, just under them */
#define SWORD_DEPTH  0.1f
#define STUB_SHARE   0.85f

/* Fans in the front rank stand in from those behind, or they would all make one ring. */
#define FAN_FORESHORTENING 0.25f

static const enum organ_kind KINDS[] = {
    [LEAF_FROND] = ORGAN_FROND,
    [LEAF_FAN] = ORGAN_FAN,
    [LEAF_BLADE] = ORGAN_BLADE,
    [LEAF_TUFT] = ORGAN_CLUMP,
};

struct rosette {
    struct plant *plant;
    const struct rosette_rules *rules;
    const struct node *tip;
    struct random random;
    float length;
    float breadth;
    int group;
};

static bool has_swords(const struct rosette_rules *rules)
{
    return rules->leaf == LEAF_BLADE && rules->length >= LONG_LEAF;
}

/* The youngest fronds, at the heart, have neither their length nor their weight yet. */
static float maturity_of(const struct rosette_rules *rules, struct bearing bearing)
{
    return rules->leaf == LEAF_FROND ? progress(fabsf(bearing.across), 0, 0.25f) : 1;
}

static float length_of(struct rosette *rosette, struct bearing bearing)
{
    const struct rosette_rules *rules = rosette->rules;
    float length = rosette->length * random_between(&rosette->random, 0.88f, 1.08f);
    float foreshortening = 0.5f * square(greater(bearing.near, 0));
    float hanging = progress(fabsf(bearing.across) * rules->spread, 70, 140);
    if (rules->leaf == LEAF_FAN && bearing.near == 0)
        foreshortening = FAN_FORESHORTENING;
    return length * (1 - foreshortening) * (1 - 0.25f * hanging) *
           mix(0.6f, 1, maturity_of(rules, bearing));
}

/* The turns by which a leaf bends down. A level one bends most. */
static float arch_of(struct rosette *rosette, struct bearing bearing, float tilt)
{
    const struct rosette_rules *rules = rosette->rules;
    float arch = rules->arch * DEGREE * random_between(&rosette->random, 0.7f, 1.2f);
    if (random_chance(&rosette->random, rules->folded) && fabsf(bearing.across) > 0.35f)
        arch += FOLD;
    float leverage = mix(0.75f, 1, fabsf(sine(tilt)));
    float hanging = progress(fabsf(tilt), 0.2f, 0.35f);
    return sign_of(tilt) * arch * leverage * (1 - 0.45f * hanging) *
           mix(0.4f, 1, maturity_of(rules, bearing));
}

static struct organ make_leaf(struct rosette *rosette, struct bearing bearing)
{
    const struct rosette_rules *rules = rosette->rules;
    float tilt = bearing.across * rules->spread * DEGREE;
    float length = length_of(rosette, bearing);
    float arch = arch_of(rosette, bearing, tilt);
    struct organ leaf = {
        .kind = KINDS[rules->leaf],
        .id = part_id(rosette->tip->id, rosette->plant->organ_count),
        .at = rosette->tip->at,
        .radius = rosette->breadth,
        .rise = rosette->breadth * rosette->plant->form->clumps.squash,
        .wedge = rules->wedge,
        .stalk = rules->stalk,
        .sweep = rules->sweep,
        .sag = rules->sag,
        .tone = bearing.near - 0.45f * sine(tilt) + 0.35f * cosine(tilt),
    };
    if (leaf.kind == ORGAN_BLADE) {
        leaf.at.x += bearing.across * leaf.radius * (has_swords(rules) ? 0.3f : 1);
        leaf.at.y -= bearing.near * leaf.radius * VIEW_TILT;
        leaf.tone += random_spread(&rosette->random, 0.3f) - 0.2f * bearing.near;
        leaf.at.z += has_swords(rules) ? SWORD_DEPTH * (1 + bearing.near) : 0;
    } else {
        leaf.behind = bearing.near < 0;
        leaf.tone = lesser(leaf.tone, 0.55f);
    }
    leaf.bend = vec_step(leaf.at, vec_tilted(tilt), 0.58f * length);
    leaf.tip =
        vec_step(leaf.bend, vec_tilted(clamp(tilt + arch, -TILT_MAX, TILT_MAX)), 0.5f * length);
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
        struct bearing bearing = {side * degrees / rosette->rules->spread, -0.1f};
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

/* Fans that point at us cover the hub of the stalks. */
static void add_facing_fans(struct rosette *rosette)
{
    static const struct bearing FACING[] = {{0.12f, 1.15f}, {-0.6f, 1.2f}, {0.7f, 1.25f}};
    float side = random_sign(&rosette->random);
    for (size_t i = 0; i < COUNT_OF(FACING); i++) {
        struct bearing bearing = FACING[i];
        bearing.across *= side * random_between(&rosette->random, 0.8f, 1.2f);
        add_leaf(rosette, make_leaf(rosette, bearing));
    }
}

void rosette_bear(struct plant *plant, int node, float scale)
{
    const struct rosette_rules *rules = &plant->form->growth.rosette;
    float coarseness = greater(FULL_DETAIL_SIZE / (float)plant->size, 1);
    struct rosette rosette = {
        .plant = plant,
        .rules = rules,
        .tip = &plant->nodes[node],
        .random = plant_random(plant, FOR_WHORL, plant->nodes[node].id),
        .length = rules->length * scale,
        .breadth = rules->length * scale * rules->breadth * power(coarseness, BROADENING),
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
    if (coarseness < 3)
        add_dead_leaves(&rosette);

    float wanted = rules->count * lesser(scale, 1) * power(coarseness, -THINNING);
    int count = clamp_int(floor_int(wanted + random_unit(&rosette.random)), 4, LEAVES_MAX);
    struct bearing bearings[LEAVES_MAX] = {0};
    if (has_swords(rules))
        bearings_in_rings(bearings, count, &rosette.random);
    else if (rules->leaf == LEAF_BLADE)
        bearings_in_spiral(bearings, count, &rosette.random);
    else
        bearings_in_ranks(bearings, count, &rosette.random);
    for (int i = 0; i < count; i++)
        add_leaf(&rosette, make_leaf(&rosette, bearings[i]));
    if (rules->leaf == LEAF_FAN && count > 4)
        add_facing_fans(&rosette);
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
