/*
 * The budget is split between the database and the write-ahead log. No transaction dirties more
 * than a stride, the log is rewound once it holds a stride, and eviction keeps a stride of the
 * database free. So neither file outgrows its share, even for a moment.
 *
 * The static functions return SQLite's result codes.
 */
#include "cache/writer.h"

#include "cache/schema.h"

#include <stdlib.h>
#include <sys/param.h>

#define STRIDES_MIN        10 /* in a budget */
#define STRIDE_MAX         (INT64_C(16) * 1024 * 1024)
#define LOG_STRIDES        2
#define LOG_OVERHEAD_SHARE 32 /* frame headers and the log's index add under one part in this */
#define LOG_INDEX_MIN      (INT64_C(32) * 1024)
#define ROW_DIRTIES        (INT64_C(8) * CACHE_PAGE_SIZE) /* leaves of five trees, and splits */
#define ROW_OCCUPIES       300                            /* bytes beside its body, roughly */
#define AGEING_SHARE       4 /* an entry ages after one part in this of the capacity is stored */
#define BUSY_TIMEOUT_MS    1000

enum statement {
    PUT_BLOB,
    PUT_ENTRY,
    TOUCH,
    EVICT,
    STATEMENT_COUNT
};

static const char *const statement_sql[STATEMENT_COUNT] = {
    [PUT_BLOB] = "INSERT INTO blobs (hash, bytes) VALUES (?1, ?2)"
                 " ON CONFLICT (hash) DO UPDATE SET bytes = ?2 WHERE bytes IS NOT ?2",
    [PUT_ENTRY] = "INSERT INTO entries (key, blob, note, seal, used)"
                  " VALUES (?1, (SELECT id FROM blobs WHERE hash = ?2), ?3, ?4, ?5)"
                  " ON CONFLICT (key) DO UPDATE"
                  " SET blob = excluded.blob, note = ?3, seal = ?4, used = ?5",
    [TOUCH] = "UPDATE entries SET used = ?2 WHERE key = ?1",
    [EVICT] = "DELETE FROM entries WHERE key IN (SELECT key FROM entries"
              " WHERE used <= (SELECT min(used) FROM entries) + ?1 ORDER BY used LIMIT ?2)",
};

static const char settings_sql[] = "PRAGMA journal_mode = WAL;"
                                   "PRAGMA synchronous = NORMAL;"
                                   "PRAGMA secure_delete = OFF;"
                                   "PRAGMA temp_store = MEMORY;"
                                   "PRAGMA cache_size = -8192;"; /* KiB */

struct cache_writer {
    sqlite3 *db;
    sqlite3_stmt *statements[STATEMENT_COUNT];
    int64_t stride;   /* these three are in bytes */
    int64_t capacity; /* the database's share of the budget */
    int64_t log_size;
    size_t evictions;
    _Atomic int64_t clock;
};

static int execute(cache_writer *writer, const char *sql)
{
    return sqlite3_exec(writer->db, sql, NULL, NULL, NULL);
}

static int query_integer(int64_t *out, cache_writer *writer, const char *sql)
{
    sqlite3_stmt *statement;

    *out = 0;
    int code = sqlite3_prepare_v2(writer->db, sql, -1, &statement, NULL);
    if (code != SQLITE_OK)
        return code;

    if (sqlite3_step(statement) == SQLITE_ROW)
        *out = sqlite3_column_int64(statement, 0);
    return sqlite3_finalize(statement);
}

/* Staying within the budget */

/* Installing this also turns off SQLite's own checkpoints. */
static int note_commit(void *payload, sqlite3 *db, const char *name, int log_pages)
{
    cache_writer *writer = payload;

    (void)db;
    (void)name;
    writer->log_size = (int64_t)log_pages * CACHE_PAGE_SIZE;
    return SQLITE_OK;
}

