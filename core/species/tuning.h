/* A species with some of its numbers changed, as a file that extends it would change them. */
#ifndef CORE_SPECIES_TUNING_H
#define CORE_SPECIES_TUNING_H

#include "core/species/species.h"

/* Makes the form of an age from the mature one, but for the fields that were given for that age. */
void species_age(coppice_species *species, coppice_age age);

/*
 * A tuned subject as one that needs no tuning. Its species is made in `room`, is right only for
 * the subject's age, and borrows from the original.
 */
coppice_subject subject_tuned(const coppice_subject *subject, coppice_species *room);

static inline bool subject_is_tuned(const coppice_subject *subject)
{
    return subject->tuning && subject->tuning->count > 0;
}

#endif
