#include "core/paint/layer.h"

#define BORDER 2

bool layer_create(struct layer *out, struct box room, struct arena *arena)
{
    int width = room.right - room.left + 2 * BORDER;
    int stride = (width + LANE_COUNT - 1) / LANE_COUNT * LANE_COUNT;
    int left = room.left - BORDER;
    *out = (struct layer){.box = {left, room.top - 1, left + stride, room.bottom + 1}};

    size_t guard = (size_t)stride + 2 * LANE_COUNT;
    int8_t *memory = arena_take_zeroed(arena, (size_t)layer_cell_count(out) + 2 * guard, 1);
    out->cells = memory ? memory + guard : NULL;
    return memory != NULL;
}
