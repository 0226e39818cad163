/* Rows for field tables. Define RECORD as the struct that the table fills. */
#ifndef CORE_SPECIES_FIELD_ROWS_H
#define CORE_SPECIES_FIELD_ROWS_H

#include "core/species/fields.h"
#include "core/species/species.h"

/* A field's name in the file is its member's name in C. */
#define MEMBER(member) .name = #member, .offset = offsetof(RECORD, member)

#define NUMBER(member, low, high, fallback, text)                                                  \
    {                                                                                              \
        MEMBER(member), .type = FIELD_NUMBER, .least = (float)(low), .most = (float)(high),        \
                        .usual = (float)(fallback), .description = (text)                          \
    }
#define KEYWORD(member, list, text)                                                                \
    {                                                                                              \
        MEMBER(member), .type = FIELD_KEYWORD, .keywords = (list), .description = (text)           \
    }
#define RAMP(member, count, is_required, text)                                                     \
    {                                                                                              \
        MEMBER(member), .type = FIELD_RAMP, .tones = (count), .required = (is_required),           \
                        .description = (text)                                                      \
    }
#define OPTIONAL(member, kind, text)                                                               \
    {                                                                                              \
        MEMBER(member), .type = (kind), .description = (text)                                      \
    }
#define REQUIRED(member, kind, text)                                                               \
    {                                                                                              \
        MEMBER(member), .type = (kind), .required = true, .description = (text)                    \
    }

#endif
