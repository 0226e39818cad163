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
    bool is_rear; /* it leaves the far side of the stem */
};

/* Limbs that rise steeply hide the feet of those above them, and form no tiers. */
bool limbs_ascend(const struct form *form);

/* A limb with the posture that its species has at this share of the crown's height. */
struct limb limb_at(const struct form *form, float share);

/* The more a limb points at us, the lower it bows, or it would be foreshortened to a blot. */
void limb_bow(struct limb *limb);

/* Lengthens the limb until its tip is `reach` from the stem, lowering it to fit in `headroom`. */
void limb_aim(struct limb *limb, float reach, float headroom);

/* How far above its origin the limb is, `share` of the way along. */
float limb_rise(const struct limb *limb, float share);

vec3 limb_point(const struct limb *limb, float share);

/* The `index`th of `count` side limbs, which leave left and right in turn to make a shelf. */
struct limb limb_fan(const struct limb *limb, int index, int count);

/* A bough whose spine follows the limb between two shares of its length. It has no breadth yet. */
struct organ limb_bough(const struct limb *limb, float from, float until);

#endif
