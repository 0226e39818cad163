/* Leaves and petals that the wind shakes loose. Each falls once in a loop. */
#ifndef CORE_MOTION_FALLING_H
#define CORE_MOTION_FALLING_H

#include "core/motion/wind.h"
#include "core/paint/paint.h"

#define FALLING_MAX 12

struct falling_leaf {
    vec3 start; /* in pixels */
    float timing;
    uint8_t ink;
};

struct falling {
    struct box room;
    int ground_row;
    int count;
    struct falling_leaf leaves[FALLING_MAX];
};

void falling_plan(struct falling *out, const struct plant *plant, const struct inks *inks);

/* Draws them over a finished frame. */
void falling_draw(const struct falling *falling, const struct gust *gust, uint8_t *pixels,
                  size_t stride);

#endif
