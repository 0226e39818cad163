/* Parts stand on shelves, tallest first, in an image that is roughly square, and never too wide. */
#include "core/base/maths.h"
#include "core/coppice.h"

/* Keeps a texture filter from bleeding one part into the next. */
#define GAP 1

static int shelf_width(const coppice_rig *rig)
{
    float area = 0;
    int widest = 0;
    for (int i = 0; i < rig->count; i++) {
        coppice_box place = rig->parts[i].place;
        area += (float)(place.width + GAP) * (float)(place.height + GAP);
        widest = greater_int(widest, place.width);
    }
    int square_side = greater_int(ceil_int(sqrtf(area)), widest);
    return lesser_int(square_side, COPPICE_RIG_SPAN * rig->canvas.width);
}

void coppice_rig_pack(coppice_rig *rig)
{
    int width = shelf_width(rig);
    int x = 0;
    int y = 0;

    /* A PNG cannot be empty. */
    rig->width = 1;
    rig->height = 1;

    /* A pass for each height leaves the parts in their order of drawing. */
    for (int height = rig->canvas.height; height > 0; height--) {
        for (int i = 0; i < rig->count; i++) {
            coppice_rig_part *part = &rig->parts[i];
            if (part->place.height != height)
                continue;
            if (x + part->place.width > width) {
                x = 0;
                y = rig->height + GAP;
            }
            part->image_x = x;
            part->image_y = y;
            rig->width = greater_int(rig->width, x + part->place.width);
            rig->height = greater_int(rig->height, y + height);
            x += part->place.width + GAP;
        }
    }
}
