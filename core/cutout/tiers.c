#include "core/cutout/tiers.h"

#include "core/base/maths.h"

#define TIERS_MOST 10
#define ROWS_LEAST 3

/* Of a crown's area, in its upper half. A triangle has a quarter there, and an oval a half. */
#define SPIRE_SHARE 0.36f

static int leaves_in_row(const struct tracing *tracing, int y)
{
    int count = 0;
    for (int x = 0; x < tracing->width; x++)
        count += tracing->owners[y * tracing->width + x] == OWNER_CROWN;
    return count;
}

bool tiers_suit(const struct tracing *tracing, struct patch crown)
{
    int upper = 0;
    for (int y = 0; y < crown.box.height / 2; y++)
        upper += leaves_in_row(tracing, crown.box.y + y);
    return crown.box.height > crown.box.width && (float)upper < SPIRE_SHARE * (float)crown.area;
}

/* The row from `first` to before `end` that is narrowest for its depth below the crown's top. */
static int narrowest_row(const struct tracing *tracing, int top, int first, int end)
{
    int best = first;
    for (int y = first + 1; y < end; y++) {
        if (leaves_in_row(tracing, y) * (best - top) < leaves_in_row(tracing, best) * (y - top))
            best = y;
    }
    return best;
}

void tiers_trace(struct tracing *tracing, struct patch crown)
{
    int least = greater_int(crown.box.height / TIERS_MOST, ROWS_LEAST);
    int bottom = crown.box.y + crown.box.height;
    for (int top = crown.box.y, end; top < bottom; top = end) {
        end = bottom;
        if (top + 2 * least < bottom)
            end = narrowest_row(tracing, crown.box.y, top + least, top + 2 * least);
        for (int i = top * tracing->width; i < end * tracing->width; i++) {
            if (tracing->owners[i] == OWNER_CROWN)
                tracing->owners[i] = (uint8_t)tracing->owner_count;
        }
        tracing->owner_count++;
    }
}
