#include "core/grow/colonization.h"

#include "core/grow/clumps.h"
#include "core/grow/methods.h"
#include "core/grow/skeleton.h"
#include "core/grow/stem.h"

#define ROUNDS_MAX  200
#define STEM_STEPS  3
#define STEM_STRAY  0.25f /* in limbs.angle */
#define CANE_PIXELS 3.5f  /* from one to the next, at the least */

/* A node whose points pull it two ways would otherwise sprout the same shoot for ever. */
#define CHILDREN_MAX 3
#define SAME_SHOOT   0.3f /* in steps */

/* A point remembers its nearest node, so each round compares it with the new nodes alone. */
struct attractor {
    vec3 at;
    float distance_squared;
    int nearest;
};

struct bud {
    vec3 pull;
    int points;
    int last_child;
};

struct colony {
    struct plant *plant;
    const struct colonization *rules;
    vec3 fork;
    struct attractor *attractors;
    int count;
    struct bud *buds; /* by node */
    int known;        /* the nodes that the attractors have seen */
};

/* Shows the attractors the new nodes, and deletes those that have been reached. */
static void meet_new_nodes(struct colony *colony)
{
    const struct plant *plant = colony->plant;
    float kill = square(colony->rules->kill * colony->rules->step);
    int left = 0;
    for (int i = 0; i < colony->count; i++) {
        struct attractor attractor = colony->attractors[i];
        for (int node = colony->known; node < plant->node_count; node++) {
            vec3 offset = vec_sub(attractor.at, plant->nodes[node].at);
            float distance_squared = vec_dot(offset, offset);
            if (distance_squared < attractor.distance_squared) {
                attractor.distance_squared = distance_squared;
                attractor.nearest = node;
            }
        }
        if (attractor.distance_squared > kill)
            colony->attractors[left++] = attractor;
    }
    colony->count = left;
    for (; colony->known < plant->node_count; colony->known++)
        colony->buds[colony->known] = (struct bud){.last_child = NO_NODE};
}

/* False when no point is in range. */
static bool attract(struct colony *colony)
{
    float influence = square(colony->rules->influence * colony->rules->step);
    bool any = false;
    for (int i = 0; i < colony->count; i++) {
        const struct attractor *attractor = &colony->attractors[i];
        if (attractor->distance_squared > influence)
            continue;
        struct bud *bud = &colony->buds[attractor->nearest];
        vec3 offset = vec_sub(attractor->at, colony->plant->nodes[attractor->nearest].at);
        bud->pull = vec_step(bud->pull, offset, 1 / sqrtf(attractor->distance_squared));
        bud->points++;
        any = true;
    }
    return any;
}

static void sprout(struct colony *colony, int node)
{
    struct plant *plant = colony->plant;
    const struct colonization *rules = colony->rules;
    struct bud *bud = &colony->buds[node];
    vec3 way = vec_step(vec_unit(bud->pull), VEC_UP, rules->tropism);
    way = vec_step(way, plant_heading(plant, node), rules->stiffness);
    way = vec_step(way, vec_unit(vec_sub(plant->nodes[node].at, colony->fork)), rules->outward);
    vec3 to = vec_step(plant->nodes[node].at, vec_unit(way), rules->step);

    bool repeats = bud->last_child != NO_NODE &&
                   screen_distance(to, plant->nodes[bud->last_child].at) < SAME_SHOOT * rules->step;
    int child = bud->last_child;
    if (!repeats && plant->nodes[node].children < CHILDREN_MAX)
        child = plant_extend(plant, node, to, WOOD_LIMB);
    *bud = (struct bud){.last_child = child};
}

