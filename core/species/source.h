/* The text of a species, pattern or preset file, and what is read from it before its fields. */
#ifndef CORE_SPECIES_SOURCE_H
#define CORE_SPECIES_SOURCE_H

#include <jansson.h>

#include "core/coppice.h"

struct file_list {
    const coppice_file *items;
    size_t count;
};

/* Written by embed.sh. Each file is named for its id. */
extern const struct file_list BUILT_IN_PATTERNS;
extern const struct file_list BUILT_IN_SPECIES;
extern const struct file_list BUILT_IN_PRESETS;

/* The file that is named for this id, or NULL. */
const coppice_file *source_find(struct file_list files, const char *id);

/* Gives an object with a sound `id`, in a format that is not too new, and without `$schema`. */
coppice_status source_parse(json_t **out, const coppice_file *file, coppice_error *error);

static inline const char *source_id(const json_t *source)
{
    return json_string_value(json_object_get(source, "id"));
}

static inline bool source_is_pattern(const json_t *source)
{
    return json_object_get(source, "sizes") != NULL;
}

#endif
