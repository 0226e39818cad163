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

/* The empty string when there is no such header. */
const char *header(const answer *self, const char *name);

void assert_same_body(const answer *a, const answer *b);

/* Fails the test unless the target is a 200 with this X-Cache. */
const answer *get_from(const daemon_run *server, const char *target, const char *tier);

/* printf into a string that lasts until the test ends. */
const char *text_of(const char *format, ...) __attribute__((format(printf, 1, 2)));

int open_connection(const daemon_run *server);

/* Sends a GET that asks for the connection to be closed after it. */
void send_get(int connection, const char *target);

/* Reads to the end of a connection, and closes it. The status is 0 if nothing came. */
const answer *receive(int connection);

/* A case whose tests have a folder each and may use the functions above. */
TCase *suite_add_client_case(Suite *suite, const char *name);

#endif
