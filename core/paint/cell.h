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

static inline enum role cell_role(int8_t cell)
{
    return (enum role)((cell & CELL_ROLE) >> CELL_TONE_BITS);
}

#endif
