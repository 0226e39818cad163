/* Gathers a user's species and pattern files, for a catalog to load. */
#ifndef SERVER_FILES_SPECIES_FILES_H
#define SERVER_FILES_SPECIES_FILES_H

#include "core/coppice.h"

#include <sys/stat.h>

/* Zeroed, it is empty. */
typedef struct {
    size_t count;
    coppice_file *items;
    struct stat *origins; /* of each, by which a file that is named twice is read once */
} species_files;

/*
 * Adds a file, or each .json at any depth in a folder, in the order of their names. Logs the fault
 * before it returns false.
 */
bool species_files_add(species_files *files, const char *path);

void species_files_remove(species_files *files, size_t index);
void species_files_release(species_files *files);

/*
 * The built-in species, and those in `folder` unless it is NULL. Unless `sole` is empty, it is the
 * id of the only one that is needed. Logs why if it returns NULL.
 */
coppice_catalog *species_files_load(const char *folder, const char *sole);

#endif
