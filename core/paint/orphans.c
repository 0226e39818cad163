#include "core/paint/orphans.h"

#include <stdlib.h>

#define NEIGHBOURS 8
#define CELL_INK   (CELL_ROLE | CELL_TONE)

/* An ink of another role counts as this many tones away. */
#define ROLE_DISTANCE 2

/* An orphan that is farther than this from every neighbour was meant: a glint, or a dash. */
#define DISTANCE_MAX 3

/* A layer into which any row of any other fits. */
static bool create_picture(struct layer *out, const struct easel *easel)
{
    struct box room = easel->room;
    struct box roomier = {room.left - 1, room.top - 1, room.right + LANE_COUNT, room.bottom + 1};
    return layer_create(out, roomier, easel->plant->arena);
}

static void lay_flat(const struct layer *picture, struct layer layer)
{
    int8_t *row = layer_at(picture, layer.box.left, layer.box.top);
    int stride = layer_stride(picture);
    for (int y = layer.box.top; y < layer.box.bottom; y++, row += stride)
        cells_lay(row, layer_at(&layer, layer.box.left, y), layer_stride(&layer));
}

/* Ornaments are drawn to the pixel, and snow must not spread to what it lies on. */
static unsigned roles_that_give_to(enum role taker)
{
    unsigned barred = 1U << ROLE_NONE | 1U << ROLE_ORNAMENT | 1U << ROLE_SNOW;
    return ~barred | 1U << taker;
}

/* Of equally near inks, the first neighbour's. Its own cell if there is none to take. */
static int8_t adopted(const int8_t *cell, const int *offsets)
{
    enum role role = cell_role(*cell);
    unsigned givers = roles_that_give_to(role);

    /* Ranks order the neighbours by distance and then by place, with no branch to guess wrong. */
    const int too_far = (DISTANCE_MAX + 1) * NEIGHBOURS;
    int best = too_far;
    for (int i = 0; i < NEIGHBOURS; i++) {
        int8_t other = cell[offsets[i]];
        int distance = abs((other & CELL_TONE) - (*cell & CELL_TONE));
        distance += (cell_role(other) != role) * ROLE_DISTANCE;
        distance += !(givers >> cell_role(other) & 1) * too_far;
        best = lesser_int(best, distance * NEIGHBOURS + i);
    }
    if (best == too_far)
        return *cell;
    return (int8_t)((cell[offsets[best % NEIGHBOURS]] & CELL_INK) | (*cell & CELL_RIM));
}

static lanes find_orphans(const int8_t *cells, const int *offsets)
{
    lanes ink = lanes_load(cells) & CELL_INK;
    lanes kin = (ink == 0) | ((ink & CELL_ROLE) == cell_of(ROLE_ORNAMENT, 0));
#pragma GCC unroll 8
    for (int i = 0; i < NEIGHBOURS; i++)
        kin |= (lanes_load(cells + offsets[i]) & CELL_INK) == ink;
    return ~kin;
}

static void adopt_all(struct layer picture)
{
    int stride = layer_stride(&picture);
    const int offsets[NEIGHBOURS] = {stride,     -stride,    -1,          1,
                                     stride - 1, stride + 1, -stride - 1, -stride + 1};
    int8_t *end = picture.cells + layer_cell_count(&picture);
    for (int8_t *cells = picture.cells; cells < end; cells += LANE_COUNT) {
        for (unsigned orphans = lanes_bits(find_orphans(cells, offsets)); orphans;) {
            int8_t *cell = cells + lanes_take(&orphans);
            *cell = adopted(cell, offsets);
        }
    }
}

/* Wherever the layer agrees with the picture as it was, it follows the change. */
static void repaint(struct layer layer, struct layer before, struct layer after)
{
    for (int y = layer.box.top; y < layer.box.bottom; y++) {
        int8_t *cells = layer_at(&layer, layer.box.left, y);
        const int8_t *old = layer_at(&before, layer.box.left, y);
        const int8_t *new = layer_at(&after, layer.box.left, y);
        for (int x = 0; x < layer_stride(&layer); x += LANE_COUNT) {
            lanes cell = lanes_load(cells + x);
            lanes_store(cells + x,
                        lanes_pick(cell == lanes_load(old + x), lanes_load(new + x), cell));
        }
    }
}

bool orphans_adopt(struct layer *layers, int count, const struct easel *easel)
{
    struct layer before;
    struct layer after;
    if (!create_picture(&before, easel) || !create_picture(&after, easel))
        return false;

    for (int i = 0; i < count; i++)
        lay_flat(&before, layers[i]);
    memcpy(after.cells, before.cells, (size_t)layer_cell_count(&before));
    adopt_all(after);
    for (int i = 0; i < count; i++)
        repaint(layers[i], before, after);
    return true;
}
