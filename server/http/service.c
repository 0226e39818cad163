#include "server/http/service.h"

#include "cache/clock.h"
#include "server/base/log.h"
#include "server/base/stop_signals.h"
#include "server/http/admin.h"
#include "server/http/listener.h"

#include <poll.h>
#include <sys/param.h>
#include <sys/resource.h>

#define HTTP_THREADS_MAX       8 /* hits are cheap, and each thread costs a cache reader */
#define CONNECTIONS_MAX        16384
#define ADMIN_CONNECTIONS      64
#define DESCRIPTORS_SPARE      32 /* for the standard streams, the logs and the cache's writer */
#define DESCRIPTORS_PER_THREAD 4  /* epoll, its wake-up, and a cache reader's database and log */
#define TICK_MS                250
#define LAST_ANSWERS_MS        5000
#define LAST_ANSWERS_POLL_MS   5

enum {
    PUBLIC,
    ADMIN,
    SITE_COUNT
};

struct service {
    const service_options *options;
    store *store;
    admin admin;
    site sites[SITE_COUNT];
    listener *listeners[SITE_COUNT];
};

/* Starting */

/* Raises the limit on open files as far as it may, and returns how many connections then fit. */
static unsigned make_room_for_connections(unsigned threads)
{
    rlim_t spare = DESCRIPTORS_SPARE + ADMIN_CONNECTIONS + (rlim_t)DESCRIPTORS_PER_THREAD * threads;
    struct rlimit limit;

    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return 0;

    struct rlimit raised = {MIN(CONNECTIONS_MAX + spare, limit.rlim_max), limit.rlim_max};
    rlim_t files = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
    return files > spare ? (unsigned)(files - spare) : 0;
}

static site *prepare_site(struct service *self, size_t index)
{
    self->sites[index] = (site){
        .context = self->options->context,
        .store = self->store,
        .idle_seconds = self->options->idle_seconds,
        .started_ms = cache_clock_ms(),
        .reaper = REAPER_INITIALIZER,
    };
    return &self->sites[index];
}

static bool start_public(struct service *self, unsigned threads)
{
    site *where = prepare_site(self, PUBLIC);
    listener_options options = {
        .socket = self->options->public_port.socket,
        .threads = threads,
        .connections = make_room_for_connections(threads),
    };

    where->access_log = self->options->access_log;
    where->popular = popular_create();
    where->shortcuts = shortcuts_create();
    if (where->popular && where->shortcuts && options.connections >= threads)
        self->listeners[PUBLIC] = listener_start(where, &options);
    return self->listeners[PUBLIC] != NULL;
}

/* It draws without signatures, so that the dashboard can show what players fetch. */
static bool start_admin(struct service *self)
{
    const service_port *port = &self->options->admin_port;
    site *where = prepare_site(self, ADMIN);
    listener_options options = {
        .socket = port->socket, .threads = 1, .connections = ADMIN_CONNECTIONS};

    if (port->socket < 0)
        return true;

    self->admin = (admin){
        .watched = &self->sites[PUBLIC],
        .origin = self->options->admin_origin,
        .token = self->options->admin_token,
        .is_on_loopback = address_is_loopback(&port->address),
    };
    where->admin = &self->admin;
    where->context.keyring = NULL;
    self->listeners[ADMIN] = listener_start(where, &options);
    return self->listeners[ADMIN] != NULL;
}

static bool start(struct service *self)
{
    store_options options = self->options->store;
    unsigned threads = (unsigned)MIN(options.render_threads, HTTP_THREADS_MAX);

    options.context = &self->options->context;
    options.disk.readers = threads;
    stop_signals_hold();
    self->store = store_create(&options);
    return self->store && start_public(self, threads) && start_admin(self);
}

static void announce(const service_options *options)
{
    char authority[ADDRESS_TEXT_SIZE];

    address_format(authority, &options->public_port.address);
    log_info("listening on http://%s (rev %s)", authority, options->context.rev);
    if (options->admin_port.socket >= 0) {
        address_format(authority, &options->admin_port.address);
        log_info("the dashboard is at http://%s/dashboard", authority);
    }
    if (options->context.keyring)
        log_info("images need a signature; live keys: %zu", options->context.keyring->count);
}

/* Running */

/* Enforces the deadlines of renders and connections, until a signal comes or `end_ms` does. */
static void keep_time(struct service *self, int64_t end_ms)
{
    while (cache_clock_ms() < end_ms && !stop_signals_await(TICK_MS)) {
        store_expire(self->store);
        for (size_t i = 0; i < SITE_COUNT; i++)
            reaper_sweep(&self->sites[i].reaper);
    }
}

static void enter_phase(struct service *self, site_phase phase)
{
    for (size_t i = 0; i < SITE_COUNT; i++)
        self->sites[i].phase = phase;
}

static void drain(struct service *self)
{
    unsigned seconds = self->options->drain_seconds;

    enter_phase(self, SITE_DRAINING);
    if (seconds > 0)
        log_info("not ready; serving for another %u s, or until the next signal", seconds);
    keep_time(self, cache_clock_ms() + (int64_t)seconds * CACHE_MS_PER_SECOND);
}

/* Stopping */

static void await_last_answers(const struct service *self)
{
    int64_t deadline_ms = cache_clock_ms() + LAST_ANSWERS_MS;

    for (size_t i = 0; i < SITE_COUNT; i++) {
        while (self->sites[i].unanswered > 0 && cache_clock_ms() < deadline_ms)
            poll(NULL, 0, LAST_ANSWERS_POLL_MS);
    }
}

/* Not MHD_quiesce_daemon: it leaves new clients hanging, where they could still have a hit. */
static void stop(struct service *self)
{
    enter_phase(self, SITE_STOPPING);
    if (self->store)
        store_stop_rendering(self->store);
    await_last_answers(self);

    for (size_t i = 0; i < SITE_COUNT; i++)
        listener_stop(self->listeners[i]);
    popular_destroy(self->sites[PUBLIC].popular);
    shortcuts_destroy(self->sites[PUBLIC].shortcuts);
    store_destroy(self->store);
}

bool service_run(const service_options *options)
{
    struct service self = {.options = options};

    if (!start(&self)) {
        log_error("cannot start: out of memory, threads or file descriptors");
        stop(&self);
        return false;
    }

    announce(options);
    keep_time(&self, INT64_MAX);
    drain(&self);
    stop(&self);
    log_info("stopped");
    return true;
}
