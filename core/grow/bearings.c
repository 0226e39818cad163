#include "core/grow/bearings.h"

#include <stddef.h>

#define REAR_RANK (-1.4f) /* its `near` */

/* Adds one to `count` bearings that are in order from the back. */
static void insert(struct bearing *bearings, int count, float age, float turn)
{
    struct bearing bearing = {age * cosine(turn), age * sine(turn)};
    int place = count;
    for (; place > 0 && bearings[place - 1].near > bearing.near; place--)
        bearings[place] = bearings[place - 1];
    bearings[place] = bearing;
}

void bearings_in_spiral(struct bearing *out, int count, struct random *random)
{
    float turn = random_unit(random);
    for (int i = 0; i < count; i++) {
        turn += GOLDEN_ANGLE;
        insert(out, i, sqrtf(((float)i + 0.1f) / (float)count), turn);
    }
}

void bearings_in_rings(struct bearing *out, int count, struct random *random)
{
    static const struct {
        float end; /* as a share of the count */
        float age;
        float stagger; /* in gaps, from pointing at us */
    } RINGS[] = {{0.2f, 0.26f, 0.5f}, {0.57f, 0.6f, 0}, {1, 1, 0.5f}};

    float twist = random_spread(random, 0.2f);
    int done = 0;
    for (size_t ring = 0; ring < COUNT_OF(RINGS); ring++) {
        int members = round_int(RINGS[ring].end * (float)count) - done;
        for (int i = 0; i < members; i++) {
            float place = (float)i + RINGS[ring].stagger + twist + random_spread(random, 0.12f);
            float age = RINGS[ring].age * random_between(random, 0.88f, 1.05f);
            insert(out, done++, age, 0.25f + place / (float)members);
        }
    }
}

void bearings_in_ranks(struct bearing *out, int count, struct random *random)
{
    float side = random_sign(random);
    float skew = random_spread(random, 0.5f);
    for (int i = 0; i < count; i++) {
        int pair = (count - 1 - i) / 2; /* from the lowest */
        float place = 2 * (float)pair + side * skew + random_between(random, 0.2f, 0.9f);

        /* Every other pair stands behind, but never the top one of only a few. */
        bool is_rear = pair == 0 || (pair % 2 == 0 && count > 6);
        out[i] = (struct bearing){side * (1 - place / (float)count), is_rear ? REAR_RANK : 0};
        side = -side;
    }
}
