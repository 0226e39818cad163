#include "core/life/dieback.h"

#include "core/grow/girth.h"

/* Clumps may die where they stand at least this far out, in a crown of radius 1. */
#define EXPOSED 0.6f

static bool is_exposed(const struct plant *plant, const struct organ *organ)
{
    const struct form *form = plant->form;
    float across = organ->at.x / (form->crown.width / 2);
    float up = 2 * progress(organ->at.y, form->crown.base, 1) - 1;

    /* The highest clump always lives, so the tree keeps its height. */
    return up > 0 && square(across) + square(up) > square(EXPOSED) &&
           organ_bounds(organ).top < 0.99f;
}

static void mark_wood_in(struct plant *plant, const struct organ *clump, float reach, bool dead)
{
    for (int i = 1; i < plant->node_count; i++) {
        struct node *node = &plant->nodes[i];
        if (node->wood == WOOD_LIMB && screen_distance(node->at, clump->at) < clump->radius * reach)
            node->dead = dead;
    }
}

void dieback_apply(struct plant *plant)
{
    float share = plant->form->crown.dieback;
    if (share == 0)
        return;

    int kept = 0;
    for (int i = 0; i < plant->organ_count; i++) {
        const struct organ *organ = &plant->organs[i];
        if (is_exposed(plant, organ) && random_lot(plant->seed, FOR_DECAY, organ->id) < share)
            mark_wood_in(plant, organ, 1.3f, true);
        else
            plant->organs[kept++] = *organ;
    }
    plant->organ_count = kept;

    /* Wood lives if it is among leaves, or feeds any that is. */
    for (int i = 0; i < kept; i++)
        mark_wood_in(plant, &plant->organs[i], 0.6f, false);
    for (int i = plant->node_count - 1; i > 0; i--) {
        struct node *node = &plant->nodes[i];
        if (!node->dead)
            plant->nodes[node->parent].dead = false;
        else if (node->children > 0)
            node->radius = greater(node->radius, DEAD_RADIUS);
    }
}
