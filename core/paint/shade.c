#include "core/paint/shade.h"

#include "core/species/sway.h"

#include <float.h>

/* The sprite size for each pixel of a shadow's length. */
#define SIZE_PER_SHADOW_PIXEL 21.0f

/* Wood lies deeper than leaves, so shadows reach this many times as far down it. */
#define WOOD_SHADOW 3

/* A canvas-sized layer with `margin` to spare, into which any row of any layer fits. */
static bool create_mask(struct layer *out, const struct easel *easel, int margin)
{
    struct box room = easel->room;
    struct box roomier = {room.left - margin, room.top - margin, room.right + margin + LANE_COUNT,
                          room.bottom + margin};
    return layer_create(out, roomier, easel->plant->arena);
}

/* Sets `bits` in the mask wherever the layer, moved by `right` and `down`, has paint. */
static void mark(struct layer *mask, const struct layer *layer, int right, int down, int bits)
{
    int stride = layer_stride(layer);
    int mask_stride = layer_stride(mask);
    const int8_t *end = layer->cells + layer_cell_count(layer);
    int8_t *marks = layer_at(mask, layer->box.left + right, layer->box.top + down);
    for (const int8_t *cells = layer->cells; cells < end; cells += stride, marks += mask_stride) {
        for (int x = 0; x < stride; x += LANE_COUNT) {
            lanes painted = lanes_load(cells + x) != 0;
            lanes_store(marks + x, lanes_load(marks + x) | (painted & lanes_all(bits)));
        }
    }
}

enum shadow {
    SHADOW_ON_LEAVES = 1,
    SHADOW_DEEP = 2,
    SHADOW_ON_WOOD = 4,
};

static bool is_leafy(const struct layer *layer)
{
    if (!layer->leader)
        return false;
    enum organ_kind kind = layer->leader->kind;
    return kind == ORGAN_CLUMP || kind == ORGAN_BOUGH || kind == ORGAN_SKIRT ||
           kind == ORGAN_FROND || kind == ORGAN_FAN;
}

static void darken(struct layer *layer, const struct layer *mask, int first, int second)
{
    /* The gaps between shaded leaves take the darkest ink, so that the leaves keep their shapes. */
    lanes darkest = lanes_all(is_leafy(layer) ? TONE_OUTLINE : TONE_DEEP);
    int stride = layer_stride(layer);
    int mask_stride = layer_stride(mask);
    const int8_t *end = layer->cells + layer_cell_count(layer);
    const int8_t *marks = layer_at(mask, layer->box.left, layer->box.top);
    for (int8_t *cells = layer->cells; cells < end; cells += stride, marks += mask_stride) {
        for (int x = 0; x < stride; x += LANE_COUNT) {
            lanes cell = lanes_load(cells + x);
            lanes shadows = lanes_load(marks + x);
            cell += ((shadows & lanes_all(first)) != 0) & ((cell & CELL_TONE) > darkest);
            cell += ((shadows & lanes_all(second)) != 0) & ((cell & CELL_TONE) > TONE_DEEP);
            lanes_store(cells + x, cell);
        }
    }
}

bool shade_cast(struct layer *layers, int count, const struct easel *easel)
{
    float reach = easel->scale / SIZE_PER_SHADOW_PIXEL * easel->plant->form->foliage.shadow;
    int length = greater_int(round_int(reach), 1);
    int away = easel->sun.away;
    struct layer mask;
    if (!create_mask(&mask, easel, length * WOOD_SHADOW))
        return false;

    for (int i = count - 1; i >= 0; i--) {
        struct layer *layer = &layers[i];
        if (layer->matter == MATTER_WOOD)
            darken(layer, &mask, SHADOW_ON_WOOD, SHADOW_ON_LEAVES);
        if (layer->matter == MATTER_SOFT) {
            darken(layer, &mask, SHADOW_ON_LEAVES, 0);
            mark(&mask, layer, away * length / 4, (length + 1) / 3 + 1, SHADOW_ON_LEAVES);
        }
        if (layer->matter != MATTER_FOLIAGE)
            continue;
        darken(layer, &mask, SHADOW_ON_LEAVES, SHADOW_DEEP);
        int near = length / 2;
        mark(&mask, layer, away * near / 2, near, SHADOW_ON_LEAVES | SHADOW_DEEP | SHADOW_ON_WOOD);
        mark(&mask, layer, away * length / 2, length, SHADOW_ON_LEAVES | SHADOW_ON_WOOD);
        mark(&mask, layer, 0, length * WOOD_SHADOW, SHADOW_ON_WOOD);
    }
    return true;
}

