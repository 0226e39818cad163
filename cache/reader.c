#include "cache/reader.h"

#include "cache/schema.h"

#include <stdlib.h>
#include <string.h>

enum {
    COLUMN_BLOB,
    COLUMN_NOTE,
    COLUMN_SEAL,
    COLUMN_USED
};

static const char select_sql[] = "SELECT blob, note, seal, used FROM entries WHERE key = ?1";

struct cache_reader {
    sqlite3 *db;
    sqlite3_stmt *begin;
    sqlite3_stmt *select;
    sqlite3_stmt *end;
    sqlite3_blob *body; /* or NULL. It reads straight into a record, where a column is a copy */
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

    sqlite3_blob_close(reader->body);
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

static void close_body(cache_reader *reader)
{
    sqlite3_blob_close(reader->body);
    reader->body = NULL;
}

static int find_body(cache_reader *reader, sqlite3_int64 id)
{
    if (reader->body)
        return sqlite3_blob_reopen(reader->body, id);
    return sqlite3_blob_open(reader->db, "main", "blobs", "bytes", id, 0, &reader->body);
}

static cache_fault read_record(cache_record **out, cache_reader *reader, sqlite3_int64 id,
                               cache_span note)
{
    int code = find_body(reader, id);
    if (code != SQLITE_OK)
        return cache_fault_from_sqlite(code);

    int size = sqlite3_blob_bytes(reader->body);
    cache_record *record = cache_record_begin((size_t)size, note);
    if (!record)
        return CACHE_NO_MEMORY;

    code = sqlite3_blob_read(reader->body, record->storage, size, 0);
    if (code != SQLITE_OK) {
        cache_record_unref(record);
        return cache_fault_from_sqlite(code);
    }
    cache_record_finish(record);
    *out = record;
    return CACHE_OK;
}

static cache_fault read_row(cache_lookup *out, cache_reader *reader, const cache_digest *key)
{
    sqlite3_stmt *row = reader->select;
    cache_span note = column_span(row, COLUMN_NOTE);
    cache_span seal = column_span(row, COLUMN_SEAL);
    if (note.size > CACHE_NOTE_MAX || seal.size != CACHE_DIGEST_SIZE)
        return CACHE_BAD_RECORD;

    cache_record *record = NULL;
    cache_fault fault = read_record(&record, reader, sqlite3_column_int64(row, COLUMN_BLOB), note);
    if (!record) {
        close_body(reader);
        return fault;
    }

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
        code == SQLITE_ROW ? read_row(out, reader, key) : cache_fault_from_sqlite(code);

    sqlite3_reset(reader->select);
    return fault;
}

void cache_reader_release(cache_reader *reader)
{
    close_body(reader);
    if (!sqlite3_get_autocommit(reader->db))
        cache_schema_run(reader->end);
}
