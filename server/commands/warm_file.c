#include "server/commands/warm_file.h"

#include "cache/disk.h"
#include "server/base/log.h"
#include "server/store/reply.h"

struct filing {
    const api_context *context;
    const char *path;
    cache_disk *disk;
    atomic_size_t rendered;
    atomic_size_t absent;
    _Atomic cache_fault last_fault;
};

static bool is_stored(struct filing *self, cache_digest *key, const batch_item *item)
{
    *key = reply_ticket_for(self->context, &item->request).key;

    cache_record *record = cache_disk_get(self->disk, key);
    cache_record_unref(record);
    return record != NULL;
}

static void file_item(const batch_item *item, void *payload)
{
    struct filing *self = payload;
    cache_digest key;

    if (is_stored(self, &key, item))
        return;

    cache_record *record = reply_record_render(item->renderer, &item->request);
    if (!record) {
        if (batch_stop(item->batch))
            log_error("out of memory");
        return;
    }
    while (!cache_disk_put(self->disk, &key, record))
        cache_disk_flush(self->disk);
    cache_record_unref(record);
    self->rendered++;
}

static void count_if_absent(const batch_item *item, void *payload)
{
    struct filing *self = payload;
    cache_digest key;

    self->absent += !is_stored(self, &key, item);
}

static void note_fault(cache_fault fault, void *payload)
{
    struct filing *self = payload;

    self->last_fault = fault;
}

static bool check_open(const struct filing *self)
{
    if (!self->disk)
        log_error("out of memory");
    else if (cache_disk_measure(self->disk).is_open)
        return true;
    else if (self->last_fault == CACHE_LOCKED)
        log_error("a daemon has the cache '%s'; give its address as --daemon, or stop it",
                  self->path);
    else
        log_error("the cache '%s' %s", self->path, cache_fault_cause(self->last_fault));
    return false;
}

/* The tier loses writes without a word, as a daemon needs it to, so each entry is looked for. */
static bool fill_and_verify(struct filing *self, batch_options batch)
{
    batch.payload = self;
    batch.work = file_item;
    if (batch_run(&batch) == 0)
        return false;

    cache_disk_flush(self->disk);
    batch.work = count_if_absent;
    size_t total = batch_run(&batch);

    if (self->absent > 0)
        log_error("%zu of %zu replies were not kept: the cache '%s' %s", (size_t)self->absent,
                  total, self->path,
                  self->last_fault ? cache_fault_cause(self->last_fault)
                                   : "needs a larger --cache-size");
    else if (total > 0)
        log_info("the cache '%s' holds all %zu replies, %zu of them new (rev %s)", self->path,
                 total, (size_t)self->rendered, self->context->rev);
    return total > 0 && self->absent == 0;
}

bool warm_file(batch_options batch, const char *path, size_t budget)
{
    struct filing self = {.context = batch.context, .path = path};

    self.disk = cache_disk_create(&(cache_options){
        .path = path,
        .budget = budget,
        .readers = batch.threads,
        .report = note_fault,
        .payload = &self,
    });
    bool is_warm = check_open(&self) && fill_and_verify(&self, batch);
    cache_disk_destroy(self.disk);
    return is_warm;
}
