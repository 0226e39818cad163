#include "core/grow/ranking.h"

#include <stdbool.h>

static bool outranks(struct ranked a, struct ranked b)
{
    return a.score > b.score || (a.score == b.score && a.item < b.item);
}

/* Shell's sort: the lists are short, and qsort() may allocate. */
void ranking_sort(struct ranked *list, int count)
{
    int stride = 1;
    while (stride < count / 3)
        stride = 3 * stride + 1;

    for (; stride > 0; stride /= 3) {
        for (int i = stride; i < count; i++) {
            struct ranked entry = list[i];
            int place = i;
            for (; place >= stride && outranks(entry, list[place - stride]); place -= stride)
                list[place] = list[place - stride];
            list[place] = entry;
        }
    }
}
