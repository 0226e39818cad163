/* Lengths of wood, for the growth methods that know where each must end. */
#ifndef CORE_GROW_STEM_H
#define CORE_GROW_STEM_H

#include "core/grow/envelope.h"

/* The length of a limb's segments. It ignores the sprite's size, so all sizes share their wood. */
#define LIMB_STEP 0.035f

struct stem_style {
    enum wood wood;
    float step;
    float rise;  /* curves up toward its end, or arches over if negative */
    float gnarl; /* zigzags */
};

/* Grows the trunk from the foot to this height, and returns its top. */
int stem_raise_trunk(struct plant *plant, const struct envelope *envelope, float height);

/* The same, as far beyond the fork as the species' leader runs. */
int stem_raise_leader(struct plant *plant, const struct envelope *envelope);

/* The lowest node that may bear a limb, on a trunk that ends at `top`. */
int stem_find_fork(const struct plant *plant, int top);

/* The point that lies `depth` back along the wood from a node. */
vec3 stem_point_under(const struct plant *plant, const struct node *node, float depth);

/* Sends a limb into a clump, from the wood that feeds it most cheaply. */
void stem_serve(struct plant *plant, const struct organ *clump);

/* Grows a stem that leaves `parent` smoothly and ends at `end`. Returns its last node. */
int stem_grow(struct plant *plant, int parent, vec3 end, const struct stem_style *style);

/* The same along a given quadratic curve. */
int stem_follow(struct plant *plant, int parent, vec3 bend, vec3 end,
                const struct stem_style *style);

/*
 * The cost of reaching `target` by a new stem from `node`. Along a straight parent it is least
 * where the two would meet at the angle whose cosine is `thrift`.
 */
static inline float stem_cost(const struct node *node, vec3 target, float thrift)
{
    return screen_distance(node->at, target) + thrift * node->path;
}

#endif
