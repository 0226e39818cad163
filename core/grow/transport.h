/*
 * Transport-oriented growth (McDonald, 2020): a ration of feed enters a binary tree each season
 * and is shared out at every fork. A plant at one age is the start of the same plant at the next.
 */
#ifndef CORE_GROW_TRANSPORT_H
#define CORE_GROW_TRANSPORT_H

#include "core/grow/plant.h"

#define SHOOTS_MAX 255

struct shoot {
    vec3 start;
    vec3 heading;
    float length;
    float feed;      /* its ration each season */
    float extension; /* what that adds to its length, while it is a tip */
    float ripe;      /* the length at which it forks */
    uint32_t id;
    int depth;
    int parent;
    bool has_forked;
};

/* Returns the number of shoots. The two of a fork are adjacent, the better fed first. */
int transport_feed(struct shoot out[SHOOTS_MAX], const struct plant *plant, int seasons);

#endif
