/* Chooses the built-in files that a catalog is made from: all of them, or those of one species. */
#include <stdlib.h>
#include <string.h>

#include "core/base/error.h"
#include "core/species/catalog.h"
#include "core/species/load.h"

coppice_status coppice_catalog_create_with(coppice_catalog **out, const coppice_file *files,
                                           size_t count, coppice_error *error)
{
    struct shelf shelf = {BUILT_IN_PATTERNS, BUILT_IN_SPECIES, BUILT_IN_PRESETS, {files, count}};
    return catalog_load(out, &shelf, error);
}

/* A built-in pattern's file is named for its id. */
static bool may_use(const struct shelf *shelf, const coppice_file *pattern)
{
    const coppice_file *species = shelf->species.items;
    return shelf->users.count > 0 || strcmp(pattern->name, CLIMBING_LEAF ".json") == 0 ||
           memmem(species->text, species->size, pattern->name, strcspn(pattern->name, "."));
}

/* Parsing all the patterns would take longer than the rest of a one-off render. */
static coppice_status load_with_own_patterns(coppice_catalog **out, struct shelf shelf,
                                             coppice_error *error)
{
    *out = NULL;
    coppice_file *patterns = calloc(BUILT_IN_PATTERNS.count, sizeof *patterns);
    if (!patterns)
        return error_no_memory(error);

    shelf.patterns = (struct file_list){patterns, 0};
    for (size_t i = 0; i < BUILT_IN_PATTERNS.count; i++) {
        if (may_use(&shelf, &BUILT_IN_PATTERNS.items[i]))
            patterns[shelf.patterns.count++] = BUILT_IN_PATTERNS.items[i];
    }
    coppice_status status = catalog_load(out, &shelf, error);
    free(patterns);
    return status;
}

coppice_status coppice_catalog_create_for(coppice_catalog **out, const char *id,
                                          const coppice_file *files, size_t count,
                                          coppice_error *error)
{
    const coppice_file *own = source_find(BUILT_IN_SPECIES, id);
    struct shelf shelf = {.species = {own, 1}, .users = {files, count}};
    coppice_status status = own ? load_with_own_patterns(out, shelf, error) : COPPICE_INVALID;

    /* It, or one of the user's, may extend or sow others. */
    return status == COPPICE_INVALID ? coppice_catalog_create_with(out, files, count, error)
                                     : status;
}

coppice_status coppice_catalog_create(coppice_catalog **out, coppice_error *error)
{
    return coppice_catalog_create_with(out, NULL, 0, error);
}
