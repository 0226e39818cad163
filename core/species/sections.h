/* Where the field tables apply: each section is one table under one path of a species file. */
#ifndef CORE_SPECIES_SECTIONS_H
#define CORE_SPECIES_SECTIONS_H

#include "core/coppice.h"
#include "core/species/fields.h"

#define FORM_TABLES      3 /* that together describe a form */
#define SECTION_COUNT    (FORM_TABLES * COPPICE_AGE_COUNT + COPPICE_SEASON_COUNT)
#define SECTION_ROWS_MAX 512

struct file_section {
    const char *prefix; /* of its fields' paths: empty, or ending in a dot */
    const struct field *fields;
    size_t offset;   /* of its record in a coppice_species */
    coppice_age age; /* the one that it is confined to, unless that is COPPICE_MATURE */
};

/* As a file spells them. The mature form is the file itself, so its name is NULL. */
extern const char *const SEASON_NAMES[COPPICE_SEASON_COUNT];
extern const char *const AGE_NAMES[COPPICE_AGE_COUNT];

/* Those of each age's form, in the order of coppice_age, and then those of the seasons. */
extern const struct file_section SECTIONS[SECTION_COUNT];

static inline const struct file_section *sections_of_age(coppice_age age)
{
    return &SECTIONS[(size_t)age * FORM_TABLES];
}

/* A coppice_field is a row of a section. */
static inline coppice_field section_field(const struct file_section *section,
                                          const struct field *row)
{
    return (int)((section - SECTIONS) * SECTION_ROWS_MAX + (row - section->fields));
}

static inline const struct file_section *field_section(coppice_field field)
{
    return &SECTIONS[field / SECTION_ROWS_MAX];
}

static inline const struct field *field_row(coppice_field field)
{
    return &field_section(field)->fields[field % SECTION_ROWS_MAX];
}

/* Of its member in a coppice_species. */
static inline size_t field_offset(coppice_field field)
{
    return field_section(field)->offset + field_row(field)->offset;
}

/* The field of any type that has this path, or COPPICE_NO_FIELD. */
coppice_field field_at(const char *path);

/* A zeroed set is empty. */
struct field_set {
    uint8_t bits[SECTION_COUNT * SECTION_ROWS_MAX / 8];
};

static inline void field_set_add(struct field_set *set, coppice_field field)
{
    set->bits[field / 8] |= (uint8_t)(1U << field % 8);
}

static inline bool field_set_has(const struct field_set *set, coppice_field field)
{
    return set->bits[field / 8] & 1U << field % 8;
}

#endif
