#include "core/paint/snow.h"

#define SIZE_PER_SNOW_PIXEL 42.0f

/* The chance that a ledge holds snow, for each unit that has fallen. */
#define THICK_HOLD 1.7f
#define THIN_HOLD  0.45f

/* On a smaller tree, white specks would break its twigs up. */
#define SNOWY_TWIGS_FROM_SIZE 48

static lanes is_wood(const int8_t *cells)
{
    lanes cell = lanes_load(cells);
    return (cell != CELL_EMPTY) & ((cell & CELL_ROLE) != cell_of(ROLE_SNOW, 0));
}

static inline lanes is_top(const int8_t *cells, int stride)
{
    return is_wood(cells) & ~is_wood(cells - stride);
}

static lanes is_thick(const int8_t *cells, int stride)
{
    return is_wood(cells + stride);
}

/* Thick here and to one side, and so not merely where two lines meet. */
static lanes is_stout(const int8_t *cells, int stride)
{
    return is_thick(cells, stride) & (is_thick(cells - 1, stride) | is_thick(cells + 1, stride));
}

/* A ledge runs on to both sides, level on at least one. Thick wood may also hold a slope. */
static lanes is_ledge(const int8_t *cells, int stride)
{
    lanes level = is_top(cells - 1, stride) | is_top(cells + 1, stride);
    lanes slope = (is_top(cells - 1 - stride, stride) & is_top(cells + 1 + stride, stride)) |
                  (is_top(cells + 1 - stride, stride) & is_top(cells - 1 + stride, stride));
    return level | (is_stout(cells, stride) & slope);
}

/* We see a limb from above, so snow also covers the top of one that has wood to spare under it. */
static bool takes_coats(const struct plant *plant)
{
    return plant->size >= SNOWY_TWIGS_FROM_SIZE && !form_is_woodless(plant->form);
}

/* Coats what has been piled on. A coat has a tone of its own, so none is laid under another. */
static void coat_row(struct layer *wood, int y)
{
    int stride = layer_stride(wood);
    lanes piled = lanes_all(cell_of(ROLE_SNOW, TONE_BRIGHT));
    lanes coat = lanes_all(cell_of(ROLE_SNOW, TONE_LIGHT));
    for (int x = wood->box.left; x < wood->box.right; x += LANE_COUNT) {
        int8_t *cells = layer_at(wood, x, y);
        lanes is_deep = is_wood(cells) & is_thick(cells, stride) & is_thick(cells + stride, stride);
        lanes is_coated = is_deep & (lanes_load(cells - stride) == piled);
        lanes_store(cells, lanes_pick(is_coated, coat, lanes_load(cells)));
    }
}

static void pile_on(const struct layer *wood, int x, int y, bool thick, const struct easel *easel)
{
    int8_t *cell = layer_at(wood, x, y);
    int stride = layer_stride(wood);
    const struct plant *plant = easel->plant;
    int drift = 3 + plant->size / 24;
    float lot = random_lot(plant->seed, FOR_SNOW, part_id((uint32_t)(x / drift), y / drift));
    if (lot > plant->look.snow * (thick ? THICK_HOLD : THIN_HOLD))
        return;

    int deepest = ceil_int(plant->look.snow * easel->scale / SIZE_PER_SNOW_PIXEL);
    int depth = lesser_int(thick ? deepest : 1, y - wood->box.top - 1);
    enum tone under = takes_coats(plant) ? TONE_BRIGHT : TONE_MID;
    for (int up = 1; up <= depth && !cell[-up * stride]; up++)
        cell[-up * stride] = cell_of(ROLE_SNOW, up == depth ? TONE_BRIGHT : under);
}

void snow_on_wood(struct layer *wood, const struct easel *easel)
{
    int stride = layer_stride(wood);
    bool spares_twigs =
        easel->plant->size < SNOWY_TWIGS_FROM_SIZE && !form_is_woodless(easel->plant->form);
    for (int y = wood->box.top + 1; y < wood->box.bottom; y++) {
        bool has_ledge = false;
        for (int x = wood->box.left; x < wood->box.right; x += LANE_COUNT) {
            const int8_t *cells = layer_at(wood, x, y);
            lanes tops = is_top(cells, stride);
            if (!lanes_any(tops))
                continue;
            if (spares_twigs)
                tops &= is_stout(cells, stride);
            lanes thick = is_thick(cells, stride);
            for (unsigned ledges = lanes_bits(tops & is_ledge(cells, stride)); ledges;) {
                int lane = lanes_take(&ledges);
                pile_on(wood, x + lane, y, thick[lane], easel);
                has_ledge = true;
            }
        }
        if (has_ledge && takes_coats(easel->plant) && y + 2 < wood->box.bottom)
            coat_row(wood, y);
    }
}
