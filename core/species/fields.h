/* The field table: the one description of what a species file may say. */
#ifndef CORE_SPECIES_FIELDS_H
#define CORE_SPECIES_FIELDS_H

#include "core/coppice.h"

enum field_type {
    FIELD_NUMBER,  /* float */
    FIELD_TEXT,    /* const char * */
    FIELD_KEYWORD, /* int: the keyword's place in the list; the first is the default */
    FIELD_RAMP,    /* struct ramp */
    FIELD_CURVE,   /* struct curve */
    FIELD_PATTERN, /* const struct pattern * */
    FIELD_GRAMMAR, /* const struct grammar * */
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

/* NULL when the table has no field of this name. */
const struct field *field_find(const struct field *fields, const char *name);

/* The field of this name, or the first of the group of this name, or NULL. */
const struct field *field_seek(const struct field *fields, const char *name);

/* Adds to the message the members of a group, whose name is empty or ends in a dot. */
void fields_list_members(const struct field *fields, const char *group, coppice_error *error);

/* Of its member. */
size_t field_size(const struct field *field);

/* Rounds a number to the decimals that fields keep. False if it is out of the field's range. */
bool field_take_number(float *out, const struct field *field, double number);

/* The shortest decimal that field_take_number() turns into this value. */
double field_decimal(float value);

#endif
