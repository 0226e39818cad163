#ifndef CORE_SPRITE_H
#define CORE_SPRITE_H

#include "core/grow/plant.h"

/* The plant of a valid subject, ready to paint. False when memory runs out. */
bool subject_raise(struct plant *out, const coppice_subject *subject, struct arena *arena);

#endif
