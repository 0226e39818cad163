#include "cache/schema.h"

#include <pthread.h>
#include <string.h>

#define QUOTE(token) #token
#define TEXT(macro)  QUOTE(macro)

#define RELEASE_OLD_BLOB                                                                           \
    "BEGIN"                                                                                        \
    "  DELETE FROM blobs WHERE id = old.blob"                                                      \
    "    AND NOT EXISTS (SELECT 1 FROM entries WHERE blob = old.blob);"                            \
    "END;"

/* clang-format off */
static const char schema[] =
    /* These two only take effect before anything is written. */
    "PRAGMA page_size = " TEXT(CACHE_PAGE_SIZE) ";"
    "PRAGMA auto_vacuum = INCREMENTAL;"

    "BEGIN IMMEDIATE;"
    "PRAGMA application_id = " TEXT(CACHE_APPLICATION_ID) ";"
    "PRAGMA user_version = " TEXT(CACHE_SCHEMA_VERSION) ";"

    "CREATE TABLE blobs ("
    "  id INTEGER PRIMARY KEY,"
    "  hash BLOB NOT NULL UNIQUE,"
    "  bytes BLOB NOT NULL"
    ");"

    /* `used` is the writer's clock at the entry's last recorded use. */
    "CREATE TABLE entries ("
    "  key BLOB PRIMARY KEY,"
    "  blob INTEGER NOT NULL REFERENCES blobs,"
    "  note BLOB NOT NULL,"
    "  seal BLOB NOT NULL,"
    "  used INTEGER NOT NULL"
    ") WITHOUT ROWID;"

    "CREATE INDEX entries_by_blob ON entries (blob);"
    "CREATE INDEX entries_by_use ON entries (used);"
    "CREATE TRIGGER entry_deleted AFTER DELETE ON entries " RELEASE_OLD_BLOB
    "CREATE TRIGGER entry_changed AFTER UPDATE OF blob ON entries " RELEASE_OLD_BLOB
    "COMMIT;";
/* clang-format on */

int cache_schema_create(sqlite3 *db)
{
    return sqlite3_exec(db, schema, NULL, NULL, NULL);
}

/* Counting takes one lock, shared by every reader, round each of SQLite's allocations. */
static void stop_counting_memory(void)
{
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

int cache_schema_connect(sqlite3 **out, const char *path, int flags)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, stop_counting_memory);
    return sqlite3_open_v2(path, out, flags | SQLITE_OPEN_NOMUTEX, NULL);
}

int cache_schema_run(sqlite3_stmt *statement)
{
    sqlite3_step(statement);
    return sqlite3_reset(statement);
}

cache_digest cache_schema_seal(const cache_digest *key, const cache_record *record)
{
    struct sealed {
        cache_digest key;
        cache_digest hash;
        uint8_t note[CACHE_NOTE_MAX];
    } sealed = {.key = *key, .hash = record->hash};

    memcpy(sealed.note, record->note.bytes, record->note.size);
    return cache_digest_of(&sealed, offsetof(struct sealed, note) + record->note.size);
}

void cache_schema_bind_digest(sqlite3_stmt *statement, int index, const cache_digest *digest)
{
    sqlite3_bind_blob(statement, index, digest->bytes, sizeof digest->bytes, SQLITE_STATIC);
}
