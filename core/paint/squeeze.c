#include "core/paint/squeeze.h"

/* For each pixel of excess, this many inside the room give way. */
#define BAND_PER_EXCESS 3

/* Of rows or of columns. `end` lies just outside. */
struct span {
    int start;
    int end;
};

/* How far in from the room's edge a line comes to lie. Lines outside have a negative `inset`. */
static int squeezed_inset(int inset, int excess, int room)
{
    int band = lesser_int(BAND_PER_EXCESS * excess, (room + 1) / 2);
    if (excess <= 0 || inset >= band)
        return inset;

    /* Counted from within, so that the outermost line is the last to be merged. */
    int outward = band - 1 - inset;
    return band - 1 - outward * band / (band + excess);
}

static int squeezed(int line, struct span paint, struct span room)
{
    int length = room.end - room.start;
    int last = room.end - 1;
    line = room.start + squeezed_inset(line - room.start, room.start - paint.start, length);
    return last - squeezed_inset(last - line, paint.end - room.end, length);
}

static int squeezed_column(int x, struct box paint, struct box room)
{
    return squeezed(x, (struct span){paint.left, paint.right},
                    (struct span){room.left, room.right});
}

static int squeezed_row(int y, struct box paint, struct box room)
{
    return squeezed(y, (struct span){paint.top, paint.bottom},
                    (struct span){room.top, room.bottom});
}

static void move_paint(struct layer *to, const struct layer *from, struct box paint,
                       struct box room)
{
    bool fits_across = paint.left >= room.left && paint.right <= room.right;
    for (int y = paint.top; y < paint.bottom; y++) {
        int row = squeezed_row(y, paint, room);
        bool is_merged = y > paint.top && row == squeezed_row(y - 1, paint, room);
        if (fits_across && !is_merged) {
            memcpy(layer_at(to, paint.left, row), layer_at(from, paint.left, y),
                   (size_t)(paint.right - paint.left));
            continue;
        }
        for (int x = paint.left; x < paint.right; x++) {
            int8_t cell = *layer_at(from, x, y);
            if (cell != CELL_EMPTY)
                *layer_at(to, squeezed_column(x, paint, room), row) = cell;
        }
    }
}

bool squeeze_into(struct layer *layer, struct box room, int outline, struct arena *arena)
{
    if (box_contains(room, layer->room))
        return true;

    struct layer whole = *layer;
    struct box paint = layer_paint_box(&whole);
    struct box allowed = box_grown(room, outline);
    struct box needed = whole.room;
    if (paint.left < paint.right) {
        box_include(&needed, squeezed_column(paint.left, paint, allowed),
                    squeezed_row(paint.top, paint, allowed));
        box_include(&needed, squeezed_column(paint.right - 1, paint, allowed),
                    squeezed_row(paint.bottom - 1, paint, allowed));
    }
    if (!layer_renew(layer, box_within(needed, room), arena))
        return false;
    move_paint(layer, &whole, paint, allowed);
    return true;
}
