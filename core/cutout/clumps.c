#include "core/cutout/clumps.h"

#include "core/style/oklab.h"

#include <stdlib.h>

#define BLUR_PASSES   4 /* of a 3 by 3 box: a deviation of 1.6 pixels */
#define PEAKS_ACROSS  5 /* at most, which also keeps their number far below OWNER_COUNT */
#define SPACING_LEAST 3

struct spot {
    int index;
    float light;
};

/* Overwrites both maps, and returns the one that holds the result. */
static const float *blurred_light(const struct tracing *tracing, float *maps[2])
{
    for (int i = 0; i < tracing_area(tracing); i++) {
        if (tracing->owners[i] == OWNER_CROWN)
            maps[0][i] = oklab_of(tracing->pixels[i].color).lightness;
    }
    for (int pass = 0; pass < BLUR_PASSES; pass++) {
        for (int i = 0; i < tracing_area(tracing); i++) {
            if (tracing->owners[i] != OWNER_CROWN)
                continue;
            float sum = 0;
            for (int which = 0; which < TRACING_AROUND; which++)
                sum += maps[pass % 2][tracing_around(tracing, i, which)];
            maps[1 - pass % 2][i] = sum / TRACING_AROUND;
        }
    }
    return maps[BLUR_PASSES % 2];
}

static int brighter_first(const void *left, const void *right)
{
    const struct spot *a = left;
    const struct spot *b = right;
    if (a->light != b->light)
        return a->light > b->light ? -1 : 1;
    return a->index - b->index;
}

/* OWNER_CROWN if no neighbour has a piece yet, as at a peak. */
static int piece_uphill(const struct tracing *tracing, const float *light, int index)
{
    int owner = OWNER_CROWN;
    float brightest = -1;
    for (int which = 0; which < TRACING_AROUND; which++) {
        int i = tracing_around(tracing, index, which);
        if (tracing->owners[i] >= OWNER_FIRST_PIECE && light[i] > brightest) {
            owner = tracing->owners[i];
            brightest = light[i];
        }
    }
    return owner;
}

/* A peak joins the nearest piece whose own is within `spacing`, or else begins one. */
static int piece_of_peak(struct tracing *tracing, int *peaks, int index, int spacing)
{
    int owner = tracing->owner_count;
    int nearest = spacing * spacing;
    for (int piece = OWNER_FIRST_PIECE; piece < tracing->owner_count; piece++) {
        int across = peaks[piece] % tracing->width - index % tracing->width;
        int down = peaks[piece] / tracing->width - index / tracing->width;
        if (across * across + down * down < nearest) {
            nearest = across * across + down * down;
            owner = piece;
        }
    }
    if (owner == tracing->owner_count)
        peaks[tracing->owner_count++] = index;
    return owner;
}

bool clumps_trace(struct tracing *tracing, struct patch crown, struct arena *arena)
{
    size_t area = (size_t)tracing_area(tracing);
    float *maps[2] = {arena_take_zeroed(arena, area, sizeof(float)),
                      arena_take_zeroed(arena, area, sizeof(float))};
    struct spot *spots = arena_take(arena, (size_t)crown.area, sizeof *spots);
    if (!maps[0] || !maps[1] || !spots)
        return false;

    const float *light = blurred_light(tracing, maps);
    size_t count = 0;
    for (int i = 0; i < tracing_area(tracing); i++) {
        if (tracing->owners[i] == OWNER_CROWN)
            spots[count++] = (struct spot){i, light[i]};
    }
    qsort(spots, count, sizeof *spots, brighter_first);

    int peaks[OWNER_COUNT] = {0};
    int spacing =
        greater_int(greater_int(crown.box.width, crown.box.height) / PEAKS_ACROSS, SPACING_LEAST);
    for (size_t i = 0; i < count; i++) {
        int owner = piece_uphill(tracing, light, spots[i].index);
        if (owner == OWNER_CROWN)
            owner = piece_of_peak(tracing, peaks, spots[i].index, spacing);
        tracing->owners[spots[i].index] = (uint8_t)owner;
    }
    return true;
}
