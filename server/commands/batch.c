#include "server/commands/batch.h"

#include "server/base/cpus.h"
#include "server/base/log.h"
#include "server/base/stop_signals.h"
#include "server/files/target.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#define TICK_MS         5
#define TICKS_PER_FRAME 20
#define ERASE_LINE      "\033[K"

struct batch {
    const batch_options *options;
    atomic_size_t workers_named;
    atomic_size_t workers_left;
    atomic_size_t taken; /* these two count targets */
    atomic_size_t done;
    atomic_size_t items;
    atomic_bool has_failed;
};

bool batch_stop(struct batch *self)
{
    return !atomic_exchange(&self->has_failed, true);
}

static void work_on(struct batch *self, const batch_item *item)
{
    self->items++;
    self->options->work(item, self->options->payload);
}

static void work_on_target(struct batch *self, batch_item *item)
{
    api_problem problem;

    if (!api_request_parse(&item->request, &problem, self->options->context, item->target)) {
        if (batch_stop(self))
            log_error("%s", problem.detail);
        return;
    }
    if (target_is_atlas(&item->request)) {
        batch_item image = *item;

        image.request.format = API_FORMAT_PNG;
        image.is_pinned = true;
        work_on(self, &image);
        if (self->has_failed)
            return;
    }
    work_on(self, item);
}

static void *work(void *payload)
{
    struct batch *self = payload;
    const request_list *list = self->options->list;
    batch_item item = {
        .batch = self,
        .renderer = api_renderer_create(self->options->context),
        .worker = self->workers_named++,
    };

    if (!item.renderer && batch_stop(self))
        log_error("out of memory");
    for (size_t index; !self->has_failed && (index = self->taken++) < list->count; self->done++) {
        item.target = list->targets[index];
        work_on_target(self, &item);
    }
    api_renderer_destroy(item.renderer);
    self->workers_left--;
    return NULL;
}

/* The cursor goes back to the start of the line, so that any message overwrites the count. */
static void supervise(struct batch *self)
{
    size_t count = self->options->list->count;
    bool is_watched = isatty(STDERR_FILENO);

    for (size_t tick = 0; self->workers_left > 0; tick++) {
        if (is_watched && tick % TICKS_PER_FRAME == 0)
            fprintf(stderr, "%zu of %zu" ERASE_LINE "\r", (size_t)self->done, count);
        if (stop_signals_await(TICK_MS) && batch_stop(self))
            log_error("interrupted after %zu of %zu requests", (size_t)self->done, count);
    }
    if (is_watched)
        fputs(ERASE_LINE, stderr);
}

size_t batch_run(const batch_options *options)
{
    struct batch self = {.options = options};
    pthread_t threads[CPUS_MAX];
    size_t started = 0;

    for (; started < options->threads; started++) {
        self.workers_left++;
        if (pthread_create(&threads[started], NULL, work, &self) != 0) {
            self.workers_left--;
            break;
        }
    }
    if (started == 0)
        log_error("cannot start a thread");

    supervise(&self);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    return self.has_failed ? 0 : self.items;
}