bool colonization_spread(struct plant *plant, int first, const vec3 *points, int count)
{
    struct colony colony = {
        .plant = plant,
        .rules = &plant->form->growth.colonization,
        .fork = plant->nodes[first].at,
        .count = count,
        .known = first,
    };
    colony.attractors = arena_take(plant->arena, (size_t)count, sizeof *colony.attractors);
    colony.buds = arena_take(plant->arena, (size_t)plant->node_limit, sizeof *colony.buds);
    if (!colony.attractors || !colony.buds)
        return false;
    for (int i = 0; i < count; i++)
        colony.attractors[i] = (struct attractor){points[i], INFINITY, first};

    bool has_begun = false;
    for (int round = 0; round < ROUNDS_MAX && colony.known < plant->node_count; round++) {
        meet_new_nodes(&colony);
        has_begun |= attract(&colony);

        /* Until a point comes into range, the trunk grows straight up. */
        int top = colony.known - 1;
        if (!has_begun && colony.count > 0 && plant->nodes[top].at.y < 1) {
            vec3 above = vec_step(plant->nodes[top].at, VEC_UP, colony.rules->step);
            plant_extend(plant, top, above, WOOD_LIMB);
        }
        for (int i = 0; i < colony.count; i++) {
            if (colony.buds[colony.attractors[i].nearest].points > 0)
                sprout(&colony, colony.attractors[i].nearest);
        }
    }
    return true;
}

void colonization_smooth(struct plant *plant, int first)
{
    float share = plant->form->growth.colonization.smoothing;
    for (int i = plant->node_count - 1; i >= first; i--) {
        struct node *node = &plant->nodes[i];
        node->at = vec_mix(node->at, plant->nodes[node->parent].at, share);
    }
    skeleton_measure(plant);
}

/* From -1 to 1. */
static float place_of(int stem, int stems)
{
    return 2 * (float)stem / (float)(stems - 1) - 1;
}

/* Starts one of several stems at `node`, leaning as its place among them requires. */
static void start_stem(struct plant *plant, int node, float place, struct random *random)
{
    float angle = (place + random_spread(random, STEM_STRAY)) * plant->form->limbs.angle * DEGREE;
    vec3 step =
        vec_scale((vec3){sine(angle), cosine(angle), 0}, plant->form->growth.colonization.step);
    for (int i = 0; i < STEM_STEPS; i++)
        node = plant_extend(plant, node, vec_add(plant->nodes[node].at, step), WOOD_LIMB);
}

/* A shrub's canes are joined under the ground. Returns the last of their feet. */
static int raise_canes(struct plant *plant)
{
    const struct colonization *rules = &plant->form->growth.colonization;
    int room = 1 + (int)(2 * rules->stool / plant_pixels(plant, CANE_PIXELS));
    int canes = clamp_int(room, 2, (int)rules->stems);
    int first = plant->node_count;
    for (int i = 0; i < canes; i++) {
        vec3 at = {rules->stool * place_of(i, canes), 0, 0};
        int foot = plant_extend(plant, 0, at, WOOD_LIMB);
        plant->nodes[foot].buried = true;
    }

    struct random random = plant_random(plant, FOR_TRUNK, 1);
    for (int i = 0; i < canes; i++)
        start_stem(plant, first + i, place_of(i, canes), &random);
    return first + canes - 1;
}

/* Left alone, a trunk does not fork until it is among the points. Returns its top. */
static int raise_parted_trunk(struct plant *plant, const struct envelope *envelope)
{
    int top = stem_raise_leader(plant, envelope);
    int stems = (int)plant->form->growth.colonization.stems;
    struct random random = plant_random(plant, FOR_TRUNK, 1);
    for (int i = 0; stems > 1 && i < stems; i++)
        start_stem(plant, top, place_of(i, stems), &random);
    return top;
}

bool grow_colonization(struct plant *plant, const struct envelope *envelope)
{
    int wanted = (int)plant->form->growth.colonization.points;
    int count;
    vec3 *points = clumps_compose_targets(&count, plant, envelope, wanted);
    if (!points)
        return false;

    const struct colonization *rules = &plant->form->growth.colonization;
    bool has_stool = rules->stool > 0 && rules->stems >= 2;
    int top = has_stool ? raise_canes(plant) : raise_parted_trunk(plant, envelope);
    if (!colonization_spread(plant, has_stool ? 0 : stem_find_fork(plant, top), points, count))
        return false;
    colonization_smooth(plant, top + 1);
    return skeleton_tidy(plant);
}
