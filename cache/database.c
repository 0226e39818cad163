#include "cache/database.h"

#include "cache/clock.h"
#include "cache/file.h"
#include "cache/outage.h"
#include "cache/reader.h"

#include <stdlib.h>

struct cache_database {
    cache_options options;
    cache_file *file;     /* NULL while closed */
    cache_writer *writer; /* outlasts every loan of a reader */

    pthread_mutex_t lock; /* guards what follows */
    pthread_cond_t reader_returned;
    cache_outage outage;
    cache_disk_figures figures;
    bool is_readable;
    bool is_writing; /* readers then keep no snapshot */
    bool must_discard;
    bool must_reopen;
    size_t lent_count;
    size_t idle_count;
    cache_reader *idle[];
};

static void note_result(cache_database *database, cache_fault result)
{
    pthread_mutex_lock(&database->lock);
    database->must_discard |= result == CACHE_DAMAGED || result == CACHE_OUTDATED;
    database->must_reopen |= result == CACHE_IO_ERROR || result == CACHE_UNWRITABLE;
    database->figures.faults[result]++;
    bool is_news = cache_outage_note(&database->outage, result, cache_clock_ms());
    pthread_mutex_unlock(&database->lock);

    if (is_news)
        database->options.report(result, database->options.payload);
}

static void note_figures(cache_database *database)
{
    const cache_file *file = database->file;
    size_t bytes = file ? cache_file_size(file, "") : 0;
    size_t log_bytes = file ? cache_file_size(file, "-wal") : 0;

    pthread_mutex_lock(&database->lock);
    database->figures.is_open = file != NULL;
    database->figures.bytes = bytes;
    database->figures.log_bytes = log_bytes;
    database->figures.evictions += file ? cache_writer_take_evictions(database->writer) : 0;
    pthread_mutex_unlock(&database->lock);
}

cache_disk_figures cache_database_measure(cache_database *database)
{
    pthread_mutex_lock(&database->lock);
    cache_disk_figures figures = database->figures;
    pthread_mutex_unlock(&database->lock);
    return figures;
}

/* Reading */

static cache_reader *borrow_reader(cache_database *database)
{
    cache_reader *reader = NULL;

    pthread_mutex_lock(&database->lock);
    while (database->is_readable && database->idle_count == 0)
        pthread_cond_wait(&database->reader_returned, &database->lock);
    if (database->is_readable) {
        reader = database->idle[--database->idle_count];
        database->lent_count++;
    }
    pthread_mutex_unlock(&database->lock);
    return reader;
}

static void return_reader(cache_database *database, cache_reader *reader)
{
    pthread_mutex_lock(&database->lock);
    if (database->is_writing)
        cache_reader_release(reader);
    database->idle[database->idle_count++] = reader;
    database->lent_count--;
    pthread_cond_broadcast(&database->reader_returned);
    pthread_mutex_unlock(&database->lock);
}

cache_record *cache_database_get(cache_database *database, const cache_digest *key, bool *is_ageing)
{
    cache_lookup lookup;

    *is_ageing = false;
    cache_reader *reader = borrow_reader(database);
    if (!reader)
        return NULL;

    cache_fault fault = cache_reader_get(&lookup, reader, key);
    if (fault)
        note_result(database, fault);
    else if (lookup.record)
        *is_ageing = cache_writer_is_ageing(database->writer, lookup.used);

    return_reader(database, reader);
    return lookup.record;
}

/* Opening and closing */

/* Once this has made the database unreadable, no other thread touches its connections. */
static void set_readable(cache_database *database, bool is_readable)
{
    pthread_mutex_lock(&database->lock);
    database->is_readable = is_readable;
    while (database->lent_count > 0)
        pthread_cond_wait(&database->reader_returned, &database->lock);
    pthread_mutex_unlock(&database->lock);
}

static void close_database(cache_database *database)
{
    set_readable(database, false);
    while (database->idle_count > 0)
        cache_reader_close(database->idle[--database->idle_count]);

    if (database->writer && cache_file_is_lost(database->file))
        cache_writer_abandon_log(database->writer);

    /* Last, so that it folds the log into the database. */
    cache_writer_close(database->writer);
    if (database->must_discard)
        cache_file_discard(database->file);
    cache_file_release(database->file);

    database->writer = NULL;
    database->file = NULL;
    database->must_discard = false;
    database->must_reopen = false;
}

static cache_fault connect_all(cache_database *database)
{
    const cache_options *options = &database->options;

    cache_fault fault = cache_file_claim(&database->file, options->path);
    if (fault)
        return fault;

    const char *path = cache_file_path(database->file);
    fault = cache_writer_open(&database->writer, path, options->budget);
    while (!fault && database->idle_count < options->readers) {
        fault = cache_reader_open(&database->idle[database->idle_count], path);
        if (!fault)
            database->idle_count++;
    }
    return fault;
}

/* Returns whether it discarded the file, which makes a second attempt worthwhile. */
static bool try_open(cache_database *database)
{
    cache_fault fault = connect_all(database);

    note_result(database, fault);
    bool discards = database->must_discard;
    if (fault)
        close_database(database);
    else
        set_readable(database, true);
    return discards;
}

static bool must_close(cache_database *database)
{
    pthread_mutex_lock(&database->lock);
    bool has_failed = database->must_discard || database->must_reopen;
    pthread_mutex_unlock(&database->lock);
    return has_failed || cache_file_is_lost(database->file);
}

void cache_database_mend(cache_database *database)
{
    if (database->file && must_close(database))
        close_database(database);
    if (database->file)
        return;

    if (try_open(database))
        try_open(database);
    note_figures(database);
}

/* No snapshot is left from before, once the readers now on loan have come back. */
static void set_writing(cache_database *database, bool is_writing)
{
    pthread_mutex_lock(&database->lock);
    database->is_writing = is_writing;
    for (size_t i = 0; i < database->idle_count; i++)
        cache_reader_release(database->idle[i]);
    pthread_mutex_unlock(&database->lock);
}

void cache_database_write(cache_database *database, const cache_batch *batch)
{
    if (!database->file)
        return;

    set_writing(database, true);
    cache_fault fault = cache_writer_apply(database->writer, batch);
    set_writing(database, false);

    /* Writing nothing is no proof that an outage is over. */
    if (fault || !STAILQ_EMPTY(batch))
        note_result(database, fault);
    note_figures(database);
}

cache_database *cache_database_create(const cache_options *options)
{
    cache_database *database =
        calloc(1, sizeof *database + options->readers * sizeof(cache_reader *));
    if (!database)
        return NULL;

    database->options = *options;
    database->figures.budget = options->budget;
    pthread_mutex_init(&database->lock, NULL);
    pthread_cond_init(&database->reader_returned, NULL);
    return database;
}

void cache_database_destroy(cache_database *database)
{
    if (!database)
        return;

    close_database(database);
    pthread_cond_destroy(&database->reader_returned);
    pthread_mutex_destroy(&database->lock);
    free(database);
}
