#include "core/paint/orphans.h"

#include <stdlib.h>

#define NEIGHBOURS 8
#define CELL_INK   (CELL_ROLE | CELL_TONE)

/* An ink of another role counts as this many tones away. */
#define ROLE_DISTANCE 2

/* An orphan that is farther than this from every neighbour was meant: a glint, or a dash. */
#define DISTANCE_MAX 3

static bool flatten(struct layer *out, const struct layer *layers, int count,
                    const struct easel *easel)
{
    struct box room = easel->room;
    struct box roomier = {room.left - 1, room.top - 1, room.right + LANE_COUNT, room.bottom + 1};
    if (!layer_create(out, roomier, easel->plant->arena))
        return false;

    for (const struct layer *layer = layers; layer < layers + count; layer++) {
        for (int y = layer->box.top; y < layer->box.bottom; y++)
            cells_lay(layer_at(out, layer->box.left, y), layer_at(layer, layer->box.left, y),
                      layer_stride(layer));
    }
    return true;
}

/* Ornaments are drawn to the pixel, and snow must not spread to what it lies on. */
static bool may_give(int8_t giver, int8_t taker)
{
    if (!giver || cell_role(giver) == ROLE_ORNAMENT || cell_role(taker) == ROLE_ORNAMENT)
        return false;
    return cell_role(giver) != ROLE_SNOW || cell_role(taker) == ROLE_SNOW;
}

static int8_t nearest_ink(const int8_t *cell, const int *offsets)
{
    int8_t best = CELL_EMPTY;
    int least = DISTANCE_MAX + 1;
    for (int i = 0; i < NEIGHBOURS; i++) {
        int8_t other = (int8_t)(cell[offsets[i]] & CELL_INK);
        int distance = abs((other & CELL_TONE) - (*cell & CELL_TONE));
        distance += cell_role(other) == cell_role(*cell) ? 0 : ROLE_DISTANCE;
        if (may_give(other, *cell) && distance < least) {
            least = distance;
            best = other;
        }
    }
    return best;
}

static void repaint(struct layer *layers, int count, int x, int y, int8_t from, int8_t to)
{
    for (struct layer *layer = layers; layer < layers + count; layer++) {
        if (box_holds(layer->box, x, y) && *layer_at(layer, x, y) == from)
            *layer_at(layer, x, y) = to;
    }
}

static lanes find_orphans(const int8_t *cells, const int *offsets)
{
    lanes ink = lanes_load(cells) & CELL_INK;
    lanes alone = ink != 0;
    for (int i = 0; i < NEIGHBOURS; i++)
        alone &= (lanes_load(cells + offsets[i]) & CELL_INK) != ink;
    return alone;
}

bool orphans_adopt(struct layer *layers, int count, const struct easel *easel)
{
    struct layer picture;
    if (!flatten(&picture, layers, count, easel))
        return false;

    int stride = layer_stride(&picture);
    const int offsets[NEIGHBOURS] = {stride,     -stride,    -1,          1,
                                     stride - 1, stride + 1, -stride - 1, -stride + 1};
    for (int first = 0; first < layer_cell_count(&picture); first += LANE_COUNT) {
        lanes alone = find_orphans(picture.cells + first, offsets);
        for (int lane = 0; lanes_any(alone); lane++) {
            int index = first + lane;
            int8_t *cell = &picture.cells[index];
            int8_t ink = alone[lane] ? nearest_ink(cell, offsets) : (int8_t)CELL_EMPTY;
            alone[lane] = 0;
            if (!ink)
                continue;
            ink = (int8_t)(ink | (*cell & CELL_RIM));
            repaint(layers, count, picture.box.left + index % stride,
                    picture.box.top + index / stride, *cell, ink);
            *cell = ink;
        }
    }
    return true;
}
