#include "server/commands/warm_daemon.h"

#include "api/key.h"
#include "server/base/cpus.h"
#include "server/base/log.h"
#include "server/base/probe.h"

#include <microhttpd.h>

#include <unistd.h>

#define PATIENCE_SECONDS 130 /* longer than any --deadline */
#define ATTEMPTS         5

struct asking {
    const api_signing_key *key; /* may be NULL */
    int connections[CPUS_MAX];  /* one for each worker */
};

/* A busy daemon asks for a second's wait. */
static int ask_patiently(int connection, const char *path)
{
    int status = probe_status(connection, path);

    for (int tried = 1; status == PROBE_BUSY && tried < ATTEMPTS; tried++) {
        sleep(1);
        status = probe_status(connection, path);
    }
    return status;
}

static void ask_for_item(const batch_item *item, void *payload)
{
    struct asking *self = payload;
    char path[API_PATH_SIZE];

    api_request_path(path, &item->request, self->key);
    int status = ask_patiently(self->connections[item->worker], path);

    if (status == PROBE_OK || !batch_stop(item->batch))
        return;
    if (status == PROBE_NO_ANSWER)
        log_error("the daemon did not answer %s", item->target);
    else
        log_error("the daemon answered %s with %d %s", item->target, status,
                  MHD_get_reason_phrase_for((unsigned)status));
}

bool warm_daemon(batch_options batch, const address *where, const api_signing_key *key)
{
    struct asking self = {.key = key};
    const char *reason = NULL;
    size_t opened = 0;
    size_t total = 0;

    while (opened < batch.threads &&
           (self.connections[opened] = address_connect(where, PATIENCE_SECONDS, &reason)) >= 0)
        opened++;

    batch.work = ask_for_item;
    batch.payload = &self;
    if (opened < batch.threads)
        log_error("cannot reach the daemon: %s", reason);
    else
        total = batch_run(&batch);
    if (total > 0)
        log_info("the daemon has made every reply, %zu in all", total);

    while (opened > 0)
        close(self.connections[--opened]);
    return total > 0;
}
