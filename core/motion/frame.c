/* A frame is composited a band of rows at a time, on the stack, so drawing cannot fail. */
#include "core/motion/frame.h"

#define BAND_BYTES 32768

/* A layer's clear border may overhang the canvas by this much. */
#define OVERHANG (4 * LANE_COUNT)

struct band {
    int top;
    int bottom;
    int stride;
    int8_t cells[BAND_BYTES];
};

static int8_t *band_row(struct band *band, int y)
{
    return band->cells + (ptrdiff_t)(y - band->top) * band->stride + OVERHANG;
}

/* Where a row slides past the one below, thin wood would part. This bridges the two. */
static void bridge_row(int8_t *to, const int8_t *from, int count, int slip)
{
    const int8_t *below = from + count;
    for (int x = 1; x < count - 1; x++) {
        if (from[x] && below[x - slip] && !below[x] && !to[x - slip])
            to[x - slip] = from[x];
    }
}

static void lay_layer(struct band *band, const struct layer *layer, const struct gust *gust)
{
    struct sway shift = wind_layer_shift(gust, layer);
    int stride = layer_stride(layer);
    int top = greater_int(layer->box.top, band->top + shift.up);
    int bottom = lesser_int(layer->box.bottom, band->bottom + shift.up);

    int slide = wind_row_shift(gust, layer, top);
    for (int y = top; y < bottom; y++) {
        const int8_t *from = layer_at(layer, layer->box.left, y);
        int8_t *to = band_row(band, y - shift.up) + layer->box.left + shift.across + slide;
        cells_lay(to, from, stride);

        int next_slide = wind_row_shift(gust, layer, y + 1);
        if (next_slide != slide && layer->motion == MOTION_BEND)
            bridge_row(to, from, stride, slide > next_slide ? 1 : -1);
        slide = next_slide;
    }
}

/* Neighbouring columns that dip alike are laid together, a lane at most at a time. */
static void lay_columns(struct band *band, const struct layer *layer, const struct gust *gust)
{
    struct sway shift = wind_layer_shift(gust, layer);
    for (int x = layer->box.left, count; x < layer->box.right; x += count) {
        int dip = wind_column_dip(gust, layer, x);
        count = 1;
        while (count < LANE_COUNT && x + count < layer->box.right &&
               wind_column_dip(gust, layer, x + count) == dip)
            count++;

        int8_t run[LANE_COUNT] = {0};
        int down = dip - shift.up;
        int bottom = lesser_int(layer->box.bottom, band->bottom - down);
        for (int y = greater_int(layer->box.top, band->top - down); y < bottom; y++) {
            memcpy(run, layer_at(layer, x, y), (size_t)count);
            cells_lay(band_row(band, y + down) + x + shift.across, run, LANE_COUNT);
        }
    }
}

void frame_draw(const struct painting *painting, const struct gust *gust, uint8_t *pixels,
                size_t stride)
{
    coppice_canvas canvas = painting->canvas;
    struct band band;
    band.stride = canvas.width + 2 * OVERHANG;

    for (band.top = 0; band.top < canvas.height; band.top = band.bottom) {
        band.bottom = lesser_int(band.top + BAND_BYTES / band.stride, canvas.height);
        memset(band.cells, CELL_EMPTY, (size_t)(band.bottom - band.top) * (size_t)band.stride);
        for (int i = 0; i < painting->count; i++) {
            const struct layer *layer = &painting->layers[i];
            if (layer->motion == MOTION_FLAP && gust->strength > 0)
                lay_columns(&band, layer, gust);
            else
                lay_layer(&band, layer, gust);
        }

        for (int y = band.top; y < band.bottom; y++, pixels += stride) {
            const int8_t *cells = band_row(&band, y);
            for (int x = 0; x < canvas.width; x++)
                pixels[x] = painting->inks.index_of[cells[x]];
        }
    }
}
