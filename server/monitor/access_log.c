#include "server/monitor/access_log.h"

#include "api/json.h"
#include "server/base/log.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

#define FILE_MODE   0640
#define METHOD_SIZE 32
#define TARGET_SIZE 1536 /* keeps a line, even escaped, within what a pipe takes in one piece */

#define SHOWN_DIGITS_MAX 40 /* a seed may be a SHA-1, and so much of a signature is no use */

struct access_log {
    int descriptor;
    atomic_bool is_failing;
};

access_log *access_log_open(const char *path)
{
    access_log *self = calloc(1, sizeof *self);

    if (self && strcmp(path, "-") == 0)
        self->descriptor = dup(STDOUT_FILENO);
    else if (self)
        self->descriptor = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, FILE_MODE);
    if (self && self->descriptor >= 0)
        return self;

    log_error("cannot write '%s': %s", path, strerror(errno));
    free(self);
    return NULL;
}

void access_log_close(access_log *self)
{
    if (self)
        close(self->descriptor);
    free(self);
}

/* Percent-encodes whatever is not visible ASCII, and drops what does not fit. */
static void copy_visible(char *out, size_t size, const char *raw)
{
    api_text text = api_text_begin(out, size);

    for (; *raw && !text.truncated; raw++) {
        if (isgraph((unsigned char)*raw))
            api_text_add_bytes(&text, raw, 1);
        else
            api_text_add_format(&text, "%%%02X", (unsigned char)*raw);
    }
}

/*
 * Whoever reads the log must not come away with signed URLs. A signature is known by its digits,
 * because its name can be spelled and escaped in many ways.
 */
static void hide_signatures(char *target)
{
    while (*(target += strcspn(target, API_HEX_DIGITS))) {
        size_t length = strspn(target, API_HEX_DIGITS);

        if (length > SHOWN_DIGITS_MAX)
            memset(target, '*', length);
        target += length;
    }
}

static void name_client(char out[NI_MAXHOST], struct MHD_Connection *connection)
{
    const struct sockaddr *client =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    socklen_t size =
        client->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);

    if (getnameinfo(client, size, out, NI_MAXHOST, NULL, 0, NI_NUMERICHOST) != 0)
        *out = '\0';
}

/* One system call, so that the lines of different threads never mix. */
static void append(access_log *self, char *line)
{
    struct iovec pieces[] = {{line, strlen(line)}, {"\n", 1}};
    bool has_failed = writev(self->descriptor, pieces, sizeof pieces / sizeof *pieces) < 0;

    if (atomic_exchange(&self->is_failing, has_failed) != has_failed && has_failed)
        log_warning("cannot write the access log: %s; dropping lines until it works",
                    strerror(errno));
}

void access_log_write(access_log *self, struct MHD_Connection *connection, const char *method,
                      const char *target, const traffic_event *event)
{
    char time[LOG_TIME_SIZE];
    char client[NI_MAXHOST];
    char shown_method[METHOD_SIZE];
    char shown_target[TARGET_SIZE];

    log_time(time);
    name_client(client, connection);
    copy_visible(shown_method, sizeof shown_method, method);
    copy_visible(shown_target, sizeof shown_target, target);
    hide_signatures(shown_target);

    json_t *entry = json_object();
    build_set(&entry, "time", json_string(time));
    build_set(&entry, "client", json_string(client));
    build_set(&entry, "method", json_string(shown_method));
    build_set(&entry, "target", json_string(shown_target));
    build_set(&entry, "status", json_integer(event->status));
    build_set(&entry, "cache", json_string(traffic_tier_name(event->tier)));
    build_set(&entry, "duration_us", json_integer(event->duration_us));

    char *line = api_json_finish(entry);
    if (line)
        append(self, line);
    free(line);
}
