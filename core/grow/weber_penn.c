#include "core/grow/weber_penn.h"

#include "core/grow/course.h"
#include "core/grow/methods.h"
#include "core/grow/placement.h"
#include "core/grow/shape.h"
#include "core/grow/skeleton.h"
#include "core/grow/stem.h"

#define STEMS_MAX      400
#define SHORTEST_STEM  0.02f
#define LENGTH_TO_TIP  0.6f /* children shorten by this much of their distance along the parent */
#define PRUNING_STEP   0.9f
#define PRUNING_LIMIT  0.15f
#define FLOWER_STALK   0.25f /* in segments */
#define RELAY_SWERVE   0.018f
#define RELAY_OPENING  0.6f /* a tip that turns aside starts at this share of the down angle */
#define UMBRELLA_DEPTH 0.06f

struct stem {
    int from;
    int level;
    uint32_t id;
    struct outset outset;
    float length;
    float vigour; /* see struct bearer */
    float litter; /* its share of the children, which clones divide among them */
};

/* Stems wait in a queue, so the trunk comes first and the cap falls on the finest. */
struct tree {
    struct plant *plant;
    const struct envelope *envelope;
    const struct weber_penn *rules;
    struct blueprint plan;
    struct pilot pilots[LEVELS_MAX];
    float bole_height;
    struct stem *queue;
    int queued;
};

/* A stem as it is being laid down. */
struct walk {
    struct stem stem;
    struct random random;
    int node;
    float share;     /* of its length that is behind it */
    vec3 at;         /* where it would be, but for swerves */
    float fertility; /* Lmax in the paper: its children's length over its own */
    float due;       /* how nearly it has earned its next child */
};

static void enqueue(struct tree *tree, struct stem stem)
{
    if (tree->queued < STEMS_MAX && stem.length >= SHORTEST_STEM)
        tree->queue[tree->queued++] = stem;
}

static bool is_contained(const struct tree *tree, vec3 point)
{
    const struct pruning *prune = &tree->rules->prune;
    if (prune->container == CONTAINER_CROWN)
        return skeleton_has_room(tree->envelope, point);
    float depth = (1 - point.y) / (1 - tree->bole_height);
    float radius = prune->width * shape_ratio(SHAPE_ENVELOPE, depth, prune);
    return square(point.x) + square(point.z) < square(radius);
}

static bool fits(const struct tree *tree, const struct stem *stem, const struct course *course,
                 float length)
{
    vec3 at = tree->plant->nodes[stem->from].at;
    for (int i = stem->outset.segment; i < course->segments; i++) {
        at = vec_step(at, course->legs[i].turtle.heading, length / (float)course->segments);
        if (!is_contained(tree, at))
            return false;
    }
    return true;
}

static float pruned_length(const struct tree *tree, const struct stem *stem,
                           const struct course *course)
{
    if (tree->rules->prune.ratio == 0)
        return stem->length;
    float fitted = stem->length;
    while (fitted > stem->length * PRUNING_LIMIT && !fits(tree, stem, course, fitted))
        fitted *= PRUNING_STEP;
    return mix(stem->length, fitted, tree->rules->prune.ratio);
}

/* Under an umbrella every stem that is long enough ends in one band at the top. */
static float length_under_umbrella(const struct tree *tree, const struct stem *stem,
                                   const struct course *course, struct random *random)
{
    float rise = 0;
    for (int i = stem->outset.segment; i < course->segments; i++)
        rise += course->legs[i].turtle.heading.y * stem->length / (float)course->segments;
    float top = 1 - random_between(random, 0, UMBRELLA_DEPTH);
    float room = greater(top - tree->plant->nodes[stem->from].at.y, SHORTEST_STEM);
    return rise > room ? stem->length * room / rise : stem->length;
}

static void advance(struct tree *tree, struct walk *walk, vec3 heading, float share)
{
    if (share <= walk->share)
        return;
    walk->at = vec_step(walk->at, heading, (share - walk->share) * walk->stem.length);
    walk->share = share;
    walk->node = plant_extend(tree->plant, walk->node, walk->at, WOOD_LIMB);
}

static void bear(struct tree *tree, struct walk *walk, struct turtle turtle, struct site site,
                 int index)
{
    const struct stem *parent = &walk->stem;
    const struct bud_rules *buds = &tree->plan.levels[parent->level + 1].buds;
    struct stem child = {
        .from = walk->node,
        .level = parent->level + 1,
        .id = part_id(parent->id, index),
        .outset.tendency = 1,
        .litter = 1,
    };
    if (parent->level == 0) {
        child.vigour =
            shape_ratio((enum shape)tree->rules->shape, 1 - site.share, &tree->rules->prune);
        child.length = (tree->bole_height + parent->length) * walk->fertility * child.vigour;
        child.vigour = mix(0.2f, 1, child.vigour);
    } else {
        child.length = walk->fertility * parent->length * (1 - LENGTH_TO_TIP * site.share);
        child.vigour = 1 - site.share / 2;
    }

    float lot = random_spread(&walk->random, 1);
    float down = shape_down_angle(buds, 1 - site.share, lot) * DEGREE;
    bool relays = tree->plan.successions[parent->level] == SUCCESSION_RELAY;
    child.outset.turtle = course_branch_off(
        turtle, site.azimuth, relays ? down * RELAY_OPENING : down, tree->rules->flatten);

    /* In a relay the axis leans after the tip that leaves it, and the next unit leans back. */
    if (relays && walk->node != parent->from) {
        vec3 aside = vec_sub(child.outset.turtle.heading, turtle.heading);
        tree->plant->nodes[walk->node].at =
            vec_step(walk->at, vec_unit(aside), RELAY_SWERVE * parent->length);
    }
    enqueue(tree, child);
}

