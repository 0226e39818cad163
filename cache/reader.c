#include "cache/reader.h"

#include "cache/schema.h"

#include <stdlib.h>
#include <string.h>

enum {
    COLUMN_BYTES,
    COLUMN_NOTE,
    COLUMN_SEAL,
    COLUMN_USED
};

static const char select_sql[] =
    "SELECT bytes, note, seal, used FROM entries JOIN blobs ON id = blob WHERE key = ?1";

struct cache_reader {
    sqlite3 *db;
    sqlite3_stmt *begin;
    sqlite3_stmt *select;
    sqlite3_stmt *end;
};

cache_fault cache_reader_open(cache_reader **out, const char *path)
{
    cache_reader *reader = calloc(1, sizeof *reader);
    if (!reader)
        return CACHE_NO_MEMORY;

    int code = cache_schema_connect(&reader->db, path, SQLITE_OPEN_READONLY);
    if (code == SQLITE_OK)
        code = sqlite3_prepare_v2(reader->db, select_sql, -1, &reader->select, NULL);
    if (code == SQLITE_OK)
        code = sqlite3_prepare_v2(reader->db, "BEGIN", -1, &reader->begin, NULL);
    if (code == SQLITE_OK)
        code = sqlite3_prepare_v2(reader->db, "ROLLBACK", -1, &reader->end, NULL);

    if (code == SQLITE_OK)
        *out = reader;
    else
        cache_reader_close(reader);
    return cache_fault_from_sqlite(code);
}

void cache_reader_close(cache_reader *reader)
{
    if (!reader)
        return;

    sqlite3_finalize(reader->begin);
    sqlite3_finalize(reader->select);
    sqlite3_finalize(reader->end);
    sqlite3_close(reader->db);
    free(reader);
}

static cache_span column_span(sqlite3_stmt *row, int column)
{
    const void *bytes = sqlite3_column_blob(row, column);
    return (cache_span){bytes, bytes ? (size_t)sqlite3_column_bytes(row, column) : 0};
}

static cache_fault read_row(cache_lookup *out, sqlite3_stmt *row, const cache_digest *key)
{
    cache_span note = column_span(row, COLUMN_NOTE);
    cache_span seal = column_span(row, COLUMN_SEAL);
    if (note.size > CACHE_NOTE_MAX || seal.size != CACHE_DIGEST_SIZE)
        return CACHE_BAD_RECORD;

    cache_record *record = cache_record_create(column_span(row, COLUMN_BYTES), note);
    if (!record)
        return CACHE_NO_MEMORY;

    cache_digest expected = cache_schema_seal(key, record);
    if (memcmp(expected.bytes, seal.bytes, seal.size) != 0) {
        cache_record_unref(record);
        return CACHE_BAD_RECORD;
    }

    *out = (cache_lookup){record, sqlite3_column_int64(row, COLUMN_USED)};
    return CACHE_OK;
}

cache_fault cache_reader_get(cache_lookup *out, cache_reader *reader, const cache_digest *key)
{
    *out = (cache_lookup){0};

    if (sqlite3_get_autocommit(reader->db))
        cache_schema_run(reader->begin);
    cache_schema_bind_digest(reader->select, 1, key);
    int code = sqlite3_step(reader->select);
    cache_fault fault =
        code == SQLITE_ROW ? read_row(out, reader->select, key) : cache_fault_from_sqlite(code);

    sqlite3_reset(reader->select);
    return fault;
}

void cache_reader_release(cache_reader *reader)
{
    if (!sqlite3_get_autocommit(reader->db))
        cache_schema_run(reader->end);
}