static int rewind_log(cache_writer *writer)
{
    int code = sqlite3_wal_checkpoint_v2(writer->db, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    if (code == SQLITE_OK)
        writer->log_size = 0;
    return code;
}

static int evict_oldest(cache_writer *writer)
{
    sqlite3_stmt *evict = writer->statements[EVICT];

    sqlite3_bind_int64(evict, 1, writer->stride);
    sqlite3_bind_int64(evict, 2, writer->stride / ROW_DIRTIES);
    int code = cache_schema_run(evict);
    if (code != SQLITE_OK)
        return code;

    /* A full database with no entries is full of something that we did not put there. */
    int evicted = sqlite3_changes(writer->db);
    writer->evictions += (size_t)evicted;
    return evicted > 0 ? SQLITE_OK : SQLITE_CORRUPT;
}

/* Freed pages are normally reused. The file only has to shrink when the budget has. */
static int shrink_file(cache_writer *writer)
{
    char *sql = sqlite3_mprintf("PRAGMA incremental_vacuum(%lld)",
                                (long long)(writer->stride / ROW_DIRTIES));
    int code = sql ? execute(writer, sql) : SQLITE_NOMEM;

    sqlite3_free(sql);
    return code;
}

/* Leaves a stride free in both the log and the database. */
static int make_room(cache_writer *writer)
{
    int64_t pages_before_shrinking = 0;

    for (;;) {
        int64_t pages = 0;
        int64_t free_pages = 0;

        int code = writer->log_size > writer->stride ? rewind_log(writer) : SQLITE_OK;
        if (code == SQLITE_OK)
            code = query_integer(&pages, writer, "PRAGMA page_count");
        if (code == SQLITE_OK)
            code = query_integer(&free_pages, writer, "PRAGMA freelist_count");
        if (code != SQLITE_OK)
            return code;

        if ((pages - free_pages) * CACHE_PAGE_SIZE > writer->capacity - writer->stride) {
            code = evict_oldest(writer);
        } else if (pages * CACHE_PAGE_SIZE > writer->capacity) {
            code = pages == pages_before_shrinking ? SQLITE_CORRUPT : shrink_file(writer);
            pages_before_shrinking = pages;
        } else {
            return SQLITE_OK;
        }
        if (code != SQLITE_OK)
            return code;
    }
}

/* Writing */

static void bind_span(sqlite3_stmt *statement, int index, cache_span span)
{
    sqlite3_bind_blob64(statement, index, span.bytes, span.size, SQLITE_STATIC);
}

static int put(cache_writer *writer, const cache_digest *key, const cache_record *record)
{
    sqlite3_stmt *blob = writer->statements[PUT_BLOB];
    sqlite3_stmt *entry = writer->statements[PUT_ENTRY];
    cache_digest seal = cache_schema_seal(key, record);

    cache_schema_bind_digest(blob, 1, &record->hash);
    bind_span(blob, 2, record->body);
    int code = cache_schema_run(blob);
    if (code != SQLITE_OK)
        return code;

    writer->clock += (int64_t)record->body.size + ROW_OCCUPIES;
    cache_schema_bind_digest(entry, 1, key);
    cache_schema_bind_digest(entry, 2, &record->hash);
    bind_span(entry, 3, record->note);
    cache_schema_bind_digest(entry, 4, &seal);
    sqlite3_bind_int64(entry, 5, writer->clock);
    return cache_schema_run(entry);
}

static int touch(cache_writer *writer, const cache_digest *key)
{
    sqlite3_stmt *statement = writer->statements[TOUCH];

    cache_schema_bind_digest(statement, 1, key);
    sqlite3_bind_int64(statement, 2, writer->clock);
    return cache_schema_run(statement);
}

/* Commits one stride of writes, and moves `next` past them. */
static int write_stride(cache_writer *writer, const cache_write **next)
{
    int64_t room = writer->stride;
    int code = execute(writer, "BEGIN IMMEDIATE");

    for (; *next && code == SQLITE_OK; *next = STAILQ_NEXT(*next, link)) {
        const cache_write *write = *next;
        int64_t dirties = ROW_DIRTIES + (write->record ? (int64_t)write->record->body.size : 0);

        if (dirties > writer->stride)
            continue;
        if (dirties > room)
            break;
        room -= dirties;
        code = write->record ? put(writer, &write->key, write->record) : touch(writer, &write->key);
    }
    return code == SQLITE_OK ? execute(writer, "COMMIT") : code;
}

cache_fault cache_writer_apply(cache_writer *writer, const cache_batch *batch)
{
    const cache_write *next = STAILQ_FIRST(batch);
    int code;

    while ((code = make_room(writer)) == SQLITE_OK && next) {
        code = write_stride(writer, &next);
        if (code != SQLITE_OK)
            break;
    }

    /* Some errors roll back by themselves, and some do not. */
    if (!sqlite3_get_autocommit(writer->db))
        execute(writer, "ROLLBACK");
    return cache_fault_from_sqlite(code);
}

size_t cache_writer_take_evictions(cache_writer *writer)
{
    size_t evictions = writer->evictions;

    writer->evictions = 0;
    return evictions;
}

bool cache_writer_is_ageing(const cache_writer *writer, int64_t used)
{
    return used < writer->clock - writer->capacity / AGEING_SHARE;
}

/* Opening and closing */

static void divide_budget(cache_writer *writer, int64_t budget)
{
    writer->stride = MIN(budget / STRIDES_MIN, STRIDE_MAX);

    int64_t log = LOG_STRIDES * writer->stride;
    writer->capacity = budget - log - log / LOG_OVERHEAD_SHARE - LOG_INDEX_MIN;
}

static cache_fault adopt_schema(cache_writer *writer)
{
    int64_t version;

    int code = query_integer(&version, writer, "PRAGMA user_version");
    if (code != SQLITE_OK)
        return cache_fault_from_sqlite(code);
    if (version == 0)
        return cache_fault_from_sqlite(cache_schema_create(writer->db));
    return version == CACHE_SCHEMA_VERSION ? CACHE_OK : CACHE_OUTDATED;
}

static int prepare(cache_writer *writer)
{
    int64_t clock = 0;

    sqlite3_wal_hook(writer->db, note_commit, writer);
    int code = execute(writer, settings_sql);
    for (int i = 0; i < STATEMENT_COUNT && code == SQLITE_OK; i++)
        code = sqlite3_prepare_v2(writer->db, statement_sql[i], -1, &writer->statements[i], NULL);
    if (code == SQLITE_OK)
        code = query_integer(&clock, writer, "SELECT max(used) FROM entries");
    if (code == SQLITE_OK && (clock < 0 || clock > INT64_MAX / 2))
        code = SQLITE_CORRUPT;
    writer->clock = clock;

    /* A crash may have left a log of any size. */
    return code == SQLITE_OK ? rewind_log(writer) : code;
}

static cache_fault start(cache_writer *writer, const char *path)
{
    int code = cache_schema_connect(&writer->db, path, SQLITE_OPEN_READWRITE);
    if (code != SQLITE_OK)
        return cache_fault_from_sqlite(code);
    sqlite3_busy_timeout(writer->db, BUSY_TIMEOUT_MS);

    cache_fault fault = adopt_schema(writer);
    return fault ? fault : cache_fault_from_sqlite(prepare(writer));
}

cache_fault cache_writer_open(cache_writer **out, const char *path, size_t budget)
{
    cache_writer *writer = calloc(1, sizeof *writer);
    if (!writer)
        return CACHE_NO_MEMORY;
    divide_budget(writer, (int64_t)budget);

    cache_fault fault = start(writer, path);
    if (fault)
        cache_writer_close(writer);
    else
        *out = writer;
    return fault;
}

void cache_writer_abandon_log(cache_writer *writer)
{
    sqlite3_file *log = NULL;

    sqlite3_db_config(writer->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);

    /* By handle, because the log's name may belong to somebody else by now. */
    sqlite3_file_control(writer->db, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
    if (log && log->pMethods)
        log->pMethods->xTruncate(log, 0);
}

void cache_writer_close(cache_writer *writer)
{
    if (!writer)
        return;

    for (int i = 0; i < STATEMENT_COUNT; i++)
        sqlite3_finalize(writer->statements[i]);
    sqlite3_close(writer->db);
    free(writer);
}