static void part_clones(struct tree *tree, struct walk *walk, const struct leg *leg, vec3 heading)
{
    struct stem *stem = &walk->stem;
    if (tree->plan.successions[stem->level] == SUCCESSION_FLOWERING) {
        float stalk = FLOWER_STALK * stem->length / tree->pilots[stem->level].rules->segments;
        plant_extend(tree->plant, walk->node, vec_step(walk->at, heading, stalk), WOOD_LIMB);
    }

    stem->litter /= (float)(leg->clone_count + 1);
    for (int i = 0; i < leg->clone_count; i++) {
        struct stem clone = *stem;
        clone.from = walk->node;
        clone.outset = leg->clones[i];
        clone.id = part_id(stem->id, SITES_MAX + clone.outset.segment * CLONES_MAX + i);
        enqueue(tree, clone);
    }
}

/* Sites are dealt out in turn, so that the clones of a stem share its children. */
static bool takes_site(struct walk *walk)
{
    walk->due += walk->stem.litter;
    if (walk->due < 1)
        return false;
    walk->due -= 1;
    return true;
}

static int find_sites(struct site *sites, const struct tree *tree, struct walk *walk, int segments)
{
    if (walk->stem.level + 1 >= tree->plan.level_count)
        return 0;
    const struct level *next = &tree->plan.levels[walk->stem.level + 1];
    walk->fertility = next->stem.length + random_spread(&walk->random, next->stem.length_spread);
    walk->due = random_unit(&walk->random);
    struct bearer bearer = {walk->stem.length, walk->stem.vigour, segments};
    return placement_find(sites, &next->buds, &bearer, &walk->random);
}

static void follow(struct tree *tree, struct walk *walk, const struct course *course)
{
    struct site sites[SITES_MAX];
    int count = find_sites(sites, tree, walk, course->segments);
    int next = 0;
    while (next < count && sites[next].share < walk->share)
        next++;

    vec3 heading = walk->stem.outset.turtle.heading;
    for (int i = walk->stem.outset.segment; i < course->segments; i++) {
        const struct leg *leg = &course->legs[i];
        if (leg->clone_count > 0)
            part_clones(tree, walk, leg, heading);

        heading = leg->turtle.heading;
        float end = (float)(i + 1) / (float)course->segments;
        for (; next < count && sites[next].share <= end; next++) {
            if (!takes_site(walk))
                continue;
            advance(tree, walk, heading, sites[next].share);
            bear(tree, walk, leg->turtle, sites[next], next);
        }
        advance(tree, walk, heading, end);
    }
}

static void grow_stem(struct tree *tree, struct stem stem, int base_splits)
{
    struct random random = plant_random(tree->plant, FOR_LIMB, stem.id);
    struct course course;
    course_plot(&course, &tree->pilots[stem.level], stem.outset, base_splits, &random);
    if (tree->rules->shape == SHAPE_UMBRELLA)
        stem.length = length_under_umbrella(tree, &stem, &course, &random);
    stem.length = pruned_length(tree, &stem, &course);

    struct walk walk = {
        .stem = stem,
        .random = random,
        .node = stem.from,
        .share = (float)stem.outset.segment / (float)course.segments,
        .at = tree->plant->nodes[stem.from].at,
    };
    follow(tree, &walk, &course);
}

int weber_penn_branch(struct plant *plant, const struct envelope *envelope)
{
    const struct weber_penn *rules = &plant->form->growth.weber_penn;
    struct tree tree = {plant, envelope, rules, .plan = architecture_blueprint(rules)};
    tree.queue = arena_take(plant->arena, STEMS_MAX, sizeof *tree.queue);
    if (!tree.queue)
        return NO_NODE;

    /* A sapling has yet to grow its finest level, and to lose its leader. */
    if (plant->age == COPPICE_SAPLING && tree.plan.level_count > 2)
        tree.plan.level_count--;
    if (plant->age == COPPICE_SAPLING && !tree.plan.from_ground)
        tree.plan.base_splits = 0;
    for (int level = 0; level < LEVELS_MAX; level++) {
        tree.pilots[level] = (struct pilot){
            .rules = &tree.plan.levels[level].stem,
            .succession = tree.plan.successions[level],
            .attraction_up = level >= 2 ? rules->attraction_up : 0,
            .flatten = rules->flatten,
        };
    }

    int bole =
        tree.plan.from_ground ? 0 : stem_raise_trunk(plant, envelope, plant->form->trunk.fork);
    tree.bole_height = plant->nodes[bole].at.y;
    struct random random = plant_random(plant, FOR_TRUNK, 1);
    float length = rules->trunk.length + random_spread(&random, rules->trunk.length_spread);
    struct stem trunk = {
        .from = bole,
        .outset = {.turtle = TURTLE_UPRIGHT, .tendency = 1},
        .length = greater(length * (1 - tree.bole_height), SHORTEST_STEM),
        .vigour = 1,
        .litter = 1,
    };
    grow_stem(&tree, trunk, tree.plan.base_splits);
    for (int i = 0; i < tree.queued; i++)
        grow_stem(&tree, tree.queue[i], 0);
    return bole;
}

bool grow_weber_penn(struct plant *plant, const struct envelope *envelope)
{
    int bole = weber_penn_branch(plant, envelope);
    return bole != NO_NODE && skeleton_clothe(plant, envelope, bole);
}
