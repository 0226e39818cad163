#include "tests/e2e/daemon.h"

#include <check.h>
#include <signal.h>
#include <stdlib.h>

#define WORDS_MAX 32
#define PATIENT   "--deadline=120" /* so that a slow machine fails no test */
#define SERVE     "coppice", "serve", "--listen=127.0.0.1:0", "--admin-listen=127.0.0.1:0"
#define ADMIN     "dashboard is at http://"
#define READY     "listening on http://"

/* The port in the line of the log that holds `words` and then an address. */
static int await_port(process *daemon, const char *words)
{
    const char *address = process_await(daemon, words) + strlen(words);

    return (int)strtol(strchr(address, ':') + 1, NULL, 10);
}

static void start(daemon_run *out, const char *const *words, const char *const *variables)
{
    process_start(&out->process, words, variables);
    out->port = await_port(&out->process, READY);
    out->admin_port = await_port(&out->process, ADMIN);
}

void daemon_start(daemon_run *out, const char *const *flags)
{
    const char *words[WORDS_MAX] = {SERVE, "--cache", DATABASE, "--threads=2", PATIENT};
    const char **end = words;

    while (*end)
        end++;
    while (flags && *flags)
        *end++ = *flags++;
    start(out, words, NULL);
}

void daemon_start_with_environment(daemon_run *out, const char *const *variables)
{
    start(out, WORDS(SERVE), variables);
}

void daemon_stop(daemon_run *self)
{
    ck_assert_int_eq(kill(self->process.id, SIGTERM), 0);

    int status = process_wait(&self->process);
    ck_assert_msg(status == 0, "exit status %d: %.3000s", status, self->process.log);
}

void daemon_kill(daemon_run *self)
{
    ck_assert_int_eq(kill(self->process.id, SIGKILL), 0);
    ck_assert_int_eq(process_wait(&self->process), -SIGKILL);
}
