/* A cell is one painted pixel: what it is made of, and how light it is. Colour comes later. */
#ifndef CORE_PAINT_CELL_H
#define CORE_PAINT_CELL_H

#include "core/base/lanes.h"

enum role {
    ROLE_NONE,
    ROLE_BARK,
    ROLE_LEAF,
    ROLE_ACCENT,
    ROLE_TWIG,
    ROLE_ORNAMENT,
    ROLE_SNOW,
    ROLE_WOUND, /* bare wood, withered leaves and soil */
    ROLE_COUNT,
};

enum tone {
    TONE_OUTLINE,
    TONE_DEEP,
    TONE_SHADE,
    TONE_MID,
    TONE_LIGHT,
    TONE_BRIGHT,
};

#define CELL_EMPTY     0
#define CELL_TONE_BITS 3
#define CELL_TONE      0x07
#define CELL_ROLE      0x38
#define CELL_RIM       0x40 /* an outline, drawn only where no other layer has paint */
#define CELL_VALUES    0x80

static inline int8_t cell_of(enum role role, int tone)
{
    return (int8_t)((int)role << CELL_TONE_BITS | tone);
}

/* The cells less any outlines. */
static inline lanes cells_paint(lanes cells)
{
    return cells & (cells < CELL_RIM);
}

static inline lanes cells_over(lanes over, lanes under)
{
    return lanes_either(cells_paint(over), lanes_either(under, over));
}

/* Lays cells over others. `count` is a whole number of lanes. */
static inline void cells_lay(int8_t *to, const int8_t *from, int count)
{
    for (int x = 0; x < count; x += LANE_COUNT)
        lanes_store(to + x, cells_over(lanes_load(from + x), lanes_load(to + x)));
}

/* As memset(), but quicker for a few cells, or none. A lane's worth after them must exist. */
static inline void cells_fill(int8_t *to, int8_t cell, int count)
{
    for (; count > LANE_COUNT; count -= LANE_COUNT, to += LANE_COUNT)
        lanes_store(to, lanes_all(cell));
    lanes wanted = lanes_first(count > 0 ? count : 0);
    lanes_store(to, lanes_pick(wanted, lanes_all(cell), lanes_load(to)));
}

static inline enum role cell_role(int8_t cell)
{
    return (enum role)((cell & CELL_ROLE) >> CELL_TONE_BITS);
}

#endif
