#include "core/style/outline.h"

#include "core/style/oklab.h"

#define SIDES 4

/* A cell as it was painted, and those beside it. Opposite sides differ in their lowest bit. */
struct cross {
    int8_t middle;
    int8_t sides[SIDES];
};

static const struct {
    int x;
    int y;
} STEPS[SIDES] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static struct cross cross_at(const int8_t *cell, int stride)
{
    return (struct cross){*cell, {cell[-1], cell[1], cell[-stride], cell[stride]}};
}

static int tone_of(int8_t cell)
{
    return cell & CELL_TONE;
}

static int8_t with_tone(int8_t cell, int tone)
{
    return (int8_t)((cell & ~CELL_TONE) | tone);
}

/* A line one pixel thick is a twig or a stalk, and no edge of anything. */
static bool is_edge(struct cross cross, int side)
{
    return !cross.sides[side] && cross.sides[side ^ 1];
}

static bool is_on_edge(struct cross cross)
{
    const int8_t *sides = cross.sides;
    return (cross.middle & CELL_RIM) || !sides[0] != !sides[1] || !sides[2] != !sides[3];
}

static bool is_outline(struct cross cross)
{
    return tone_of(cross.middle) <= TONE_DEEP && is_on_edge(cross);
}

/* The outline takes the paint beside it, so that the silhouette stays as it is. */
static int8_t painted_over(struct cross cross)
{
    int tone = greater_int(tone_of(cross.middle), TONE_DEEP);
    int8_t paint = with_tone(cross.middle, tone);
    for (int side = 0; is_outline(cross) && side < SIDES; side++) {
        if (tone_of(cross.sides[side]) > tone_of(paint))
            paint = (int8_t)(cross.sides[side] | (cross.middle & CELL_RIM));
    }
    return paint;
}

/* Darkens the outline where there is one, and adds a rim to the edges that have none. */
static void darken(struct layer *layer, struct cross cross, int x, int y, struct box room)
{
    if (is_outline(cross)) {
        *layer_at(layer, x, y) = with_tone(cross.middle, TONE_OUTLINE);
        return;
    }
    for (int side = 0; box_holds(room, x, y) && side < SIDES; side++) {
        int rim_x = x + STEPS[side].x;
        int rim_y = y + STEPS[side].y;
        if (is_edge(cross, side) && box_holds(layer->box, rim_x, rim_y))
            *layer_at(layer, rim_x, rim_y) = (int8_t)((cross.middle & CELL_ROLE) | CELL_RIM);
    }
}

static bool restyle_layer(struct layer *layer, coppice_outline outline, const struct easel *easel)
{
    /* With the clear row that lies before the first and after the last. */
    int stride = layer_stride(layer);
    int count = layer_cell_count(layer);
    size_t size = (size_t)count + 2 * (size_t)stride;
    int8_t *before = arena_take(easel->plant->arena, size, 1);
    if (!before)
        return false;
    memcpy(before, layer->cells - stride, size);

    const int8_t *cell = before + stride;
    for (int y = layer->box.top; y < layer->box.bottom; y++) {
        for (int x = layer->box.left; x < layer->box.right; x++, cell++) {
            if (!*cell)
                continue;
            struct cross cross = cross_at(cell, stride);
            if (outline == COPPICE_OUTLINE_NONE)
                *layer_at(layer, x, y) = painted_over(cross);
            else if (is_on_edge(cross))
                darken(layer, cross, x, y, easel->room);
        }
    }
    return true;
}

/* Petals and snow have no dark ink of their own, so every outline takes the plant's darkest. */
static void share_darkest_ink(struct inks *inks)
{
    int darkest = 0;
    float least = INFINITY;
    for (const struct ink_run *run = inks->runs; run < inks->runs + ROLE_COUNT; run++) {
        float lightness = oklab_of(inks->palette.colors[run->first]).lightness;
        if (run->count > 0 && lightness < least) {
            least = lightness;
            darkest = run->first;
        }
    }
    for (enum role role = ROLE_BARK; role < ROLE_COUNT; role++) {
        inks->index_of[cell_of(role, TONE_OUTLINE)] = (uint8_t)darkest;
        inks->index_of[cell_of(role, TONE_OUTLINE) | CELL_RIM] = (uint8_t)darkest;
    }
}

bool outline_restyle(struct painting *painting, coppice_outline outline, const struct plant *plant)
{
    if (outline == COPPICE_OUTLINE_SELECTIVE)
        return true;
    if (outline == COPPICE_OUTLINE_DARK)
        share_darkest_ink(&painting->inks);

    struct easel easel = easel_for(plant);
    for (int i = 0; i < painting->count; i++) {
        struct layer *layer = &painting->layers[i];
        if (layer->matter != MATTER_LITTER && !restyle_layer(layer, outline, &easel))
            return false;
    }
    return true;
}
