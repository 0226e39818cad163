#include "core/paint/finish.h"

void finish_pinholes(struct layer *layer)
{
    int stride = layer_stride(layer);
    int8_t *end = layer->cells + layer_cell_count(layer);
    for (int8_t *cells = layer->cells; cells < end; cells += LANE_COUNT) {
        lanes cell = lanes_load(cells);
        lanes below = lanes_load(cells + stride);
        lanes walled = (lanes_load(cells - 1) != 0) & (lanes_load(cells + 1) != 0) &
                       (lanes_load(cells - stride) != 0);
        lanes_store(cells, lanes_pick((cell == 0) & walled, below, cell));
    }
}

static lanes paint_only(const int8_t *cells)
{
    lanes cell = lanes_load(cells);
    return cell & (cell < CELL_RIM);
}

void finish_outline(struct layer *layer, struct sun sun)
{
    int stride = layer_stride(layer);
    int8_t *end = layer->cells + layer_cell_count(layer);
    for (int8_t *cells = layer->cells; cells < end; cells += LANE_COUNT) {
        lanes above = paint_only(cells - stride);
        lanes below = paint_only(cells + stride);
        lanes shaded = lanes_pick(above != 0, above, paint_only(cells - sun.away));
        lanes right = paint_only(cells + 1);
        lanes beside = lanes_pick(right != 0, right, paint_only(cells - 1));
        lanes lit = lanes_pick(below != 0, below, beside);

        lanes rim = lanes_pick(shaded != 0, shaded & CELL_ROLE, (lit & CELL_ROLE) | TONE_DEEP);
        lanes cell = lanes_load(cells);
        lanes_store(cells, lanes_pick((cell == 0) & ((shaded | lit) != 0), rim | CELL_RIM, cell));
    }
}

static lanes lit_only(const int8_t *cells)
{
    lanes cell = paint_only(cells);
    return cell & ((cell & CELL_TONE) > TONE_SHADE);
}

void finish_edges(struct layer *layer, struct sun sun)
{
    int stride = layer_stride(layer);
    int side = sun_dark_side(sun);
    int8_t *end = layer->cells + layer_cell_count(layer);
    for (int8_t *cells = layer->cells; cells < end; cells += LANE_COUNT) {
        lanes beside = lit_only(cells - side);
        lanes blade = lanes_pick(beside != 0, beside, lit_only(cells - stride));
        lanes behind = lit_only(cells + side) & (paint_only(cells + 2 * side) != 0);
        blade = lanes_pick(blade != 0, blade, behind);

        lanes cell = lanes_load(cells);
        lanes rim = (blade & CELL_ROLE) | TONE_DEEP | CELL_RIM;
        lanes_store(cells, lanes_pick((cell == 0) & (blade != 0), rim, cell));
    }
}
