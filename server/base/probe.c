#include "server/base/probe.h"

#include "api/key.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#define END_OF_HEAD "\r\n\r\n"
#define PROTOCOL    "HTTP/1.1 "
#define HEAD_SIZE   (2 * API_PATH_SIZE)

int probe_status(int connection, const char *path)
{
    char head[HEAD_SIZE];
    api_text question = api_text_begin(head, sizeof head);

    api_text_add_format(&question, "HEAD %s HTTP/1.1\r\nHost: localhost" END_OF_HEAD, path);
    if (send(connection, head, question.length, MSG_NOSIGNAL) != (ssize_t)question.length)
        return PROBE_NO_ANSWER;

    size_t length = 0;
    do {
        ssize_t received = recv(connection, head + length, sizeof head - length - 1, 0);
        if (received <= 0)
            return PROBE_NO_ANSWER;
        length += (size_t)received;
        head[length] = '\0';
    } while (!strstr(head, END_OF_HEAD));

    bool is_http = strncmp(head, PROTOCOL, strlen(PROTOCOL)) == 0;
    return is_http ? (int)strtol(head + strlen(PROTOCOL), NULL, 10) : PROBE_NO_ANSWER;
}
