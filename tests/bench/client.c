#include "tests/bench/client.h"

#include "tests/bench/timing.h"

#include <arpa/inet.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define REPLY_MAX       65536
#define TIMEOUT_SECONDS 30

/* -1 when nothing listens there. */
static int connect_to(int port)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET,
        .sin_port = htons((uint16_t)port),
        .sin_addr.s_addr = htonl(INADDR_LOOPBACK),
    };
    struct timeval timeout = {.tv_sec = TIMEOUT_SECONDS};
    int connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (connection < 0 || setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout))
        err(EXIT_FAILURE, "socket");
    if (connect(connection, (struct sockaddr *)&address, sizeof address) == 0)
        return connection;
    close(connection);
    return -1;
}

bool client_can_connect(int port)
{
    int connection = connect_to(port);
    if (connection >= 0)
        close(connection);
    return connection >= 0;
}

client client_open(int port, int connections, const char *tier)
{
    client self = {.connections = connections, .tier = tier};
    for (int i = 0; i < connections; i++) {
        self.sockets[i] = connect_to(port);
        if (self.sockets[i] < 0)
            errx(EXIT_FAILURE, "cannot connect to port %d", port);
    }
    return self;
}

void client_close(client *self)
{
    for (int i = 0; i < self->connections; i++)
        close(self->sockets[i]);
    if (self->strays * 1000 > self->replies)
        errx(EXIT_FAILURE, "%ld of %ld replies lacked X-Cache: %s", self->strays, self->replies,
             self->tier);
}

static void send_request(int connection, const char *target)
{
    char request[2 * SAMPLE_TARGET_SIZE];
    int length =
        snprintf(request, sizeof request, "GET %s HTTP/1.1\r\nHost: localhost\r\n\r\n", target);
    if (send(connection, request, (size_t)length, MSG_NOSIGNAL) != length)
        err(EXIT_FAILURE, "send");
}

/* Returns the new length of `reply`, which it keeps NUL-terminated. */
static size_t receive_more(int connection, char reply[REPLY_MAX], size_t length)
{
    ssize_t count = recv(connection, reply + length, REPLY_MAX - 1 - length, 0);
    if (count <= 0)
        errx(EXIT_FAILURE, "a reply was cut short");
    length += (size_t)count;
    reply[length] = '\0';
    return length;
}

/* What follows `label` in the head; empty if it is not there. */
static const char *after(const char *head, const char *label)
{
    const char *found = strstr(head, label);
    return found ? found + strlen(label) : "";
}

static void read_reply(client *self, int connection)
{
    static const char ok[] = "HTTP/1.1 200 ";
    static const char blank_line[] = "\r\n\r\n";

    char reply[REPLY_MAX];
    size_t length = 0;
    const char *head_end = NULL;
    while (!head_end) {
        length = receive_more(connection, reply, length);
        head_end = strstr(reply, blank_line);
    }
    if (strncmp(reply, ok, strlen(ok)) != 0)
        errx(EXIT_FAILURE, "the server said: %s", reply);

    size_t head_length = (size_t)(head_end - reply) + strlen(blank_line);
    size_t body_length = strtoul(after(reply, "Content-Length: "), NULL, 10);
    while (length < head_length + body_length)
        length += receive_more(connection, reply, head_length) - head_length;

    self->replies++;
    if (self->tier && strncmp(after(reply, "X-Cache: "), self->tier, strlen(self->tier)) != 0)
        self->strays++;
}

void client_round(client *self, const sample *images)
{
    for (int i = 0; i < self->connections; i++) {
        char target[SAMPLE_TARGET_SIZE];

        sample_target(target, images[i]);
        send_request(self->sockets[i], target);
    }
    for (int i = 0; i < self->connections; i++)
        read_reply(self, self->sockets[i]);
}

double client_time(client *self, const char *target)
{
    double start = timing_now();

    send_request(self->sockets[0], target);
    read_reply(self, self->sockets[0]);
    return timing_now() - start;
}
