#include "server/listener.h"

#include "cache/clock.h"
#include "server/exchange.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/param.h>
#include <sys/resource.h>

#define CONNECTIONS_MAX        16384
#define DESCRIPTORS_SPARE      32 /* for the standard streams and the cache's writer */
#define DESCRIPTORS_PER_THREAD 4  /* epoll, its wake-up, and a cache reader's database and log */
#define DRAIN_MS               5000
#define DRAIN_POLL_MS          5

struct listener {
    struct MHD_Daemon *daemon;
    exchange_site site;
};

/* MHD does not report the end of every request that it begins, so the connection owns the state. */
static void on_connection(void *site, struct MHD_Connection *connection, void **state,
                          enum MHD_ConnectionNotificationCode event)
{
    if (event == MHD_CONNECTION_NOTIFY_STARTED)
        *state = exchange_create(site, connection);
    else
        exchange_destroy(*state);
}

/* What this returns is the `state` of the next two. */
static void *on_target(void *unused, const char *target, struct MHD_Connection *connection)
{
    exchange *current =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;

    (void)unused;
    if (current)
        exchange_begin(current, target ? target : "");
    return current;
}

static enum MHD_Result on_request(void *unused, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **state)
{
    (void)unused;
    (void)connection;
    (void)path;
    (void)version;
    (void)upload;

    /* No route takes a body. */
    *upload_size = 0;
    return *state ? exchange_advance(*state, method) : MHD_NO;
}

static void on_completed(void *unused, struct MHD_Connection *connection, void **state,
                         enum MHD_RequestTerminationCode reason)
{
    (void)unused;
    (void)connection;
    (void)reason;
    if (*state)
        exchange_end(*state);
}

/* Raises the limit on open files as far as it may, and returns how many connections then fit. */
static unsigned make_room_for_connections(unsigned threads)
{
    rlim_t spare = DESCRIPTORS_SPARE + (rlim_t)DESCRIPTORS_PER_THREAD * threads;
    struct rlimit limit;

    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return 0;

    struct rlimit raised = {MIN(CONNECTIONS_MAX + spare, limit.rlim_max), limit.rlim_max};
    rlim_t files = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
    return files > spare ? (unsigned)(files - spare) : 0;
}

listener *listener_start(const listener_options *options)
{
    unsigned connections = make_room_for_connections(options->threads);

    listener *self = connections >= options->threads ? calloc(1, sizeof *self) : NULL;
    if (!self)
        return NULL;

    self->site.context = options->context;
    self->site.store = options->store;

    /* clang-format off */
    self->daemon = MHD_start_daemon(
        MHD_USE_EPOLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, NULL,
        MHD_OPTION_LISTEN_SOCKET, options->socket,
        MHD_OPTION_THREAD_POOL_SIZE, options->threads,
        MHD_OPTION_CONNECTION_LIMIT, connections,
        MHD_OPTION_CONNECTION_TIMEOUT, options->idle_seconds,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, &self->site,
        MHD_OPTION_URI_LOG_CALLBACK, on_target, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL,
        MHD_OPTION_END);
    /* clang-format on */
    if (self->daemon)
        return self;

    free(self);
    return NULL;
}

/* Not MHD_quiesce_daemon: it leaves new clients hanging, where they could still have a hit. */
void listener_stop(listener *self)
{
    self->site.is_stopping = true;

    /* MHD aborts if it is stopped while a connection waits for a render. */
    store_stop_rendering(self->site.store);

    int64_t deadline_ms = cache_clock_ms() + DRAIN_MS;
    while (self->site.unanswered > 0 && cache_clock_ms() < deadline_ms)
        poll(NULL, 0, DRAIN_POLL_MS);

    MHD_stop_daemon(self->daemon);
    free(self);
}
