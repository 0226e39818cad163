/*
 * Crown-first growth: compose the clumps, then send a limb to each. The farthest go first and
 * become the main limbs; nearer clumps are served by branches off them.
 */
#include "core/grow/clumps.h"
#include "core/grow/methods.h"
#include "core/grow/stem.h"

/* The extra cost of leaving from a fork, so that limbs do not all spring from one point. */
#define CROWDING_COST 0.022f

/* How far a limb runs on past its clump's heart, in the clump's radii. */
#define OVERSHOOT 0.55f

static int best_parent(const struct plant *plant, vec3 target)
{
    float thrift = cosine(plant->form->limbs.angle * DEGREE);
    float lowest = plant->form->trunk.fork - LIMB_STEP / 2;
    int best = plant->node_count - 1;
    float least = INFINITY;
    for (int i = 0; i < plant->node_count; i++) {
        const struct node *node = &plant->nodes[i];
        float cost = stem_cost(node, target, thrift);
        if (node->children > 1)
            cost += CROWDING_COST * (float)(node->children - 1);
        if (node->path >= lowest && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static int farthest_unserved(const struct plant *plant, const bool *served, vec3 fork)
{
    int farthest = 0;
    float most = -1;
    for (int i = 0; i < plant->organ_count; i++) {
        float distance = screen_distance(plant->organs[i].at, fork);
        if (!served[i] && distance > most) {
            most = distance;
            farthest = i;
        }
    }
    return farthest;
}

static void serve(struct plant *plant, const struct organ *clump)
{
    const struct form *form = plant->form;
    int parent = best_parent(plant, clump->at);
    vec3 way = vec_unit(vec_flat(vec_sub(clump->at, plant->nodes[parent].at)));
    vec3 end = {
        clump->at.x + way.x * clump->radius * OVERSHOOT,
        clump->at.y + way.y * clump->rise * OVERSHOOT,
        clump->at.z * VIEW_TILT,
    };
    struct stem_style style = {WOOD_LIMB, LIMB_STEP, form->limbs.rise, form->limbs.gnarl};
    stem_grow(plant, parent, end, &style);
}

bool grow_crown_first(struct plant *plant, const struct envelope *envelope)
{
    const struct form *form = plant->form;
    clumps_compose(plant, envelope);
    stem_raise_trunk(plant, envelope, mix(form->trunk.fork, 0.9f, form->trunk.leader));

    bool served[ORGANS_MAX] = {false};
    vec3 fork = {0, form->trunk.fork, 0};
    for (int i = 0; i < plant->organ_count; i++) {
        int next = farthest_unserved(plant, served, fork);
        served[next] = true;
        if (!plant->organs[next].behind)
            serve(plant, &plant->organs[next]);
    }
    return true;
}
