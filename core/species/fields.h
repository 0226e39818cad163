/* The field table: the one description of what a species file may say. */
#ifndef CORE_SPECIES_FIELDS_H
#define CORE_SPECIES_FIELDS_H

#include <stdbool.h>
#include <stddef.h>

enum field_type {
    FIELD_NUMBER,  /* float */
    FIELD_TEXT,    /* const char * */
    FIELD_KEYWORD, /* int: the keyword's place in the list; the first is the default */
    FIELD_RAMP,    /* struct ramp */
    FIELD_CURVE,   /* struct curve */
    FIELD_PATTERN, /* const struct pattern * */
    FIELD_GRAMMAR, /* struct grammar */
};

struct field {
    const char *name; /* nested objects are joined by dots; NULL ends a table */
    size_t offset;
    enum field_type type;
    bool required;
    float least;
    float most;
    float usual;
    int tones;                   /* in a ramp; a short one lacks the darkest */
    const char *const *keywords; /* NULL-terminated */
    const char *description;
};

extern const struct field INFO_FIELDS[];   /* into coppice_species_info */
extern const struct field FORM_FIELDS[];   /* into struct form */
extern const struct field GROWTH_FIELDS[]; /* into struct growth */
extern const struct field SOFT_FIELDS[];   /* into struct soft */
extern const struct field LOOK_FIELDS[];   /* into struct look */

#endif
