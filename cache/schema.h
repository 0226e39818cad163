/* The format of the database, which its reader and its writer must agree on. */
#ifndef CACHE_SCHEMA_H
#define CACHE_SCHEMA_H

#include "cache/record.h"

#include <sqlite3.h>

#define CACHE_APPLICATION_ID 0x436F7070 /* "Copp" */
#define CACHE_SCHEMA_VERSION 1
#define CACHE_PAGE_SIZE      4096

/* The functions that return an int return one of SQLite's result codes. */

/* Marks an empty database as ours and makes its tables. */
int cache_schema_create(sqlite3 *db);

/* Opens a connection for one thread at a time. Close `*out` even on failure. */
int cache_schema_connect(sqlite3 **out, const char *path, int flags);

/* Steps a statement that gives no rows, and resets it. */
int cache_schema_run(sqlite3_stmt *statement);

/*
 * A digest of a key, its body's hash and its note. SQLite has no checksums, and a flipped bit
 * can as well lead a key to another key's sound body as spoil its own.
 */
cache_digest cache_schema_seal(const cache_digest *key, const cache_record *record);

/* The digest is not copied, so it must last until the statement is reset. */
void cache_schema_bind_digest(sqlite3_stmt *statement, int index, const cache_digest *digest);

#endif
