/* The shadow on the ground. It is made from each finished frame, and so sways with it. */
#ifndef CORE_STYLE_SHADOW_H
#define CORE_STYLE_SHADOW_H

#include "core/paint/easel.h"

struct shadow_plan {
    coppice_shadow kind;
    coppice_canvas canvas; /* the plant's own, with room for the shadow */
    int inset;             /* of the plant from the left of that */
    int away;              /* as in struct sun */
    int depth;             /* the most rows that a pool of shade reaches from the ground line */
    bool slopes;
    bool wraps; /* from side to side, as its plant tiles */
};

/* Needs only the plan of a plant. One that hangs has no ground, and so no shadow. */
struct shadow_plan shadow_plan_for(const struct plant *plant, coppice_shadow kind);

/* Clears the room that the shadow adds, which drawing the plant does not reach. */
void shadow_clear(const struct shadow_plan *plan, uint8_t *pixels, size_t stride);

/* Puts the shadow behind the plant that is in `pixels`, or with `alone` in place of it. */
void shadow_draw(const struct shadow_plan *plan, bool alone, uint8_t *pixels, size_t stride);

#endif
