#include "core/paint/moss.h"

/* In the plant's heights. */
#define PATCH_WIDTH 0.055f
#define CAP_DEPTH   0.045f /* on an upper face */
#define SOCK_HEIGHT 0.3f   /* up the trunk */

#define FRINGE 0.07f /* the band of dampness that is dithered */

/* From 0 to 1, changing smoothly over about a patch. */
static float dampness(const struct easel *easel, int x, int y)
{
    float patch = greater(PATCH_WIDTH * easel->scale, 2);
    float across = (float)x / patch;
    float down = (float)y / patch / 1.6f;
    float rows[2];
    for (int i = 0; i < 2; i++) {
        uint32_t row = (uint32_t)(floor_int(down) + i);
        float left = random_lot(easel->plant->seed, FOR_OVERGROWTH, part_id(row, (int)across));
        float right = random_lot(easel->plant->seed, FOR_OVERGROWTH, part_id(row, (int)across + 1));
        rows[i] = mix(left, right, fraction(across));
    }
    return mix(rows[0], rows[1], fraction(down));
}

/* `depth` counts the pixels of wood from the sky down to this one. */
static void cover(int8_t *cell, const struct easel *easel, int x, int y, int depth)
{
    float height = (float)(easel->canvas.anchor_y - y) / easel->scale;
    float on_top = 1 - (float)(depth - 1) / (CAP_DEPTH * easel->scale + 1);
    float exposure = greater(on_top * (1.15f - 0.5f * height), 0.85f - height / SOCK_HEIGHT / 1.4f);
    if (exposure <= 0)
        return;

    bool is_odd = (x + y) % 2;
    float margin = exposure + dampness(easel, x, y) - 1.05f;
    if (margin < (is_odd ? FRINGE : 0))
        return;

    /* Moss takes the wood's light, and keeps its outline on the shaded side. */
    int tone = *cell & CELL_TONE;
    if (depth == 1)
        tone = is_odd ? TONE_LIGHT : TONE_MID;
    else if (tone > TONE_OUTLINE)
        tone = lesser_int(tone + 1, TONE_LIGHT);
    *cell = cell_of(ROLE_ACCENT, tone);
}

void moss_on_wood(struct layer *wood, const struct easel *easel)
{
    int stride = layer_stride(wood);
    for (int x = easel->room.left; x < easel->room.right; x++) {
        int depth = 0;
        for (int y = easel->room.top; y < easel->room.bottom; y++) {
            int8_t *cell = layer_at(wood, x, y);
            depth = *cell ? depth + 1 : 0;
            bool is_twig = (!cell[stride] && !cell[-stride]) || (!cell[1] && !cell[-1]);
            if (*cell && !is_twig && cell_role(*cell) != ROLE_WOUND)
                cover(cell, easel, x, y, depth);
        }
    }
}
