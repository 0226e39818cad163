/* A strap is a soft organ along one arc, in any ink: a stem, a blade, an ear or a float. */
#ifndef CORE_GROW_STRAP_H
#define CORE_GROW_STRAP_H

#include "core/grow/plant.h"

/* As an organ's `stages`. */
#define STAGES_ALL (1 << STAGE_BUD | 1 << STAGE_OPEN | 1 << STAGE_SEED)

/* Lays an arc from the organ's `at`. It sets out at `angle` and turns by `bend`, in degrees to the
 * right. */
void strap_aim(struct organ *strap, float length, float angle, float bend);

/* Whether it wilts and falls as a leaf does. */
static inline bool strap_is_leaf(const struct organ *organ)
{
    bool is_leafy =
        organ->kind == ORGAN_STAMP || (organ->kind == ORGAN_STRAP && organ->shape >= STRAP_BLADE);
    return is_leafy && organ->ink == INK_LEAF;
}

#endif
