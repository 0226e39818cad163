#include "core/life/axes.h"

struct axis *axes_find(const struct plant *plant)
{
    size_t count = (size_t)plant->node_count;
    struct axis *axes = arena_take_zeroed(plant->arena, count, sizeof *axes);
    int *heirs = arena_take_zeroed(plant->arena, count, sizeof *heirs);
    if (!axes || !heirs)
        return NULL;

    for (int i = plant->node_count - 1; i > 0; i--) {
        const struct node *node = &plant->nodes[i];
        axes[i].end = heirs[i] ? axes[heirs[i]].end : node->path;
        int *heir = &heirs[node->parent];
        if (node->wood == WOOD_LIMB && (!*heir || node->radius >= plant->nodes[*heir].radius))
            *heir = i;
    }
    for (int i = 1; i < plant->node_count; i++) {
        const struct node *node = &plant->nodes[i];
        const struct axis *before = &axes[node->parent];
        bool carries_on = heirs[node->parent] == i;
        axes[i].order = before->order + !carries_on;
        axes[i].id = carries_on ? before->id : node->id;
        axes[i].start = carries_on ? before->start : plant->nodes[node->parent].path;
    }
    return axes;
}

bool axes_cut(struct plant *plant, const struct axis *axes, const bool *kept, enum wood_end end)
{
    for (int i = 1; i < plant->node_count; i++) {
        int parent = plant->nodes[i].parent;
        if (!kept[i] && axes[i].id == axes[parent].id)
            plant->nodes[parent].end = (uint8_t)end;
    }
    return plant_prune(plant, kept);
}
