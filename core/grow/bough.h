/* The conifer limb: it leaves the stem at an angle, sags under its weight and hooks up again. */
#ifndef CORE_GROW_BOUGH_H
#define CORE_GROW_BOUGH_H

#include "core/grow/plant.h"

struct limb {
    vec3 origin;
    float azimuth; /* turns round the stem, from the front toward the right */
    float length;
    float angle; /* turns above level */
    float sag;
    float upturn;
};

/* How far above its origin the limb is, `share` of the way along. */
float limb_rise(const struct limb *limb, float share);

vec3 limb_point(const struct limb *limb, float share);

/* The `index`th of `count` side limbs, which leave left and right in turn to make a shelf. */
struct limb limb_fan(const struct limb *limb, int index, int count);

/* A bough whose spine follows the limb from `from` of the way along. Its breadth is left unset. */
struct organ limb_bough(const struct limb *limb, float from);

#endif
