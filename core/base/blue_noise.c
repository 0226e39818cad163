#include "core/base/blue_noise.h"

#define CANDIDATES 8

static float clearance(const struct blue_noise *noise, vec3 place)
{
    float least = INFINITY;
    for (int i = 0; i < noise->count; i++)
        least = lesser(least,
                       square(noise->taken[i].x - place.x) + square(noise->taken[i].y - place.y));
    return least;
}

float blue_noise_take(struct blue_noise *noise, float y, struct random *random)
{
    vec3 best = {0};
    float most = -1;
    for (int i = 0; i < CANDIDATES; i++) {
        vec3 place = {random_spread(random, 1), y, 0};
        float room = clearance(noise, place);
        if (room > most) {
            most = room;
            best = place;
        }
    }
    if (noise->count < BLUE_NOISE_MAX)
        noise->taken[noise->count++] = best;
    return best.x;
}
