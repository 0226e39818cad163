#include "core/style/slope.h"

coppice_canvas slope_canvas(coppice_canvas level)
{
    level.height += slope_drop(level.width, 0);
    level.anchor_y += slope_drop(level.width, level.anchor_x);
    return level;
}

coppice_box slope_box(coppice_box level, int canvas_width)
{
    if (level.width == 0)
        return level;
    int least = slope_drop(canvas_width, level.x + level.width - 1);
    level.y += least;
    level.height += slope_drop(canvas_width, level.x) - least;
    return level;
}

static bool slope_layer(struct layer *layer, int canvas_width, struct arena *arena)
{
    struct layer level = *layer;
    struct box room = level.box;
    room.top += slope_drop(canvas_width, room.right - 1);
    room.bottom += slope_drop(canvas_width, room.left);

    if (!layer_renew(layer, room, arena))
        return false;
    layer->pivot_y += slope_drop(canvas_width, layer->pivot_x);
    for (int y = level.box.top; y < level.box.bottom; y++) {
        for (int x = room.left; x < room.right; x++)
            *layer_at(layer, x, y + slope_drop(canvas_width, x)) = *layer_at(&level, x, y);
    }
    return true;
}

bool slope_painting(struct painting *painting, struct arena *arena)
{
    for (int i = 0; i < painting->count; i++) {
        if (!slope_layer(&painting->layers[i], painting->canvas.width, arena))
            return false;
    }
    painting->canvas = slope_canvas(painting->canvas);
    return true;
}
