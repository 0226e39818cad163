/* Sorting by a score, in an order that is the same with every C library. */
#ifndef CORE_GROW_RANKING_H
#define CORE_GROW_RANKING_H

struct ranked {
    float score;
    int item;
};

/* Puts the highest score first, and the lowest item first among equals. */
void ranking_sort(struct ranked *list, int count);

#endif
