#include "core/grow/shape.h"

#include <stddef.h>

#define SHORTEST   0.2f
#define FLAME_PEAK 0.7f

static float flame(float depth)
{
    return depth <= FLAME_PEAK ? depth / FLAME_PEAK : (1 - depth) / (1 - FLAME_PEAK);
}

/* The paper divides both halves by 1 - peak, which leaves a step where they meet. */
static float envelope_ratio(float depth, const struct pruning *envelope)
{
    if (depth < 1 - envelope->peak)
        return power(depth / (1 - envelope->peak), envelope->power_high);
    return power((1 - depth) / envelope->peak, envelope->power_low);
}

float shape_ratio(enum shape shape, float depth, const struct pruning *envelope)
{
    switch (shape) {
    case SHAPE_CONICAL:
        return mix(SHORTEST, 1, depth);
    case SHAPE_SPHERICAL:
        return mix(SHORTEST, 1, sine(depth / 2));
    case SHAPE_HEMISPHERICAL:
        return mix(SHORTEST, 1, sine(depth / 4));
    case SHAPE_TAPERED_CYLINDRICAL:
    case SHAPE_TIERED:
        return mix(0.5f, 1, depth);
    case SHAPE_FLAME:
        return flame(depth);
    case SHAPE_INVERSE_CONICAL:
    case SHAPE_VASE:
        return mix(1, SHORTEST, depth);
    case SHAPE_TEND_FLAME:
        return mix(0.5f, 1, flame(depth));
    case SHAPE_ENVELOPE:
        return envelope_ratio(depth, envelope);
    case SHAPE_CYLINDRICAL:
    case SHAPE_UMBRELLA:
        break;
    }
    return 1;
}

float shape_down_angle(const struct bud_rules *rules, float depth, float lot)
{
    if (rules->down_spread >= 0)
        return rules->down + rules->down_spread * lot;
    return rules->down + rules->down_spread * (1 - 2 * shape_ratio(SHAPE_CONICAL, depth, NULL));
}