/* Marks each cell that is marked, or has a mark `step` cells away; `flip` swaps marks and gaps. */
static void spread_once(struct layer to, struct layer from, int step, lanes flip)
{
    struct box box = from.box;
    for (int y = box.top; y < box.bottom; y++) {
        const int8_t *row = layer_at(&from, box.left, y);
        const int8_t *above = layer_at(&from, box.left, greater_int(y - step, box.top - 1));
        const int8_t *below = layer_at(&from, box.left, lesser_int(y + step, box.bottom));
        int8_t *spread = layer_at(&to, box.left, y);
        for (int x = 0; x < layer_stride(&from); x += LANE_COUNT) {
            lanes any = (lanes_load(row + x) ^ flip) | (lanes_load(row + x - step) ^ flip) |
                        (lanes_load(row + x + step) ^ flip) | (lanes_load(above + x) ^ flip) |
                        (lanes_load(below + x) ^ flip);
            lanes_store(spread + x, any ^ flip);
        }
    }
}

/* Grows (or shrinks) the marked area. A step no longer than all before it leaves no gaps. */
static void spread(struct layer *mask, struct layer *spare, int distance, bool grow)
{
    for (int done = 0, step = 1; done < distance; done += step) {
        step = clamp_int(done, 1, distance - done);
        spread_once(*spare, *mask, step, lanes_all(grow ? 0 : -1));
        struct layer stale = *mask;
        *mask = *spare;
        *spare = stale;
    }
}

/* Tones of the leaves that glimmer in the dark of a crown. It tiles, a lane at a time. */
#define GLIMMER_ROWS 8
static const char GLIMMER[GLIMMER_ROWS][LANE_COUNT + 1] = {
    "0111000000110000", "1110001101111000", "0000011110000011", "0110000110000111",
    "1111000000111001", "0011001100011100", "0000011110000000", "1000001100001101",
};

bool shade_inside(struct layer *out, const struct layer *foliage, int count,
                  const struct easel *easel)
{
    const struct plant *plant = easel->plant;
    int closing = ceil_int(plant->form->foliage.inside * easel->scale / 2);
    int inset = wind_sway_limit(plant->form, plant->size).up + 1;
    struct layer mask;
    struct layer spare;
    if (!create_mask(&mask, easel, closing) || !create_mask(&spare, easel, closing) ||
        !layer_create(out, easel->room, plant->arena))
        return false;

    for (int i = 0; i < count; i++)
        mark(&mask, &foliage[i], 0, 0, -1);
    spread(&mask, &spare, closing, true);
    spread(&mask, &spare, closing + inset, false);

    bool mostly_accent =
        plant->look.accent.share > (plant->look.accent.place == ACCENT_ON_TIPS ? 0.85f : 0.55f);
    lanes ink = lanes_all(cell_of(mostly_accent ? ROLE_ACCENT : ROLE_LEAF, TONE_OUTLINE));
    for (int y = easel->room.top; y < easel->room.bottom; y++) {
        const int8_t *marks = layer_at(&mask, out->box.left, y);
        int8_t *cells = layer_at(out, out->box.left, y);
        lanes tones = lanes_load((const int8_t *)GLIMMER[wrap_int(y, GLIMMER_ROWS)]) - '0';
        for (int x = 0; x < layer_stride(out); x += LANE_COUNT)
            lanes_store(cells + x, lanes_load(marks + x) & (ink | tones));
    }
    out->matter = MATTER_INSIDE;

    /* In a crown that shows no limbs, it hides those that would peep between clumps. */
    bool is_closed = plant->form->clumps.open == 0 && plant->organs[0].kind == ORGAN_CLUMP;
    out->depth = is_closed ? FLT_MIN : -INFINITY;
    return true;
}
