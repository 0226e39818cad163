/* A conifer whose form a test may change before it grows. */
#ifndef TESTS_CONIFER_FIXTURE_H
#define TESTS_CONIFER_FIXTURE_H

#include "core/grow/plant.h"

#define TOLERANCE 1e-3f

/* It points into itself, so it must not be copied. */
struct specimen {
    coppice_species species;
    coppice_subject subject;
    struct form *form;
    struct arena arena;
    struct plant plant;
};

void specimen_open(struct specimen *out, const char *id, int size, coppice_age age);

/* Replaces any plant that it had. */
const struct plant *specimen_grow(struct specimen *specimen, uint64_t seed);

void specimen_close(struct specimen *specimen);

#endif
