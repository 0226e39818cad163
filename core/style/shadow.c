#include "core/style/shadow.h"

#include "core/style/slope.h"

/* Marks a pixel as shaded, above the bits of its ink, until the whole shadow is known. */
#define SHADED 0x80

/* For each pixel of height, a cast shadow runs this far aside and up the picture. */
#define CAST_ACROSS 0.6f
#define CAST_BACK   0.3f

/* A pool of shade is this much of the plant's width, and no deeper than this much of its size. */
#define POOL_WIDTH 0.86f
#define POOL_DEPTH 0.12f

struct ground {
    const struct shadow_plan *plan;
    uint8_t *pixels;
    size_t stride;
    int top; /* of the rows that have shade */
    int bottom;
};

struct shadow_plan shadow_plan_for(const struct plant *plant, coppice_shadow kind)
{
    struct easel easel = easel_for(plant);
    if (kind == COPPICE_SHADOW_CAST && (easel.sun.away == 0 || plant_is_side_on(plant)))
        kind = COPPICE_SHADOW_UNDER;
    struct shadow_plan plan = {
        .kind = plant->form->soft.stance == STANCE_HANGING ? COPPICE_SHADOW_NONE : kind,
        .canvas = easel.canvas,
        .away = easel.sun.away,
        .depth = plant_is_side_on(plant) ? 1 : ceil_int(POOL_DEPTH * (float)plant->size),
        .wraps = form_tiles(plant->form),
        .slopes = plant_slopes(plant),
    };
    coppice_canvas *canvas = &plan.canvas;
    if (plan.kind == COPPICE_SHADOW_UNDER)
        canvas->height = greater_int(canvas->height, canvas->anchor_y + plan.depth + 1);
    if (plan.kind == COPPICE_SHADOW_CAST)
        canvas->height++;
    if (plan.kind == COPPICE_SHADOW_CAST && !plan.wraps) {
        int length = ceil_int(CAST_ACROSS * (float)canvas->anchor_y);
        plan.inset = plan.away < 0 ? length : 0;
        canvas->width += length;
        canvas->anchor_x += plan.inset;
    }
    if (plan.slopes)
        *canvas = slope_canvas(*canvas);
    return plan;
}

void shadow_clear(const struct shadow_plan *plan, uint8_t *pixels, size_t stride)
{
    for (int y = 0; plan->kind != COPPICE_SHADOW_NONE && y < plan->canvas.height; y++)
        memset(pixels + (size_t)y * stride, 0, (size_t)plan->canvas.width);
}

static uint8_t *row_of(const struct ground *ground, int y)
{
    return ground->pixels + (size_t)y * ground->stride;
}

/* How far the ground line lies below the anchor at a column. */
static int fall_at(const struct shadow_plan *plan, int x)
{
    int width = plan->canvas.width;
    return plan->slopes ? slope_drop(width, x) - slope_drop(width, plan->canvas.anchor_x) : 0;
}

/* `y` is as it would be on level ground. */
static void shade(struct ground *ground, int x, int y)
{
    coppice_canvas canvas = ground->plan->canvas;
    if (ground->plan->wraps)
        x = wrap_int(x, canvas.width);
    y += fall_at(ground->plan, x);
    if (!box_holds((struct box){0, 0, canvas.width, canvas.height}, x, y))
        return;
    row_of(ground, y)[x] |= SHADED;
    ground->top = lesser_int(ground->top, y);
    ground->bottom = greater_int(ground->bottom, y + 1);
}

static void cast(struct ground *ground)
{
    coppice_canvas canvas = ground->plan->canvas;
    for (int y = 0; y < canvas.height; y++) {
        const uint8_t *inks = row_of(ground, y);
        for (int x = 0; x < canvas.width; x++) {
            if (!(inks[x] & ~SHADED))
                continue;
            /* What lies on the ground shades the pixel below it and the one beyond. */
            int level = y - fall_at(ground->plan, x);
            float height = (float)greater_int(canvas.anchor_y - level, 0);
            int across = greater_int(round_int(CAST_ACROSS * height), 1);
            shade(ground, x + ground->plan->away * across,
                  level + 1 + round_int((1 - CAST_BACK) * height));
        }
    }
}

/* An oval under the plant, from its leftmost pixel to its rightmost. */
static void pool(struct ground *ground)
{
    const struct shadow_plan *plan = ground->plan;
    int left = plan->canvas.width;
    int right = 0;
    for (int y = 0; y < plan->canvas.height; y++) {
        const uint8_t *inks = row_of(ground, y);
        for (int x = 0; x < left; x++)
            left = inks[x] ? x : left;
        for (int x = plan->canvas.width; x > right; x--)
            right = inks[x - 1] ? x : right;
    }

    float middle = (float)(left + right) / 2;
    float radius = POOL_WIDTH * (float)(right - left) / 2;
    int depth = clamp_int(round_int(radius * VIEW_TILT), 1, plan->depth);
    for (int row = -depth; row < depth; row++) {
        float out = ((float)row + 0.5f) / (float)depth;
        float reach = plan->wraps ? (float)plan->canvas.width / 2 : radius * sqrtf(1 - square(out));
        for (int x = round_int(middle - reach); x < round_int(middle + reach); x++)
            shade(ground, x, plan->canvas.anchor_y + row);
    }
}

void shadow_draw(const struct shadow_plan *plan, bool alone, uint8_t *pixels, size_t stride)
{
    struct ground ground = {.plan = plan, .stride = stride, .top = plan->canvas.height};
    ground.pixels = pixels;
    if (alone) {
        ground.top = 0;
        ground.bottom = plan->canvas.height;
    }
    if (plan->kind == COPPICE_SHADOW_CAST)
        cast(&ground);
    else if (plan->kind == COPPICE_SHADOW_UNDER)
        pool(&ground);

    for (int y = ground.top; y < ground.bottom; y++) {
        uint8_t *row = row_of(&ground, y);
        for (int x = 0; x < plan->canvas.width; x++) {
            uint8_t ink = alone ? 0 : row[x] & ~SHADED;
            row[x] = !ink && (row[x] & SHADED) ? COPPICE_SHADOW_INK : ink;
        }
    }
}
