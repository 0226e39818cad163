/* Asking a daemon: through libcurl, or on a bare socket when a test must control each step. */
#ifndef TESTS_E2E_CLIENT_H
#define TESTS_E2E_CLIENT_H

#include "tests/e2e/daemon.h"
#include "tests/support/scratch.h"

typedef struct {
    const char *target;
    const char *method;         /* NULL for GET */
    const char *const *headers; /* may be NULL */
    const char *body;           /* may be NULL */
    bool is_for_admin;
    bool follows_redirects;
} question;

typedef struct {
    long status;
    bool reused_connection;
    file_content head;
    file_content body;
} answer;

/* Answers, and the strings that come from them, last until the test ends. */
const answer *ask(const daemon_run *server, question asked);
const answer *get(const daemon_run *server, const char *target);

const answer *get_from_admin(const daemon_run *server, const char *target);

/* The value of one series of /metrics, which must be there. */
double metric(const daemon_run *server, const char *series);

/* Polls until the series is at least `least`. */
void await_metric(const daemon_run *server, const char *series, double least);

/* The empty string when there is no such header. */
const char *header(const answer *self, const char *name);

void assert_same_body(const answer *a, const answer *b);

/* Fails the test unless the target is a 200 with this X-Cache. */
const answer *get_from(const daemon_run *server, const char *target, const char *tier);

/* Asks a daemon with no memory tier, which must always answer 200, until the disk has it. */
const answer *await_stored(const daemon_run *server, const char *target);

/* printf into a string that lasts until the test ends. */
const char *text_of(const char *format, ...) __attribute__((format(printf, 1, 2)));

bool can_connect(const daemon_run *server);
int open_connection(const daemon_run *server);

/* Sends a GET that asks for the connection to be closed after it. */
void send_get(int connection, const char *target);

void send_text(int connection, const char *text);

/* Whether anything, the end included, can be read within that time. */
bool has_news(int connection, int wait_ms);

/* Reads to the end of a connection, and closes it. The status is 0 if nothing came. */
const answer *receive(int connection);

/* Sends a GET on a connection of its own, and leaves the answer for receive(). */
int begin_get(const daemon_run *server, const char *target);

/* The daemon sleeps while the requests are sent, so that it finds them all at once. */
void begin_at_once(int *connections, int count, const daemon_run *server, const char *target,
                   int distinct_seeds);

/* A case whose tests have a folder each and may use the functions above. */
TCase *suite_add_client_case(Suite *suite, const char *name);

#endif
