/* A frame is composited a band of rows at a time, on the stack, so drawing cannot fail. */
#include "core/motion/frame.h"

#define BAND_BYTES 32768

/* A layer's clear border may overhang the canvas by this much. */
#define OVERHANG (4 * LANE_COUNT)

#define BAND_ROWS_MAX (BAND_BYTES / (2 * OVERHANG))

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
    for (int x = 0; x < count; x += LANE_COUNT) {
        lanes parts = (lanes_load(below + x - slip) != 0) & (lanes_load(below + x) == 0);
        lanes_store(to + x - slip,
                    lanes_either(lanes_load(to + x - slip), lanes_load(from + x) & parts));
    }
}

/* The rows of a layer that fall within the band. */
struct overlap {
    int top;
    int rows;
    const int8_t *from;
    int8_t *to;
};

static struct overlap overlap_of(struct band *band, const struct layer *layer, struct sway shift)
{
    int top = greater_int(layer->box.top, band->top + shift.up);
    int bottom = lesser_int(layer->box.bottom, band->bottom + shift.up);
    if (top >= bottom)
        return (struct overlap){0};
    return (struct overlap){top, bottom - top, layer_at(layer, layer->box.left, top),
                            band_row(band, top - shift.up) + layer->box.left + shift.across};
}

static void lay_rows(struct band *band, const struct layer *layer, const struct gust *gust)
{
    struct overlap at = overlap_of(band, layer, wind_layer_shift(gust, layer));
    int slides[BAND_ROWS_MAX + 1];
    wind_row_shifts(gust, layer, at.top, at.rows + 1, slides);

    int stride = layer_stride(layer);
    int band_stride = band->stride;
    bool bends = layer->motion == MOTION_BEND;
    for (int row = 0; row < at.rows; row++, at.from += stride, at.to += band_stride) {
        cells_lay(at.to + slides[row], at.from, stride);
        if (bends && slides[row + 1] != slides[row])
            bridge_row(at.to + slides[row], at.from, stride,
                       slides[row] > slides[row + 1] ? 1 : -1);
    }
}

/* Lays the `wanted` columns of the lane that starts `x` cells into the layer. */
static void lay_lane(struct band *band, const struct layer *layer, int x, lanes wanted,
                     struct sway shift)
{
    struct overlap at = overlap_of(band, layer, shift);
    int stride = layer_stride(layer);
    int band_stride = band->stride;
    for (int row = 0; row < at.rows; row++, at.from += stride, at.to += band_stride)
        lanes_store(at.to + x, cells_over(lanes_load(at.from + x) & wanted, lanes_load(at.to + x)));
}

static unsigned painted_columns(const struct layer *layer, int x)
{
    lanes paint = {0};
    for (int i = x; i < layer_cell_count(layer); i += layer_stride(layer))
        paint |= lanes_load(layer->cells + i);
    return lanes_bits(paint != 0);
}

static lanes column_dips(const struct layer *layer, int x, const struct gust *gust)
{
    int dips[LANE_COUNT];
    int8_t narrowed[LANE_COUNT];
    wind_column_dips(gust, layer, layer->box.left + x, LANE_COUNT, dips);
    for (int lane = 0; lane < LANE_COUNT; lane++)
        narrowed[lane] = (int8_t)dips[lane];
    return lanes_load(narrowed);
}

/* The columns of a lane that dip alike are laid together. */
static void lay_columns(struct band *band, const struct layer *layer, const struct gust *gust)
{
    struct sway shift = wind_layer_shift(gust, layer);
    for (int x = 0; x < layer_stride(layer); x += LANE_COUNT) {
        unsigned waiting = painted_columns(layer, x);
        lanes dips = waiting ? column_dips(layer, x, gust) : lanes_all(0);
        while (waiting) {
            int8_t dip = dips[lanes_take(&waiting)];
            lanes alike = dips == dip;
            lay_lane(band, layer, x, alike, (struct sway){shift.across, shift.up - dip});
            waiting &= ~lanes_bits(alike);
        }
    }
}

/* Most of a frame is clear, and needs no looking up. */
static void ink_row(uint8_t *pixels, const int8_t *cells, int width, const uint8_t *index_of)
{
    int x = 0;
    for (; x + LANE_COUNT <= width; x += LANE_COUNT) {
        memset(pixels + x, 0, LANE_COUNT);
        if (!lanes_any(lanes_load(cells + x)))
            continue;
#pragma GCC unroll 16
        for (int lane = 0; lane < LANE_COUNT; lane++)
            pixels[x + lane] = index_of[cells[x + lane]];
    }
    for (; x < width; x++)
        pixels[x] = index_of[cells[x]];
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
                lay_rows(&band, layer, gust);
        }

        for (int y = band.top; y < band.bottom; y++, pixels += stride)
            ink_row(pixels, band_row(&band, y), canvas.width, painting->inks.index_of);
    }
}
