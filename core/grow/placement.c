#include "core/grow/placement.h"

/* Every mode comes down to some steps along the parent, with a group of stems round each. */
struct layout {
    int steps;
    int group;
    float rotate; /* degrees from one step to the next; negative alternates sides */
};

static struct layout leaf_pattern(const struct bud_rules *rules, int steps)
{
    switch ((enum phyllotaxy)rules->phyllotaxy) {
    case PHYLLOTAXY_ALTERNATE:
        return (struct layout){steps, 1, 180};
    case PHYLLOTAXY_OPPOSITE:
        return (struct layout){steps, 2, 90};
    case PHYLLOTAXY_WHORLED:
        return (struct layout){steps, (int)rules->group, 180 / floorf(rules->group)};
    case PHYLLOTAXY_SPIRAL:
        break;
    }
    return (struct layout){steps, 1, GOLDEN_ANGLE / DEGREE};
}

static struct layout lay_out(const struct bud_rules *rules, const struct bearer *bearer)
{
    int count = (int)rules->count;
    int earned = round_int(rules->count * bearer->vigour);
    int group = (int)rules->group;
    float span = (rules->last - rules->first) * bearer->length;

    switch ((enum placement)rules->placement) {
    case PLACEMENT_PROPORTIONAL:
        return (struct layout){earned, 1, rules->rotate};
    case PLACEMENT_PROPORTIONAL_STEPS:
        return (struct layout){earned, group, rules->rotate};
    case PLACEMENT_ABSOLUTE_STEPS:
        return (struct layout){count, group, rules->rotate};
    case PLACEMENT_INTERVAL:
        return (struct layout){floor_int(span / rules->interval) + 1, group, rules->rotate};
    case PLACEMENT_PHYLLOTAXY:
        return leaf_pattern(rules, earned);
    case PLACEMENT_BIFURCATION:
        return (struct layout){bearer->segments - 1, 1, rules->rotate};
    case PLACEMENT_PARENT:
        return (struct layout){1, count, rules->rotate};
    case PLACEMENT_ABSOLUTE:
    case PLACEMENT_FLOOD:
        break;
    }
    return (struct layout){count, 1, rules->rotate};
}

static float share_of_step(const struct bud_rules *rules, const struct bearer *bearer, int step,
                           int steps, float previous, struct random *random)
{
    switch (rules->placement) {
    case PLACEMENT_INTERVAL:
        return rules->first + (float)step * rules->interval / bearer->length;
    case PLACEMENT_BIFURCATION:
        return (float)(step + 1) / (float)bearer->segments;
    case PLACEMENT_PARENT:
        return rules->first;
    case PLACEMENT_FLOOD:
        /* The lowest of the uniform draws that remain, which yields them in order. */
        return mix(rules->last, previous, power(random_unit(random), 1 / (float)(steps - step)));
    default:
        return mix(rules->first, rules->last, (float)step / greater((float)steps - 0.5f, 1));
    }
}

static bool survives(const struct bud_rules *rules, float share, struct random *random)
{
    float chance = rules->survival.count ? curve_at(&rules->survival, share) : 1;
    return random_chance(random, chance * (1 - rules->knockout)) && share >= rules->first &&
           share <= rules->last;
}

int placement_find(struct site out[SITES_MAX], const struct bud_rules *rules,
                   const struct bearer *bearer, struct random *random)
{
    struct layout layout = lay_out(rules, bearer);
    float turn = random_chance(random, 0.5f) ? 0.5f : 0;
    float share = rules->first;
    int count = 0;
    for (int step = 0; step < layout.steps && count < SITES_MAX; step++) {
        share = share_of_step(rules, bearer, step, layout.steps, share, random);
        float stray = random_spread(random, rules->rotate_spread * DEGREE);
        if (rules->placement == PLACEMENT_FLOOD)
            stray = random_unit(random);

        /* Alternating stems stand 180 + rotate degrees either side of the parent's back. */
        float aside = (180 + layout.rotate) * DEGREE * (step % 2 ? -1.0f : 1.0f);
        float azimuth = layout.rotate < 0 ? turn + 0.25f + aside : turn;
        for (int i = 0; i < layout.group && count < SITES_MAX; i++) {
            if (survives(rules, share, random))
                out[count++] =
                    (struct site){share, azimuth + stray + (float)i / (float)layout.group};
        }
        turn += greater(layout.rotate, 0) * DEGREE;
    }
    return count;
}
