#include "core/grow/strap.h"

/* In degrees. A quadratic curve is too unlike an arc beyond this. */
#define BEND_MAX 150

void strap_aim(struct organ *strap, float length, float angle, float bend)
{
    /* Each tangent of an arc is tan(b / 2) / b of its length. This is the start of that series. */
    bend = clamp(bend, -BEND_MAX, BEND_MAX);
    float tangent = length / 2 * (1 + square(bend * DEGREE * 2 * PI) / 12);
    strap->bend = vec_step(strap->at, vec_tilted(angle * DEGREE), tangent);
    strap->tip = vec_step(strap->bend, vec_tilted((angle + bend) * DEGREE), tangent);
}
