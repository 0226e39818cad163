#include "core/paint/snow.h"

#define SIZE_PER_SNOW_PIXEL 70.0f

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

void snow_on_wood(struct layer *wood, const struct easel *easel)
{
    const struct plant *plant = easel->plant;
    struct box room = easel->room;
    int stride = layer_stride(wood);
    int drift = 3 + plant->size / 24;
    int deepest = ceil_int(plant->look.snow * easel->scale / SIZE_PER_SNOW_PIXEL);

    for (int y = room.top + 1; y < room.bottom; y++) {
        for (int x = room.left; x < room.right; x++) {
            int8_t *cell = layer_at(wood, x, y);
            if (!is_top(cell, stride) || !is_ledge(cell, stride))
                continue;
            bool thick = is_wood(cell[stride]);
            float lot =
                random_lot(plant->seed, FOR_SNOW, part_id((uint32_t)(x / drift), y / drift));
            if (lot > plant->look.snow * (thick ? 1.6f : 0.7f))
                continue;

            int depth = lesser_int(thick ? deepest : 1, y - room.top);
            for (int up = 1; up <= depth && !cell[-up * stride]; up++)
                cell[-up * stride] = cell_of(ROLE_SNOW, up == depth ? TONE_BRIGHT : TONE_LIGHT);
        }
    }
}
