/* From cells to colours. Each role and tone has one palette index in every season and species. */
#ifndef CORE_PAINT_INKS_H
#define CORE_PAINT_INKS_H

#include "core/grow/plant.h"
#include "core/paint/cell.h"

/* The indices of one role, from dark to light. */
struct ink_run {
    int first;
    int count; /* 0 if the plant has no such inks */
};

struct inks {
    coppice_palette palette;
    uint8_t index_of[CELL_VALUES];
    struct ink_run runs[ROLE_COUNT];
};

void inks_mix(struct inks *out, const struct plant *plant);

#endif
