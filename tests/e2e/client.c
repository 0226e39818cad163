#include "tests/e2e/client.h"

#include <arpa/inet.h>
#include <curl/curl.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

#define KEPT_MAX    131072
#define POLL_US     20000
#define END_OF_HEAD "\r\n\r\n"

static CURL *curl;
static void *kept[KEPT_MAX];
static size_t kept_count;

static void *keep(void *allocation)
{
    ck_assert(allocation && kept_count < KEPT_MAX);
    kept[kept_count++] = allocation;
    return allocation;
}

static void set_up(void)
{
    curl = curl_easy_init();
    ck_assert_ptr_nonnull(curl);
}

static void tear_down(void)
{
    curl_easy_cleanup(curl);
    while (kept_count > 0)
        free(kept[--kept_count]);
}

TCase *suite_add_client_case(Suite *suite, const char *name)
{
    TCase *tests = suite_add_scratch_case(suite, name);

    tcase_add_checked_fixture(tests, set_up, tear_down);
    return tests;
}

const char *text_of(const char *format, ...)
{
    va_list arguments;
    char *text;

    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    ck_assert_int_ge(length, 0);
    return keep(text);
}

static FILE *start_collecting(file_content *into)
{
    FILE *stream = open_memstream(&into->bytes, &into->size);

    ck_assert_ptr_nonnull(stream);
    return stream;
}

static void finish_collecting(file_content *into, FILE *stream)
{
    ck_assert_int_eq(fclose(stream), 0);
    keep(into->bytes);
}

static void perform(const char *url, question asked)
{
    struct curl_slist *headers = NULL;

    for (const char *const *line = asked.headers; line && *line; line++)
        headers = curl_slist_append(headers, *line);

    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, asked.method);
    curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, (long)asked.follows_redirects);
    if (asked.method && strcmp(asked.method, "HEAD") == 0)
        curl_easy_setopt(curl, CURLOPT_NOBODY, 1L);
    if (asked.body)
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, asked.body);

    CURLcode code = curl_easy_perform(curl);
    curl_slist_free_all(headers);
    ck_assert_msg(code == CURLE_OK, "%.200s: %s", url, curl_easy_strerror(code));
}

const answer *ask(const daemon_run *server, question asked)
{
    answer *got = keep(calloc(1, sizeof *got));
    FILE *head = start_collecting(&got->head);
    FILE *body = start_collecting(&got->body);
    int port = asked.is_for_admin ? server->admin_port : server->port;
    long new_connections;

    curl_easy_reset(curl);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, head);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, body);
    perform(text_of("http://127.0.0.1:%d%s", port, asked.target), asked);
    finish_collecting(&got->head, head);
    finish_collecting(&got->body, body);

    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &got->status);
    curl_easy_getinfo(curl, CURLINFO_NUM_CONNECTS, &new_connections);
    got->reused_connection = new_connections == 0;
    return got;
}

const answer *get(const daemon_run *server, const char *target)
{
    return ask(server, (question){.target = target});
}

const answer *get_from_admin(const daemon_run *server, const char *target)
{
    return ask(server, (question){.target = target, .is_for_admin = true});
}

double metric(const daemon_run *server, const char *series)
{
    const char *label = text_of("\n%s ", series);
    const char *line = strstr(get_from_admin(server, "/metrics")->body.bytes, label);

    ck_assert_msg(line, "there is no metric %s", series);
    return strtod(line + strlen(label), NULL);
}

void await_metric(const daemon_run *server, const char *series, double least)
{
    while (metric(server, series) < least)
        usleep(POLL_US);
}

const char *header(const answer *self, const char *name)
{
    const char *label = text_of("\r\n%s: ", name);

    const char *line = strcasestr(self->head.bytes, label);
    if (!line)
        return "";

    const char *value = line + strlen(label);
    return keep(strndup(value, strcspn(value, "\r")));
}

void assert_same_body(const answer *a, const answer *b)
{
    ck_assert_uint_gt(a->body.size, 0);
    ck_assert_uint_eq(a->body.size, b->body.size);
    ck_assert_mem_eq(a->body.bytes, b->body.bytes, a->body.size);
}

const answer *get_from(const daemon_run *server, const char *target, const char *tier)
{
    const answer *got = get(server, target);

    ck_assert_int_eq(got->status, 200);
    ck_assert_str_eq(header(got, "X-Cache"), tier);
    return got;
}

const answer *await_stored(const daemon_run *server, const char *target)
{
    for (;; usleep(POLL_US)) {
        const answer *got = get(server, target);

        ck_assert_int_eq(got->status, 200);
        if (strcmp(header(got, "X-Cache"), "disk") == 0)
            return got;
    }
}

static int try_connecting(const daemon_run *server)
{
    struct sockaddr_in peer = {
        .sin_family = AF_INET,
        .sin_port = htons((uint16_t)server->port),
        .sin_addr.s_addr = htonl(INADDR_LOOPBACK),
    };
    int connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);

    if (connect(connection, (struct sockaddr *)&peer, sizeof peer) == 0)
        return connection;
    close(connection);
    return -1;
}

bool can_connect(const daemon_run *server)
{
    int connection = try_connecting(server);

    return connection >= 0 && close(connection) == 0;
}

int open_connection(const daemon_run *server)
{
    int connection = try_connecting(server);

    ck_assert_int_ge(connection, 0);
    return connection;
}

void send_text(int connection, const char *text)
{
    ck_assert_int_eq(send(connection, text, strlen(text), MSG_NOSIGNAL), strlen(text));
}

void send_get(int connection, const char *target)
{
    send_text(connection,
              text_of("GET %s HTTP/1.1\r\nHost: test\r\nConnection: close" END_OF_HEAD, target));
}

int begin_get(const daemon_run *server, const char *target)
{
    int connection = open_connection(server);

    send_get(connection, target);
    return connection;
}

void begin_at_once(int *connections, int count, const daemon_run *server, const char *target,
                   int distinct_seeds)
{
    kill(server->process.id, SIGSTOP);
    for (int i = 0; i < count; i++)
        connections[i] = begin_get(server, text_of("%s&seed=%d", target, i % distinct_seeds));
    kill(server->process.id, SIGCONT);
}

bool has_news(int connection, int wait_ms)
{
    return poll(&(struct pollfd){.fd = connection, .events = POLLIN}, 1, wait_ms) > 0;
}

const answer *receive(int connection)
{
    answer *got = keep(calloc(1, sizeof *got));
    file_content all;
    FILE *stream = start_collecting(&all);
    char chunk[BUFSIZ];
    ssize_t size;

    while ((size = read(connection, chunk, sizeof chunk)) > 0)
        fwrite(chunk, 1, (size_t)size, stream);
    close(connection);
    finish_collecting(&all, stream);

    char *end = strstr(all.bytes, END_OF_HEAD);
    if (end) {
        char *body = end + strlen(END_OF_HEAD);

        *end = '\0';
        got->status = strtol(all.bytes + strlen("HTTP/1.1 "), NULL, 10);
        got->head = (file_content){all.bytes, (size_t)(end - all.bytes)};
        got->body = (file_content){body, all.size - (size_t)(body - all.bytes)};
    }
    return got;
}
