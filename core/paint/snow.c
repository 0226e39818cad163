#include "core/paint/snow.h"

#define SIZE_PER_SNOW_PIXEL 42.0f

static bool is_wood(int8_t cell)
{
    return cell != CELL_EMPTY && cell_role(cell) != ROLE_SNOW;
}

static bool is_top(const int8_t *cell, int stride)
{
    return is_wood(*cell) && !is_wood(cell[-stride]);
}

/* A ledge runs on to both sides, level on at least one. Thick wood may also hold a slope. */
static bool is_ledge(const int8_t *cell, int stride)
{
    int level = is_top(cell - 1, stride) + is_top(cell + 1, stride);
    bool thick = is_wood(cell[stride]) && is_wood(cell[stride - 1]) + is_wood(cell[stride + 1]) > 0;
    bool slope = (is_top(cell - 1 - stride, stride) && is_top(cell + 1 + stride, stride)) ||
                 (is_top(cell + 1 - stride, stride) && is_top(cell - 1 + stride, stride));
    return level > 0 || (thick && slope);
}

static void pile_on(const struct layer *wood, int x, int y, const struct easel *easel)
{
    int8_t *cell = layer_at(wood, x, y);
    int stride = layer_stride(wood);
    const struct plant *plant = easel->plant;
    int drift = 3 + plant->size / 24;
    bool thick = is_wood(cell[stride]);
    float lot = random_lot(plant->seed, FOR_SNOW, part_id((uint32_t)(x / drift), y / drift));
    if (lot > plant->look.snow * (thick ? 1.7f : 0.45f))
        return;

    int deepest = ceil_int(plant->look.snow * easel->scale / SIZE_PER_SNOW_PIXEL);
    int depth = lesser_int(thick ? deepest : 1, y - wood->box.top - 1);
    for (int up = 1; up <= depth && !cell[-up * stride]; up++)
        cell[-up * stride] = cell_of(ROLE_SNOW, up == depth ? TONE_BRIGHT : TONE_MID);
}

void snow_on_wood(struct layer *wood, const struct easel *easel)
{
    int stride = layer_stride(wood);
    int count = layer_cell_count(wood);
    for (int i = layer_next_paint(wood, 0); i < count; i = layer_next_paint(wood, i + 1)) {
        int8_t *cell = &wood->cells[i];
        if (is_top(cell, stride) && is_ledge(cell, stride))
            pile_on(wood, wood->box.left + i % stride, wood->box.top + i / stride, easel);
    }
}
