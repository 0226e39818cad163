#include "server/health.h"

#include "server/address.h"
#include "server/log.h"
#include "server/serve.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PATIENCE_SECONDS 3
#define QUESTION         "GET /readyz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
#define READY            "HTTP/1.1 200"

enum {
    LISTEN,
    FLAG_COUNT
};

static const flag flags[FLAG_COUNT] = {
    [LISTEN] = SERVE_FLAG_LISTEN("where the daemon listens"),
};

static void print_notes(FILE *stream)
{
    fputs("Exits with 0 if /readyz answers 200, and otherwise with 1. It reads COPPICE_LISTEN.\n",
          stream);
}

/* NULL when the daemon is ready. */
static const char *find_fault(int connection)
{
    char status[sizeof READY] = "";

    if (send(connection, QUESTION, strlen(QUESTION), MSG_NOSIGNAL) < 0 ||
        recv(connection, status, strlen(READY), MSG_WAITALL) <= 0)
        return "it does not answer";
    return strcmp(status, READY) == 0 ? NULL : "/readyz does not answer 200";
}

static int run(const command_input *input)
{
    const char *wanted = input->flags[LISTEN].text;
    const char *fault;
    address where;

    if (input->arguments[0]) {
        log_line("unexpected argument '%s'; give the address as --listen", input->arguments[0]);
        return EXIT_USAGE;
    }
    if (!address_read_flag(&where, flags[LISTEN].name, wanted))
        return EXIT_USAGE;

    int connection = address_connect(&where, PATIENCE_SECONDS, &fault);
    if (connection >= 0) {
        fault = find_fault(connection);
        close(connection);
    }
    if (fault)
        log_line("%s is not ready: %s", wanted, fault);
    return fault ? EXIT_FAILURE : EXIT_SUCCESS;
}

const command health_command = {
    .name = "health",
    .synopsis = "coppice health [OPTION...]",
    .summary = "ask a daemon whether it is ready",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .reads_environment = true,
    .print_notes = print_notes,
    .run = run,
};
