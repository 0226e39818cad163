/* From a subject to its plant: grown, aged, dressed for the season, decayed and damaged. */
#ifndef CORE_LIFE_SUBJECT_H
#define CORE_LIFE_SUBJECT_H

#include "core/grow/plant.h"

bool subject_is_valid(const coppice_subject *subject);

/* All that is known of a valid subject's plant before it grows, which includes its extent. */
struct plant subject_plan(const coppice_subject *subject);

/* The plant, ready to paint. False when memory runs out. */
bool subject_raise(struct plant *out, const coppice_subject *subject, struct arena *arena);

#endif
