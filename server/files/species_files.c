#include "server/files/species_files.h"

#include "server/base/log.h"

#include <errno.h>
#include <fnmatch.h>
#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FILE_BYTES_MAX ((size_t)1 << 20)

static bool refuse(const char *path, int cause)
{
    log_error("cannot read '%s': %s", path, strerror(cause));
    return false;
}

/* Takes room for one byte over the limit. Returns 0 or an errno. */
static int read_bytes(char *out, size_t *size, const char *path)
{
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return errno;

    *size = fread(out, 1, FILE_BYTES_MAX + 1, stream);
    int cause = ferror(stream) ? errno : 0;
    fclose(stream);
    return *size > FILE_BYTES_MAX ? EFBIG : cause;
}

/* Its name and its text share one allocation, which begins with the name. */
static bool read_file(coppice_file *out, const char *path)
{
    size_t name_size = strlen(path) + 1;
    size_t size = 0;
    char *bytes = malloc(name_size + FILE_BYTES_MAX + 1);
    int cause = bytes ? read_bytes(bytes + name_size, &size, path) : ENOMEM;

    char *fitted = cause ? NULL : realloc(bytes, name_size + size);
    if (!fitted) {
        free(bytes);
        return refuse(path, cause ? cause : ENOMEM);
    }
    *out = (coppice_file){memcpy(fitted, path, name_size), fitted + name_size, size};
    return true;
}

static bool add_file(species_files *files, const char *path, const struct stat *origin)
{
    for (size_t i = 0; i < files->count; i++) {
        if (files->origins[i].st_dev == origin->st_dev &&
            files->origins[i].st_ino == origin->st_ino)
            return true;
    }

    coppice_file *items = reallocarray(files->items, files->count + 1, sizeof *items);
    if (items)
        files->items = items;
    struct stat *origins = reallocarray(files->origins, files->count + 1, sizeof *origins);
    if (origins)
        files->origins = origins;
    if (!items || !origins)
        return refuse(path, ENOMEM);

    origins[files->count] = *origin;
    if (!read_file(&items[files->count], path))
        return false;
    files->count++;
    return true;
}

/* A copy of the schema, kept beside the files for an editor, is not one of them. */
static bool is_wanted(const char *name)
{
    return fnmatch("*.json", name, FNM_CASEFOLD) == 0 &&
           fnmatch("*.schema.json", name, FNM_CASEFOLD) != 0;
}

static bool visit(species_files *files, FTS *walk, FTSENT *entry)
{
    bool is_root = entry->fts_level == FTS_ROOTLEVEL;

    /* Editors, macOS and Kubernetes leave hidden copies. */
    if (!is_root && entry->fts_name[0] == '.')
        return fts_set(walk, entry, FTS_SKIP) == 0;

    switch (entry->fts_info) {
    case FTS_D:
    case FTS_DP:
    case FTS_DC:
        return true;
    case FTS_DNR:
    case FTS_ERR:
    case FTS_NS:
        return refuse(entry->fts_path, entry->fts_errno);
    default:
        /* To open a pipe that merely lies in the folder would wait for ever. */
        if (!is_root && (entry->fts_info == FTS_DEFAULT || !is_wanted(entry->fts_name)))
            return true;
        return add_file(files, entry->fts_path, entry->fts_statp);
    }
}

/* Sorted, so that replicas agree on the rev. */
static int compare_names(const FTSENT **left, const FTSENT **right)
{
    return strcmp((*left)->fts_name, (*right)->fts_name);
}

bool species_files_add(species_files *files, const char *path)
{
    char *roots[] = {(char *)path, NULL};
    FTS *walk = fts_open(roots, FTS_LOGICAL | FTS_NOCHDIR, compare_names);
    if (!walk)
        return refuse(path, errno);

    bool is_sound = true;
    for (FTSENT *entry; is_sound && (entry = fts_read(walk));)
        is_sound = visit(files, walk, entry);
    if (is_sound && errno != 0)
        is_sound = refuse(path, errno);
    fts_close(walk);
    return is_sound;
}

void species_files_remove(species_files *files, size_t index)
{
    free((char *)files->items[index].name);
    size_t after = --files->count - index;
    memmove(&files->items[index], &files->items[index + 1], after * sizeof *files->items);
    memmove(&files->origins[index], &files->origins[index + 1], after * sizeof *files->origins);
}

void species_files_release(species_files *files)
{
    while (files->count > 0)
        species_files_remove(files, files->count - 1);
    free(files->items);
    free(files->origins);
}

coppice_catalog *species_files_load(const char *folder, const char *sole)
{
    species_files files = {0};
    coppice_catalog *catalog = NULL;
    coppice_error error;

    if ((!folder || species_files_add(&files, folder)) &&
        coppice_catalog_create_for(&catalog, sole, files.items, files.count, &error) != COPPICE_OK)
        log_error("%s", error.message);
    species_files_release(&files);
    return catalog;
}
