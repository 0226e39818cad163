#include "core/life/dieback.h"

#include "core/grow/girth.h"

#define LOWEST_SHARE 0.5f /* of the crown's height */

static void kill_wood_in(struct plant *plant, const struct organ *clump)
{
    for (int i = 1; i < plant->node_count; i++) {
        struct node *node = &plant->nodes[i];
        if (screen_distance(node->at, clump->at) > clump->radius || node->wood != WOOD_LIMB)
            continue;
        node->dead = true;
        node->radius = greater(node->radius, node->children ? DEAD_RADIUS : 0);
    }
}

/* The highest clump always lives, so the tree keeps its height. */
void dieback_apply(struct plant *plant)
{
    const struct form *form = plant->form;
    if (form->crown.dieback == 0)
        return;

    int kept = 0;
    for (int i = 0; i < plant->organ_count; i++) {
        const struct organ *organ = &plant->organs[i];
        bool exposed = progress(organ->at.y, form->crown.base, 1) > LOWEST_SHARE &&
                       organ_bounds(organ).top < 0.99f;
        if (exposed && random_lot(plant->seed, FOR_DECAY, organ->id) < form->crown.dieback)
            kill_wood_in(plant, organ);
        else
            plant->organs[kept++] = *organ;
    }
    plant->organ_count = kept;
}
