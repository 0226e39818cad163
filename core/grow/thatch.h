/* The skirt of dead leaves that lies down a stem, under its rosette. */
#ifndef CORE_GROW_THATCH_H
#define CORE_GROW_THATCH_H

#include "core/grow/plant.h"

/* Covers as much as `length` of the stem that ends at `tip`. */
void thatch_hang(struct plant *plant, const struct node *tip, float length, struct random *random);

#endif
