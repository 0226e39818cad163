#include "core/style/parts.h"

/* It covers what is behind it, but having no role it has no ink. */
#define CELL_CUT_OUT cell_of(ROLE_NONE, TONE_DEEP)

static void keep_wood(struct painting *painting)
{
    int kept = 0;
    for (int i = 0; i < painting->count; i++) {
        if (painting->layers[i].matter == MATTER_WOOD)
            painting->layers[kept++] = painting->layers[i];
    }
    painting->count = kept;
}

static void cut_out(struct layer *layer)
{
    int8_t *end = layer->cells + layer_cell_count(layer);
    for (int8_t *cell = layer->cells; cell < end; cell++) {
        if (*cell)
            *cell = (int8_t)(CELL_CUT_OUT | (*cell & CELL_RIM));
    }
}

void parts_keep(struct painting *painting, coppice_part part)
{
    if (part == COPPICE_PART_WOOD)
        keep_wood(painting);
    for (int i = 0; part == COPPICE_PART_FOLIAGE && i < painting->count; i++) {
        if (painting->layers[i].matter == MATTER_WOOD)
            cut_out(&painting->layers[i]);
    }
}
