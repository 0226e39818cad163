#include "core/grow/bough.h"

#define HOOK 3.2f /* the tip of a fully upturned limb lifts by a quarter of this */

#define FAN_FIRST  0.25f
#define FAN_LAST   0.7f
#define FAN_ANGLE  0.127f
#define FAN_LENGTH 0.62f /* of what remains of the limb */

/* Boughs are seen from a little lower than the ground is, which keeps their tiers apart. */
#define BOUGH_TILT (0.7f * VIEW_TILT)

float limb_rise(const struct limb *limb, float share)
{
    float hook = HOOK * limb->upturn * square(greater(share - 0.5f, 0));
    return limb->length * (share * sine(limb->angle) - limb->sag * square(share) + hook);
}

vec3 limb_point(const struct limb *limb, float share)
{
    float out = limb->length * share * cosine(limb->angle);
    float z = out * cosine(limb->azimuth);
    vec3 offset = {out * sine(limb->azimuth), limb_rise(limb, share) - BOUGH_TILT * z, z};
    return vec_add(limb->origin, offset);
}

struct limb limb_fan(const struct limb *limb, int index, int count)
{
    float share = mix(FAN_FIRST, FAN_LAST, ((float)index + 0.5f) / (float)count);
    struct limb fan = *limb;
    fan.origin = limb_point(limb, share);
    fan.azimuth += index % 2 ? FAN_ANGLE : -FAN_ANGLE;
    fan.length *= (1 - share) * FAN_LENGTH;
    fan.angle -= limb->sag * share / PI;
    return fan;
}

struct organ limb_bough(const struct limb *limb, float from)
{
    struct organ bough = {.kind = ORGAN_BOUGH};
    bough.at = limb_point(limb, from);
    bough.tip = limb_point(limb, 1);

    /* The control point that takes a quadratic curve through the limb's middle. */
    vec3 middle = limb_point(limb, mix(from, 1, 0.55f));
    bough.bend = vec_mix(vec_mix(bough.at, bough.tip, 0.5f), middle, 2);
    return bough;
}
