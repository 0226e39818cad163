#include "core/paint/footprint.h"

/* Of a fallen tree, only wood this much as thick as its butt is in the way. */
#define STOUT_SHARE 0.4f

coppice_box footprint_of(const struct plant *plant)
{
    const struct node *foot = &plant->nodes[0];
    if (foot->children == 0 || foot->radius == 0)
        return (coppice_box){0};

    struct bounds ground = bounds_around((vec3){0}, foot->radius, foot->radius * VIEW_TILT);
    for (int i = 0; plant_is_fallen(plant) && i < plant->node_count; i++) {
        const struct node *node = &plant->nodes[i];
        if (node->radius >= foot->radius * STOUT_SHARE)
            bounds_include(&ground, bounds_around((vec3){node->at.x, 0, 0}, 0, foot->radius));
    }

    struct easel easel = easel_for(plant);
    return box_published(box_within(easel_box(&easel, ground, 0), easel.room));
}
