/* The outline that one individual's crown fills: its species' profile, made lopsided. */
#ifndef CORE_GROW_ENVELOPE_H
#define CORE_GROW_ENVELOPE_H

#include "core/grow/plant.h"

struct envelope {
    const struct form *form;
    float base;
    float lean;     /* how far the top stands to the right of the foot */
    float swell[2]; /* where the left and the right side bulge */
    float slim[2];  /* how much each side falls short of the profile */
};

struct envelope envelope_of(const struct plant *plant);

/* The crown's edge on one side (-1 or 1), at a share of its height, measured from its axis. */
float envelope_reach(const struct envelope *envelope, float share, float side);

/*
 * The point `across` (-1 to 1) the crown at a share of its height, in a crown shrunk so that
 * something of this half width and half height fits inside. It lies on the crown's near face.
 */
vec3 envelope_point(const struct envelope *envelope, float share, float across, float half_width,
                    float half_height);

#endif
