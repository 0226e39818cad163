#include "server/http/listener.h"

#include "server/http/exchange.h"

#include <string.h>

/* MHD does not report the end of every request that it begins, so the connection owns the state. */
static void on_connection(void *where, struct MHD_Connection *connection, void **state,
                          enum MHD_ConnectionNotificationCode event)
{
    if (event == MHD_CONNECTION_NOTIFY_STARTED)
        *state = exchange_create(where, connection);
    else
        exchange_destroy(*state);
}

/*
 * MHD makes a record of each argument in the query, and after some hundreds 0.9.75 runs out of room
 * and never answers. We use none of them, so its copy of the target is left with only one.
 */
static void join_arguments(char *target)
{
    for (char *separator = target; (separator = strchr(separator, '&'));)
        *separator = ';';
}

/* What this returns is the `state` of the next two. */
static void *on_target(void *unused, const char *target, struct MHD_Connection *connection)
{
    exchange *current =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;

    (void)unused;
    if (current)
        exchange_begin(current, target ? target : "");
    if (target)
        join_arguments((char *)target);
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

/* We decode the raw target ourselves, and MHD 1.0 would refuse some before we could explain. */
static size_t leave_escaped(void *unused, struct MHD_Connection *connection, char *text)
{
    (void)unused;
    (void)connection;
    return strlen(text);
}

listener *listener_start(site *where, const listener_options *options)
{
    /* clang-format off */
    return MHD_start_daemon(
        MHD_USE_EPOLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, NULL,
        MHD_OPTION_LISTEN_SOCKET, options->socket,
        MHD_OPTION_THREAD_POOL_SIZE, options->threads,
        MHD_OPTION_CONNECTION_LIMIT, options->connections,
        MHD_OPTION_CONNECTION_TIMEOUT, where->idle_seconds,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, where,
        MHD_OPTION_URI_LOG_CALLBACK, on_target, NULL,
        MHD_OPTION_UNESCAPE_CALLBACK, leave_escaped, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL,
        MHD_OPTION_END);
    /* clang-format on */
}

void listener_stop(listener *self)
{
    if (self)
        MHD_stop_daemon(self);
}
