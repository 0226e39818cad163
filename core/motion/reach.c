#include "core/motion/reach.h"

static bool moves_by_columns(const struct layer *layer)
{
    return layer->motion == MOTION_FLAP;
}

static int count_lines(const struct layer *layer)
{
    return moves_by_columns(layer) ? layer_stride(layer) : layer->box.bottom - layer->box.top;
}

static void measure_lines(struct box *lines, const struct layer *layer, const struct inks *inks)
{
    for (int i = 0; i < count_lines(layer); i++)
        lines[i] = BOX_NONE;

    int stride = layer_stride(layer);
    int count = layer_cell_count(layer);
    for (int i = layer_next_paint(layer, 0); i < count; i = layer_next_paint(layer, i + 1)) {
        int column = i % stride;
        int row = i / stride;
        if (inks->index_of[layer->cells[i]])
            box_include(&lines[moves_by_columns(layer) ? column : row], layer->box.left + column,
                        layer->box.top + row);
    }
}

bool reach_measure(struct reach *out, const struct painting *painting, struct arena *arena)
{
    out->painting = painting;
    out->lines = arena_take(arena, (size_t)painting->count, sizeof(struct box *));
    if (!out->lines)
        return false;

    int most_lines = 0;
    for (int i = 0; i < painting->count; i++) {
        const struct layer *layer = &painting->layers[i];
        out->lines[i] = arena_take(arena, (size_t)count_lines(layer), sizeof(struct box));
        if (!out->lines[i])
            return false;
        measure_lines(out->lines[i], layer, &painting->inks);
        most_lines = greater_int(most_lines, count_lines(layer));
    }
    out->shifts = arena_take(arena, (size_t)most_lines, sizeof *out->shifts);
    return out->shifts != NULL;
}

static bool sticks_out(struct box line, int right, int down, struct box box)
{
    return line.left + right < box.left || line.right + right > box.right ||
           line.top + down < box.top || line.bottom + down > box.bottom;
}

static bool layer_exceeds(const struct reach *reach, int index, const struct gust *gust,
                          struct box box)
{
    const struct layer *layer = &reach->painting->layers[index];
    const struct box *lines = reach->lines[index];
    struct sway shift = wind_layer_shift(gust, layer);
    int count = count_lines(layer);
    bool dips = moves_by_columns(layer);
    if (dips)
        wind_column_dips(gust, layer, layer->box.left, count, reach->shifts);
    else
        wind_row_shifts(gust, layer, layer->box.top, count, reach->shifts);
    for (int i = 0; i < count; i++) {
        if (lines[i].left > lines[i].right)
            continue;
        int right = shift.across + (dips ? 0 : reach->shifts[i]);
        int down = (dips ? reach->shifts[i] : 0) - shift.up;
        if (sticks_out(lines[i], right, down, box))
            return true;
    }
    return false;
}

bool reach_may_exceed(const struct reach *reach, const struct gust *gust, struct box box)
{
    /* The paint of a plant that tiles runs past its canvas, where none is drawn. */
    box.left = box.left == 0 ? SHRT_MIN : box.left;
    box.right = box.right == reach->painting->canvas.width ? SHRT_MAX : box.right;
    for (int i = 0; i < reach->painting->count; i++) {
        if (layer_exceeds(reach, i, gust, box))
            return true;
    }
    return false;
}

static bool is_clear(const uint8_t *pixels, int count)
{
    return count <= 0 || (pixels[0] == 0 && memcmp(pixels, pixels + 1, (size_t)count - 1) == 0);
}

/* Looks only outside the box, which after the first frame seldom grows. */
void reach_include_frame(struct box *box, const uint8_t *pixels, coppice_canvas canvas)
{
    for (int y = 0; y < canvas.height; y++, pixels += canvas.width) {
        if (y < box->top || y >= box->bottom) {
            if (is_clear(pixels, canvas.width))
                continue;
            int x = 0;
            while (!pixels[x])
                x++;
            box_include(box, x, y);
        }
        while (!is_clear(pixels, box->left))
            box->left--;
        while (!is_clear(pixels + box->right, canvas.width - box->right))
            box->right++;
    }
}
