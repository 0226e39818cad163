#include "core/paint/finish.h"

void finish_tidy(struct layer *layer)
{
    /* Wood keeps its edges, and the gaps between its twigs. */
    lanes fills = lanes_all(layer->matter == MATTER_WOOD ? 0 : -1);
    int stride = layer_stride(layer);
    int8_t *end = layer->cells + layer_cell_count(layer);
    for (int8_t *cells = layer->cells; cells < end; cells += LANE_COUNT) {
        lanes cell = lanes_load(cells);
        lanes left = lanes_load(cells - 1);
        lanes right = lanes_load(cells + 1);
        lanes above = lanes_load(cells - stride);
        lanes below = lanes_load(cells + stride);

        lanes kin =
            (cell == left) | (cell == right) | (cell == above) | (cell == below) |
            (cell == lanes_load(cells - stride - 1)) | (cell == lanes_load(cells - stride + 1)) |
            (cell == lanes_load(cells + stride - 1)) | (cell == lanes_load(cells + stride + 1));
        lanes walled = (left != 0) & (right != 0) & (above != 0) & (below != 0);
        lanes stray = lanes_pick(cell == 0, walled & fills,
                                 ~kin & (cell < cell_of(ROLE_ORNAMENT, 0)) & (walled | fills));

        lanes neighbour = lanes_pick(below != 0, below, lanes_pick(above != 0, above, left));
        neighbour = lanes_pick(neighbour != 0, neighbour, right);
        stray &= (cell == 0) | (neighbour < cell_of(ROLE_ORNAMENT, 0)) |
                 (neighbour >= cell_of(ROLE_SNOW, 0));
        lanes_store(cells, lanes_pick(stray & (neighbour != 0), neighbour, cell));
    }
}

static lanes paint_only(const int8_t *cells)
{
    lanes cell = lanes_load(cells);
    return cell & (cell < CELL_RIM);
}

void finish_outline(struct layer *layer)
{
    int stride = layer_stride(layer);
    int8_t *end = layer->cells + layer_cell_count(layer);
    for (int8_t *cells = layer->cells; cells < end; cells += LANE_COUNT) {
        lanes above = paint_only(cells - stride);
        lanes below = paint_only(cells + stride);
        lanes shaded = lanes_pick(above != 0, above, paint_only(cells - 1));
        lanes lit = lanes_pick(below != 0, below, paint_only(cells + 1));

        lanes rim = lanes_pick(shaded != 0, shaded & CELL_ROLE, (lit & CELL_ROLE) | TONE_DEEP);
        lanes cell = lanes_load(cells);
        lanes_store(cells, lanes_pick((cell == 0) & ((shaded | lit) != 0), rim | CELL_RIM, cell));
    }
}
