#include "core/paint/finish.h"

/* What one lane of cells becomes. It must not depend on what its neighbours have become. */
typedef lanes rule(const int8_t *cells, int stride, struct sun sun);

/* Each lane is stored a step late, because loading across a fresh store stalls the processor. */
static inline void sweep(struct layer *layer, rule *apply, struct sun sun)
{
    int stride = layer_stride(layer);
    int8_t *end = layer->cells + layer_cell_count(layer);
    lanes held = {0};
    for (int8_t *cells = layer->cells; cells < end; cells += LANE_COUNT) {
        lanes next = apply(cells, stride, sun);
        lanes_store(cells - LANE_COUNT, held);
        held = next;
    }
    lanes_store(end - LANE_COUNT, held);
}

static inline lanes filled(const int8_t *cells, int stride, struct sun sun)
{
    (void)sun;
    lanes cell = lanes_load(cells);
    lanes open = (lanes_load(cells - 1) == 0) | (lanes_load(cells + 1) == 0) |
                 (lanes_load(cells - stride) == 0);
    return cell | ((cell == 0) & ~open & lanes_load(cells + stride));
}

void finish_pinholes(struct layer *layer)
{
    sweep(layer, filled, (struct sun){0});
}

static lanes paint_only(const int8_t *cells)
{
    return cells_paint(lanes_load(cells));
}

static inline lanes outlined(const int8_t *cells, int stride, struct sun sun)
{
    lanes shaded = lanes_either(paint_only(cells - stride), paint_only(cells - sun.away));
    lanes beside = lanes_either(paint_only(cells + 1), paint_only(cells - 1));
    lanes lit = lanes_either(paint_only(cells + stride), beside);

    lanes giver = lanes_either(shaded, lit);
    lanes rim = (giver & CELL_ROLE) | ((shaded == 0) & TONE_DEEP) | CELL_RIM;
    return lanes_either(lanes_load(cells), rim & (giver != 0));
}

void finish_outline(struct layer *layer, struct sun sun)
{
    sweep(layer, outlined, sun);
}

static lanes lit_only(const int8_t *cells)
{
    lanes cell = paint_only(cells);
    return cell & ((cell & CELL_TONE) > TONE_SHADE);
}

static inline lanes edged(const int8_t *cells, int stride, struct sun sun)
{
    int side = sun_dark_side(sun);
    lanes behind = lit_only(cells + side) & (paint_only(cells + 2 * side) != 0);
    lanes blade = lanes_either(lit_only(cells - side), lit_only(cells - stride));
    blade = lanes_either(blade, behind);

    lanes rim = (blade & CELL_ROLE) | TONE_DEEP | CELL_RIM;
    return lanes_either(lanes_load(cells), rim & (blade != 0));
}

void finish_edges(struct layer *layer, struct sun sun)
{
    sweep(layer, edged, sun);
}
