#include "core/grow/bough.h"

#define HOOK 3.2f /* the tip of a fully upturned limb lifts by a quarter of this */

/* In degrees. */
#define ASCENDING 30.0f
#define STEEPEST  74.0f

#define BOWED    (-30 * DEGREE)
#define LOWERING (5 * DEGREE)
#define SHORTEST 0.01f

#define FAN_FIRST  0.3f
#define FAN_LAST   0.7f
#define FAN_ANGLE  0.127f
#define FAN_LENGTH 0.62f /* of what remains of the limb */

/* Boughs are seen from a little lower than the ground is, which keeps their tiers apart. */
#define BOUGH_TILT (0.7f * VIEW_TILT)

bool limbs_ascend(const struct form *form)
{
    return form->whorls.angle > ASCENDING;
}

struct limb limb_at(const struct form *form, float share)
{
    float degrees = form->whorls.angle + 2.2f * form->whorls.upsweep * greater(share - 0.55f, 0) -
                    2 * form->whorls.low_droop * greater(0.5f - share, 0);
    return (struct limb){
        .angle = clamp(degrees, -STEEPEST, STEEPEST) * DEGREE,
        .sag = form->whorls.sag * (1 - 0.3f * share),
        .upturn = form->whorls.upturn,
    };
}

void limb_bow(struct limb *limb)
{
    float frontness = square(cosine(limb->azimuth));
    limb->angle = mix(limb->angle, lesser(limb->angle, BOWED), frontness);
    limb->upturn *= 1 - frontness;
    limb->sag *= 1 - frontness;
}

void limb_aim(struct limb *limb, float reach, float headroom)
{
    reach = greater(reach, SHORTEST);
    limb->length = reach / cosine(limb->angle);
    while (limb->angle > LOWERING && limb_rise(limb, 1) > headroom) {
        limb->angle -= LOWERING;
        limb->length = reach / cosine(limb->angle);
    }
}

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

struct organ limb_bough(const struct limb *limb, float from, float until)
{
    /* One quadratic curve through the limb's middle serves every part, so wood and bough agree. */
    vec3 start = limb->origin;
    vec3 end = limb_point(limb, 1);
    vec3 bend = vec_mix(vec_mix(start, end, 0.5f), limb_point(limb, 0.55f), 2);
    return (struct organ){
        .kind = ORGAN_BOUGH,
        .at = vec_curve(start, bend, end, from),
        .bend = vec_mix(vec_mix(start, bend, from), vec_mix(bend, end, from), until),
        .tip = vec_curve(start, bend, end, until),
    };
}
