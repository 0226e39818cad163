#include "server/base/address.h"

#include "server/base/flag.h"
#include "server/base/log.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

bool address_parse(address *out, const char *text)
{
    static const flag port_range = {.kind = FLAG_NUMBER, .max = UINT16_MAX};
    flag_value port;

    const char *colon = strrchr(text, ':');
    if (!colon || !flag_parse(&port, &port_range, colon + 1))
        return false;

    bool is_bracketed = text[0] == '[' && colon[-1] == ']';
    const char *host = is_bracketed ? text + 1 : text;
    size_t length = strcspn(host, is_bracketed ? "[]" : "[]:");
    if (length == 0 || length >= sizeof out->host || host + length + is_bracketed != colon)
        return false;

    snprintf(out->host, sizeof out->host, "%.*s", (int)length, host);
    snprintf(out->port, sizeof out->port, "%zu", port.number);
    return true;
}

bool address_read_flag(address *out, const char *flag_name, const char *text)
{
    if (address_parse(out, text))
        return true;

    log_error("--%s must be like 127.0.0.1:8080 or [::1]:8080, not '%s'", flag_name, text);
    return false;
}

void address_format(char out[ADDRESS_TEXT_SIZE], const address *where)
{
    bool is_ipv6 = strchr(where->host, ':') != NULL;

    snprintf(out, ADDRESS_TEXT_SIZE, is_ipv6 ? "[%s]:%s" : "%s:%s", where->host, where->port);
}

static bool find_bound_address(address *out, int listening)
{
    struct sockaddr_storage bound;
    socklen_t size = sizeof bound;

    return getsockname(listening, (struct sockaddr *)&bound, &size) == 0 &&
           getnameinfo((struct sockaddr *)&bound, size, out->host, sizeof out->host, out->port,
                       sizeof out->port, NI_NUMERICHOST | NI_NUMERICSERV) == 0;
}

/* Closes a socket that has failed, and keeps the cause in errno. */
static int abandon(int failed)
{
    int cause = errno;

    close(failed);
    errno = cause;
    return -1;
}

static int listen_on(address *out, const struct addrinfo *candidate)
{
    const int yes = 1;

    int listening = socket(candidate->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listening < 0)
        return -1;

    /* Reuse lets a restart bind while the last run's connections linger. */
    if (setsockopt(listening, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
        bind(listening, candidate->ai_addr, candidate->ai_addrlen) == 0 &&
        listen(listening, SOMAXCONN) == 0 && find_bound_address(out, listening))
        return listening;

    return abandon(listening);
}

static struct addrinfo *resolve(const address *where, const char **reason)
{
    const struct addrinfo hints = {.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    struct addrinfo *candidates;

    int code = getaddrinfo(where->host, where->port, &hints, &candidates);
    *reason = gai_strerror(code);
    return code == 0 ? candidates : NULL;
}

int address_listen(address *where, const char **reason)
{
    struct addrinfo *candidates = resolve(where, reason);
    int listening = -1;

    if (!candidates)
        return -1;

    /* A name may include a family that this host lacks, but a taken port is final. */
    for (const struct addrinfo *each = candidates; each; each = each->ai_next) {
        listening = listen_on(where, each);
        if (listening >= 0 || errno == EADDRINUSE)
            break;
    }
    *reason = strerror(errno);
    freeaddrinfo(candidates);
    return listening;
}

static int connect_to(const struct addrinfo *candidate, int seconds)
{
    const struct timeval patience = {.tv_sec = seconds};

    int connection = socket(candidate->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (connection < 0)
        return -1;

    if (setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) == 0 &&
        setsockopt(connection, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) == 0 &&
        connect(connection, candidate->ai_addr, candidate->ai_addrlen) == 0)
        return connection;
    return abandon(connection);
}

int address_connect(const address *where, int seconds, const char **reason)
{
    struct addrinfo *candidates = resolve(where, reason);
    int connection = -1;

    if (!candidates)
        return -1;

    for (const struct addrinfo *each = candidates; each && connection < 0; each = each->ai_next)
        connection = connect_to(each, seconds);
    *reason = strerror(errno);
    freeaddrinfo(candidates);
    return connection;
}

bool address_is_loopback(const address *where)
{
    return strncmp(where->host, "127.", strlen("127.")) == 0 || strcmp(where->host, "::1") == 0;
}
