#include "core/grow/bearings.h"

#include <stddef.h>

void bearings_in_spiral(struct bearing *out, int count, struct random *random)
{
    float turn = random_unit(random);
    for (int i = 0; i < count; i++) {
        turn += GOLDEN_ANGLE;
        float age = sqrtf(((float)i + 0.1f) / (float)count);
        struct bearing bearing = {age * cosine(turn), age * sine(turn)};
        int place = i;
        for (; place > 0 && out[place - 1].near > bearing.near; place--)
            out[place] = out[place - 1];
        out[place] = bearing;
    }
}

void bearings_in_rings(struct bearing *out, int count, struct random *random)
{
    static const struct {
        float end; /* as a share of the count */
        float spread;
        float near;
    } RINGS[] = {{0.42f, 0.95f, -0.95f}, {0.8f, 1.08f, 0}, {1, 1.1f, 0.72f}};

    int first = 0;
    for (size_t ring = 0; ring < COUNT_OF(RINGS); ring++) {
        int members = round_int(RINGS[ring].end * (float)count) - first;
        for (int i = 0; i < members; i++) {
            /* From the middle outward, so that the lower lie over the upper. */
            int place = members / 2 + (i + 1) / 2 * (i % 2 ? -1 : 1);
            float across =
                2 * ((float)place + random_between(random, 0.25f, 0.75f)) / (float)members - 1;
            out[first + i] = (struct bearing){across * RINGS[ring].spread,
                                              RINGS[ring].near + 0.1f * fabsf(across)};
        }
        first += members;
    }
}

void bearings_in_ranks(struct bearing *out, int count, struct random *random)
{
    float side = random_sign(random);
    for (int i = 0; i < count; i++) {
        float age = 1 - ((float)i + random_between(random, 0.1f, 0.9f)) / (float)count;
        bool is_rear = count > 6 && (count - 1 - i) / 2 % 2;
        out[i] = (struct bearing){side * age, is_rear ? -0.7f : 0};
        side = -side;
    }
}
