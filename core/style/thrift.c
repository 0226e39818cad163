#include "core/style/thrift.h"

#include "core/style/oklab.h"

#define INKS (COPPICE_INKS_MAX + 1)

/* A trunk that turns green is worse than one that loses a shade. */
#define TINT_WEIGHT 4

struct inkstand {
    int count;
    struct oklab places[INKS];
    bool kept[INKS];
};

static float gap(const struct inkstand *stand, int ink, int other)
{
    struct oklab a = stand->places[ink];
    struct oklab b = stand->places[other];
    return square(a.lightness - b.lightness) + TINT_WEIGHT * oklab_tint_gap(a, b);
}

static int nearest_kept(const struct inkstand *stand, int ink, int except)
{
    int nearest = 0;
    for (int other = 1; other < stand->count; other++) {
        if (!stand->kept[other] || other == except)
            continue;
        if (!nearest || gap(stand, ink, other) < gap(stand, ink, nearest))
            nearest = other;
    }
    return nearest;
}

static int least_missed(const struct inkstand *stand, const int *pixels)
{
    float losses[INKS] = {0};
    for (int ink = 1; ink < stand->count; ink++) {
        int first = nearest_kept(stand, ink, 0);
        int second = nearest_kept(stand, ink, first);
        /* By the root, so that a few petals can hold their own against a mass of leaves. */
        float weight = sqrtf((float)pixels[ink]);
        losses[first] += weight * (gap(stand, ink, second) - gap(stand, ink, first));
    }

    int least = 0;
    for (int ink = 1; ink < stand->count; ink++) {
        if (stand->kept[ink] && (!least || losses[ink] < losses[least]))
            least = ink;
    }
    return least;
}

void thrift_choose(uint8_t *stand_ins, const coppice_palette *palette, const int *pixels, int most)
{
    struct inkstand stand = {.count = palette->count};
    int kept = 0;
    for (int ink = 1; ink < stand.count; ink++) {
        stand.places[ink] = oklab_of(palette->colors[ink]);
        stand.kept[ink] = pixels[ink] > 0;
        kept += stand.kept[ink];
    }
    for (; kept > most; kept--)
        stand.kept[least_missed(&stand, pixels)] = false;
    for (int ink = 1; ink < stand.count; ink++)
        stand_ins[ink] = (uint8_t)nearest_kept(&stand, ink, 0);
}
