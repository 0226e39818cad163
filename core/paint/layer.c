#include "core/paint/layer.h"

#define BORDER 2

bool layer_create(struct layer *out, struct box room, struct arena *arena)
{
    *out = (struct layer){0};
    return layer_renew(out, room, arena);
}

bool layer_renew(struct layer *layer, struct box room, struct arena *arena)
{
    int width = room.right - room.left + 2 * BORDER;
    int stride = (width + LANE_COUNT - 1) / LANE_COUNT * LANE_COUNT;
    int left = room.left - BORDER;
    layer->box = (struct box){left, room.top - 1, left + stride, room.bottom + 1};
    layer->room = room;

    size_t guard = (size_t)stride + 2 * LANE_COUNT;
    int8_t *memory = arena_take_zeroed(arena, (size_t)layer_cell_count(layer) + 2 * guard, 1);
    layer->cells = memory ? memory + guard : NULL;
    return memory != NULL;
}

static bool row_has_paint(const struct layer *layer, int y)
{
    lanes any = {0};
    for (int x = layer->box.left; x < layer->box.right; x += LANE_COUNT)
        any |= lanes_load(layer_at(layer, x, y));
    return lanes_any(any);
}

struct box layer_paint_box(const struct layer *layer)
{
    int top = layer->box.top;
    int bottom = layer->box.bottom;
    while (top < bottom && !row_has_paint(layer, top))
        top++;
    while (top < bottom && !row_has_paint(layer, bottom - 1))
        bottom--;

    struct box paint = BOX_NONE;
    for (int x = layer->box.left; x < layer->box.right; x += LANE_COUNT) {
        lanes any = {0};
        for (int y = top; y < bottom; y++)
            any |= lanes_load(layer_at(layer, x, y));
        for (unsigned columns = lanes_bits(any != 0); columns;)
            box_include(&paint, x + lanes_take(&columns), top);
    }
    if (top < bottom)
        paint.bottom = bottom;
    return paint;
}

void layer_crop_rows(struct layer *layer, struct box paint)
{
    struct box kept = box_within(paint, layer->room);
    layer->cells = layer_at(layer, layer->box.left, kept.top - 1);
    layer->box.top = kept.top - 1;
    layer->box.bottom = kept.bottom + 1;
    layer->room.top = kept.top;
    layer->room.bottom = kept.bottom;
}
