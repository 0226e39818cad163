#include "core/grow/rosette.h"

#include "core/grow/aim.h"
#include "core/grow/knobs.h"
#include "core/grow/stem.h"
#include "core/grow/thatch.h"

#define LEAVES_LEAST 5
#define LEAVES_MAX   64

/* Fewer swords than this would hide each other in rings. */
#define RINGED_LEAST 7

/* Smaller sprites than this have fewer, broader leaves. */
#define FULL_DETAIL_SIZE 64.0f

/* Under this size a rosette is an icon: a flat star of a few plain leaves. */
#define ICON_SIZE       26
#define ICON_COUNT_MOST 12.0f /* before thinning */

/* In pixels. */
#define FAN_RADIUS_LEAST   3.6f
#define STAR_RADIUS_LEAST  4.2f
#define FROND_RADIUS_LEAST 1.15f
#define BLADE_LENGTH_LEAST 2.0f

/* A star has more leaves than there were fans, and they go further round. */
#define STAR_FULLNESS 1.25f
#define STAR_BREADTH  0.12f

#define SUCKER_OPENNESS 0.5f /* of the smallest, relative to a grown rosette's */
#define STUB_SHARE      0.85f

static const struct {
    enum organ_kind kind;
    float thinning;   /* the power of a sprite's coarseness by which its leaves are fewer */
    float broadening; /* and broader */
} HABITS[] = {
    [LEAF_FROND] = {ORGAN_FROND, .thinning = 0.42f, .broadening = 0.1f},
    [LEAF_FAN] = {ORGAN_FAN, .thinning = 0.5f, .broadening = 0.15f},
    [LEAF_BLADE] = {ORGAN_BLADE, .thinning = 0.6f, .broadening = 0.22f},
    [LEAF_TUFT] = {ORGAN_CLUMP, .broadening = 0.2f},
    [LEAF_KNOB] = {ORGAN_PAD, .broadening = 0.2f},
};

struct rosette {
    struct plant *plant;
    struct rosette_rules rules; /* suited to this rosette and the sprite's size */
    const struct node *tip;
    struct random random;
    leaf_aimer *aim;
    float near;
    int group;
};

static bool has_tiny_fans(const struct plant *plant)
{
    const struct rosette_rules *rules = &plant->form->growth.rosette;
    return rules->leaf == LEAF_FAN &&
           rules->length * rules->breadth < plant_pixels(plant, FAN_RADIUS_LEAST);
}

/* A fan that is too small for lobes becomes one pointed leaf of a star, stalk and all. */
static void make_star(struct rosette_rules *rules, const struct plant *plant)
{
    float length = rules->length * (1.15f + rules->breadth);
    rules->leaf = LEAF_FROND;
    rules->length = greater(length, plant_pixels(plant, STAR_RADIUS_LEAST));
    rules->breadth = STAR_BREADTH;
    rules->count *= STAR_FULLNESS;
    rules->spread *= STAR_FULLNESS;
    rules->sweep = rules->stalk = 0;
}

static void make_icon(struct rosette_rules *rules, const struct plant *plant)
{
    if (has_tiny_fans(plant))
        make_star(rules, plant);
    if (rules->leaf == LEAF_BLADE)
        rules->length = greater(rules->length, plant_pixels(plant, BLADE_LENGTH_LEAST));
    if (rules->leaf == LEAF_FROND)
        rules->breadth =
            greater(rules->breadth, plant_pixels(plant, FROND_RADIUS_LEAST) / rules->length);
    rules->count = lesser(rules->count, ICON_COUNT_MOST);
    rules->arch *= 0.8f;
    rules->sag *= 0.7f;
    rules->thatch *= 0.85f;
    rules->folded = rules->dead = 0;
}

static struct rosette_rules suited_rules(const struct plant *plant, float scale)
{
    struct rosette_rules rules = plant->form->growth.rosette;
    if (plant->size < ICON_SIZE || has_tiny_fans(plant))
        make_icon(&rules, plant);
    float coarseness = greater(FULL_DETAIL_SIZE / (float)plant->size, 1);
    rules.length *= scale;
    float openness = mix(SUCKER_OPENNESS, 1, progress(scale, 0.4f, 0.8f));
    rules.spread *= openness;
    rules.arch *= openness;
    rules.count *= lesser(scale, 1) * power(coarseness, -HABITS[rules.leaf].thinning);
    rules.breadth *= power(coarseness, HABITS[rules.leaf].broadening);
    return rules;
}

