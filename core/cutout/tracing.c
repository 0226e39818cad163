#include "core/cutout/tracing.h"

struct patch tracing_measure(const struct tracing *tracing, int first, int last)
{
    struct box used = BOX_NONE;
    int area = 0;
    long sum_x = 0;
    long sum_y = 0;
    const uint8_t *owner = tracing->owners;
    for (int y = 0; y < tracing->height; y++) {
        for (int x = 0; x < tracing->width; x++, owner++) {
            if (*owner < first || *owner > last)
                continue;
            box_include(&used, x, y);
            area++;
            sum_x += x;
            sum_y += y;
        }
    }
    if (area == 0)
        return (struct patch){0};
    return (struct patch){
        .box = box_published(used),
        .area = area,
        .middle_x = (int)(sum_x / area),
        .middle_y = (int)(sum_y / area),
    };
}
