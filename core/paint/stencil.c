#include "core/paint/stencil.h"

/* A leaf's shadow is a pixel longer for each of these in the sprite's size, up to a limit. */
#define SIZE_PER_DROP 28
#define DROP_MOST     4

bool stencil_prepare(struct brush *brush)
{
    struct box room = brush->room;
    struct box roomier = {room.left, room.top - 1, room.right + LANE_COUNT, room.bottom + 1};
    return layer_create(&brush->sheet, roomier, brush->easel->plant->arena);
}

struct stencil stencil_open(struct brush *brush, const vec3 *points, int count, float margin)
{
    struct bounds bounds = bounds_around(points[0], margin, margin);
    for (int i = 1; i < count; i++)
        bounds_include(&bounds, bounds_around(points[i], margin, margin));

    struct stencil stencil = {brush->layer, brush->room};
    struct box *box = &brush->room;
    box->left = clamp_int(floor_int(bounds.left), box->left, box->right - 1);
    box->top = clamp_int(floor_int(bounds.bottom), box->top, box->bottom - 1);
    box->right = clamp_int(floor_int(bounds.right) + 1, box->left + 1, box->right);
    box->bottom = clamp_int(floor_int(bounds.top) + 1, box->top + 1, box->bottom);
    brush->layer = &brush->sheet;
    return stencil;
}

static lanes either(const int8_t *first, const int8_t *second)
{
    return lanes_either(lanes_load(first), lanes_load(second));
}

static lanes is_leaf_above(lanes cells, enum tone tone)
{
    return (cells > cell_of(ROLE_LEAF, (int)tone)) & (cells <= cell_of(ROLE_LEAF, TONE_BRIGHT));
}

/* The part, a tone lighter along its upper edge. */
static lanes with_lit_edge(const int8_t *part, int stride)
{
    lanes cells = lanes_load(part);
    lanes tone = cells & CELL_TONE;
    lanes is_edge = (lanes_load(part - stride) == 0) & (lanes_load(part + stride) != 0);
    return cells - (is_edge & (tone > TONE_DEEP) & (tone < TONE_BRIGHT));
}

static lanes press_lanes(lanes under, const int8_t *part, int stride, int side, enum edge edge)
{
    lanes shaded =
        edge == EDGE_JOINED ? lanes_load(part - side) : either(part - stride, part - side);
    lanes lit = either(part + stride, part + side);

    lanes outline = {0};
    if (edge == EDGE_STALK) {
        lanes stalk = lanes_load(part - side);
        outline = (stalk != 0) & ((stalk & CELL_ROLE) | TONE_DEEP);
    } else if (edge == EDGE_UNDERLINED) {
        outline = (shaded != 0) & ((shaded & CELL_ROLE) | TONE_DEEP);
    } else if (edge != EDGE_THREAD) {
        outline = lanes_pick(shaded != 0, shaded & CELL_ROLE,
                             (lit != 0) & ((lit & CELL_ROLE) | TONE_DEEP));
    }

    /* Only leaves have an ink to spare between their shade and their outline. */
    lanes floor = lanes_all(TONE_SHADE) + ((under & CELL_ROLE) == cell_of(ROLE_LEAF, 0));
    lanes shadow = (edge == EDGE_PARTED || edge == EDGE_LEAFY ? shaded | lit : shaded) != 0;
    if (edge != EDGE_FLUSH)
        under += shadow & ((under & CELL_TONE) > floor);
    if (edge == EDGE_LEAFY)
        under += (shaded != 0) & is_leaf_above(under, TONE_OUTLINE);
    if (edge == EDGE_BOLD || edge == EDGE_UNDERLINED)
        under &= outline == 0;

    lanes over = edge == EDGE_LEAFY ? with_lit_edge(part, stride) : lanes_load(part);
    return lanes_either(over, lanes_either(under, outline));
}

/* Darkens the leaves that lie a little below the part. */
static void cast_on_leaves(const struct brush *brush, struct stencil stencil)
{
    struct box box = brush->room;
    int side = sun_dark_side(brush->easel->sun);
    int drop = clamp_int(brush->easel->plant->size / SIZE_PER_DROP, 1, DROP_MOST);
    for (int y = box.top; y < lesser_int(box.bottom, stencil.room.bottom - drop); y++) {
        for (int x = box.left - 1; x <= box.right; x += LANE_COUNT) {
            int8_t *cells = layer_at(stencil.layer, x, y + drop);
            lanes under = lanes_load(cells);
            lanes shadow = lanes_load(layer_at(&brush->sheet, x - side, y)) != 0;
            lanes_store(cells, under + (shadow & is_leaf_above(under, TONE_DEEP)));
        }
    }
}

void stencil_press(struct brush *brush, struct stencil stencil, enum edge edge)
{
    if (edge == EDGE_LEAFY)
        cast_on_leaves(brush, stencil);
    struct box box = brush->room;
    int stride = layer_stride(&brush->sheet);
    int side = sun_dark_side(brush->easel->sun);
    for (int y = box.top - 1; y <= box.bottom; y++) {
        for (int x = box.left - 1; x <= box.right; x += LANE_COUNT) {
            int8_t *cells = layer_at(stencil.layer, x, y);
            const int8_t *part = layer_at(&brush->sheet, x, y);
            lanes_store(cells, press_lanes(lanes_load(cells), part, stride, side, edge));
        }
    }
    memset(layer_at(&brush->sheet, box.left, box.top), CELL_EMPTY,
           (size_t)(box.bottom - box.top) * (size_t)stride);
    brush->layer = stencil.layer;
    brush->room = stencil.room;
}