static struct organ make_leaf(struct rosette *rosette, struct bearing bearing)
{
    const struct rosette_rules *rules = &rosette->rules;
    float radius = rules->length * rules->breadth;
    struct organ leaf = {
        .kind = HABITS[rules->leaf].kind,
        .id = part_id(rosette->tip->id, rosette->plant->organ_count),
        .at = rosette->tip->at,
        .radius = radius,
        .rise = radius * rosette->plant->form->clumps.squash,
        .wedge = rules->wedge,
        .stalk = rules->stalk,
        .sweep = rules->sweep,
        .sag = rules->sag,
    };
    rosette->aim(&leaf, rules, bearing, &rosette->random);
    leaf.tone += rosette->near;
    leaf.behind = leaf.behind || rosette->near < 0;
    leaf.tip.y = greater(leaf.tip.y, 0);
    return leaf;
}

/* Short blades move as one tuft. */
static void add_leaf(struct rosette *rosette, struct organ leaf)
{
    bool is_tufted = leaf.kind == ORGAN_BLADE && !rosette_has_swords(&rosette->rules);
    leaf.group = is_tufted ? rosette->group : rosette->group++;
    plant_bear(rosette->plant, leaf);
}

/* Twigs fill a bare tuft, so on a short stem it must stop at the ground. */
static void add_tuft(struct rosette *rosette)
{
    struct organ tuft = make_leaf(rosette, (struct bearing){0});
    tuft.rise = lesser(tuft.rise, tuft.at.y);
    add_leaf(rosette, tuft);
}

static void add_dead_leaves(struct rosette *rosette)
{
    int count = floor_int(rosette->rules.dead + random_unit(&rosette->random));
    float side = random_sign(&rosette->random);
    for (int i = 0; i < count; i++) {
        float degrees = random_between(&rosette->random, 125, 160);
        struct bearing bearing = {side * degrees / rosette->rules.spread, -0.1f};
        struct organ leaf = make_leaf(rosette, bearing);
        leaf.dry = true;
        leaf.radius *= 0.65f;
        leaf.tone += 0.6f;
        add_leaf(rosette, leaf);
        side = -side;
    }
}

static void add_living_leaves(struct rosette *rosette)
{
    const struct rosette_rules *rules = &rosette->rules;
    int count = floor_int(rules->count + random_unit(&rosette->random));
    count = clamp_int(count, LEAVES_LEAST, LEAVES_MAX);
    bool is_flat = rules->leaf == LEAF_FROND || rosette->plant->size < ICON_SIZE ||
                   (rosette_has_swords(rules) && count < RINGED_LEAST);

    struct bearing bearings[LEAVES_MAX] = {0};
    if (is_flat)
        bearings_in_ranks(bearings, count, &rosette->random);
    else if (rosette_has_swords(rules))
        bearings_in_rings(bearings, count, &rosette->random);
    else
        bearings_in_spiral(bearings, count, &rosette->random);
    rosette->aim = is_flat ? aim_flat : aim_round;
    for (int i = 0; i < count; i++)
        add_leaf(rosette, make_leaf(rosette, bearings[i]));
}

void rosette_bear(struct plant *plant, int node, float scale, float near)
{
    struct rosette rosette = {
        .plant = plant,
        .rules = suited_rules(plant, scale),
        .tip = &plant->nodes[node],
        .random = plant_random(plant, FOR_WHORL, plant->nodes[node].id),
        .aim = aim_flat,
        .near = near,
        .group = plant_new_group(plant),
    };
    if (rosette.rules.leaf == LEAF_KNOB) {
        knobs_bear(plant, node, &rosette.rules, &rosette.random);
    } else if (rosette.rules.leaf == LEAF_TUFT) {
        add_tuft(&rosette);
    } else {
        thatch_hang(plant, rosette.tip, rosette.rules.thatch, &rosette.random);
        rosette.group = plant_new_group(plant);
        add_dead_leaves(&rosette);
        add_living_leaves(&rosette);
    }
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
