#include "tests/conifer/fixture.h"

#include <check.h>

#include "core/life/subject.h"
#include "tests/core/picture.h"

void specimen_open(struct specimen *out, const char *id, int size, coppice_age age)
{
    *out = (struct specimen){.subject = subject_named(id, size, 0)};
    out->species = *out->subject.species;
    out->subject.species = &out->species;
    out->subject.age = age;
    out->form = &out->species.forms[age];
}

const struct plant *specimen_grow(struct specimen *specimen, uint64_t seed)
{
    specimen_close(specimen);
    specimen->subject.seed = seed;
    ck_assert(subject_raise(&specimen->plant, &specimen->subject, &specimen->arena));
    return &specimen->plant;
}

void specimen_close(struct specimen *specimen)
{
    arena_release(&specimen->arena);
    specimen->arena = (struct arena){0};
}
