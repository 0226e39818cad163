/* The steps that turn the bare wood of any method into a crown. False when memory runs out. */
#ifndef CORE_GROW_SKELETON_H
#define CORE_GROW_SKELETON_H

#include "core/grow/envelope.h"

/*
 * For methods that grow wood first, at any scale, on the top of a bole: fits that wood to the
 * envelope, gives it clumps and tidies it.
 */
bool skeleton_clothe(struct plant *plant, const struct envelope *envelope, int bole);

/* For a plant that has its clumps: sheds clutter, and sees that wood reaches every clump. */
bool skeleton_tidy(struct plant *plant);

/* Brings each node's `path` up to date, after nodes have moved. */
void skeleton_measure(struct plant *plant);

/* Whether a limb may reach this point and still leave room for its leaves in the envelope. */
bool skeleton_has_room(const struct envelope *envelope, vec3 point);

/* How many orders of branching the plant's age adds to a mature plant's: negative when young. */
int skeleton_extra_orders(const struct plant *plant);

#endif
