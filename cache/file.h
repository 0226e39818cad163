/* The database as a file: whose it is, and which process may write it. */
#ifndef CACHE_FILE_H
#define CACHE_FILE_H

#include "cache/fault.h"

#include <stdbool.h>
#include <sys/types.h>

typedef struct cache_file cache_file;

/*
 * Makes the file and its folders if need be, and locks out other daemons. A file that is neither
 * empty nor marked as ours is CACHE_FOREIGN, and nothing is written to it or beside it.
 */
cache_fault cache_file_claim(cache_file **out, const char *path);

/* Close every connection first. Accepts NULL. */
void cache_file_release(cache_file *file);

/* Absolute, so that SQLite cannot take it for a URI or for ":memory:". */
const char *cache_file_path(const cache_file *file);

/* Whether the file has been deleted, replaced or overwritten since it was claimed. */
bool cache_file_is_lost(const cache_file *file);

/* The size of the database, or of the file beside it with this suffix; 0 if there is none. */
size_t cache_file_size(const cache_file *file, const char *suffix);

/* Deletes the database and its logs if they are still ours. Close every connection first. */
void cache_file_discard(const cache_file *file);

/* Makes the folders in which `path` lies. On failure, errno says why. */
bool cache_file_make_folders(const char *path, mode_t mode);

#endif
