/* Fills a struct from a JSON object, as a field table directs. */
#ifndef CORE_SPECIES_RECORD_H
#define CORE_SPECIES_RECORD_H

#include "core/species/fields.h"
#include "core/species/pattern.h"

/* Where the values that are pointers come from. */
struct stock {
    const struct pattern_set *patterns;
    struct arena *arena;
};

struct record {
    void *base;
    const struct field *fields;
    const struct stock *stock; /* may be NULL if no pattern or grammar is set */
};

void record_set_defaults(const struct record *record);
void record_hold_to_ranges(const struct record *record);

/* Sets what `value` gives under this name: one field, or a group of them. Text is borrowed. */
coppice_status record_set(const struct record *record, const char *name, json_t *value,
                          coppice_error *error);

/* Sets every member of `object`, whose own name is `group`: "" for the whole record. */
coppice_status record_set_all(const struct record *record, const char *group, json_t *object,
                              coppice_error *error);

/* Fails, naming the field, when a required one has not been set. */
coppice_status record_check(const struct record *record, coppice_error *error);

/* Whether the table has a field, or a group of them, of this name. */
bool record_knows(const struct record *record, const char *name);

#endif
