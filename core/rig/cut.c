#include "core/rig/cut.h"

#include <stdlib.h>

static bool shows(const coppice_rig_part *part, int8_t cell)
{
    return cell != CELL_EMPTY && (cell >= CELL_RIM) == part->is_rim;
}

/* The cells of a layer that lie within `room`. */
static struct box cells_within(const struct layer *layer, coppice_box room)
{
    struct box wanted = {room.x, room.y, room.x + room.width, room.y + room.height};
    return box_overlap(layer->box, wanted);
}

/* Has no width if the part shows nothing. */
static coppice_box place_of(const coppice_rig_part *part, const struct painting *painting)
{
    coppice_box canvas = {0, 0, painting->canvas.width, painting->canvas.height};
    struct box used = BOX_NONE;
    for (int i = 0; i < part->layers; i++) {
        const struct layer *layer = &painting->layers[part->layer + i];
        struct box cells = cells_within(layer, canvas);
        for (int y = cells.top; y < cells.bottom; y++) {
            for (int x = cells.left; x < cells.right; x++) {
                if (shows(part, *layer_at(layer, x, y)))
                    box_include(&used, x, y);
            }
        }
    }
    return box_published(used);
}

static void add_part(coppice_rig *rig, const struct painting *painting, int first, int run,
                     bool is_rim)
{
    const struct layer *layer = &painting->layers[first];
    coppice_rig_part part = {
        .pivot_x = layer->pivot_x,
        .pivot_y = layer->pivot_y,
        .motion = (coppice_motion)layer->motion,
        .weight = layer->weight,
        .delay = layer->delay,
        .is_rim = is_rim,
        .layer = first,
        .layers = lesser_int(run, painting->count - first),
    };
    part.place = place_of(&part, painting);
    if (part.place.width > 0)
        rig->parts[rig->count++] = part;
}

/* Each `run` layers make one part and one rim. */
static void cut_runs(coppice_rig *rig, const struct painting *painting, int run)
{
    int runs = (painting->count + run - 1) / run;
    rig->count = 0;
    for (int i = runs - 1; i >= 0; i--)
        add_part(rig, painting, i * run, run, true);
    for (int i = 0; i < runs; i++)
        add_part(rig, painting, i * run, run, false);
    coppice_rig_pack(rig);
}

coppice_rig *rig_cut(const struct painting *painting)
{
    coppice_rig *rig = calloc(1, sizeof *rig + 2 * (size_t)painting->count * sizeof *rig->parts);
    if (!rig)
        return NULL;
    rig->canvas = painting->canvas;

    /* Joining layers keeps the limit for any plant: at worst there is one part and its rim. */
    for (int run = 1;; run++) {
        cut_runs(rig, painting, run);
        if (rig->height <= COPPICE_RIG_SPAN * rig->canvas.height)
            return rig;
    }
}

static void draw_part(const coppice_rig_part *part, const struct painting *painting,
                      uint8_t *corner, size_t stride)
{
    for (int i = 0; i < part->layers; i++) {
        int next = part->is_rim ? part->layers - 1 - i : i;
        const struct layer *layer = &painting->layers[part->layer + next];
        struct box cells = cells_within(layer, part->place);
        for (int y = cells.top; y < cells.bottom; y++) {
            uint8_t *row = corner + (size_t)(y - part->place.y) * stride;
            for (int x = cells.left; x < cells.right; x++) {
                int8_t cell = *layer_at(layer, x, y);
                if (shows(part, cell))
                    row[x - part->place.x] = painting->inks.index_of[cell];
            }
        }
    }
}

void rig_draw(const coppice_rig *rig, const struct painting *painting, uint8_t *pixels,
              size_t stride)
{
    for (int i = 0; i < rig->count; i++) {
        const coppice_rig_part *part = &rig->parts[i];
        uint8_t *corner = pixels + (size_t)part->image_y * stride + part->image_x;
        draw_part(part, painting, corner, stride);
    }
}
