#include "server/commands/health.h"

#include "server/base/address.h"
#include "server/base/log.h"
#include "server/base/probe.h"
#include "server/commands/serve.h"

#include <stdlib.h>
#include <unistd.h>

#define PATIENCE_SECONDS 3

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

static int run(const command_input *input)
{
    const char *wanted = input->flags[LISTEN].text;
    const char *fault;
    address where;

    if (input->arguments[0]) {
        log_error("unexpected argument '%s'; give the address as --listen", input->arguments[0]);
        return EXIT_USAGE;
    }
    if (!address_read_flag(&where, flags[LISTEN].name, wanted))
        return EXIT_USAGE;

    int connection = address_connect(&where, PATIENCE_SECONDS, &fault);
    if (connection >= 0) {
        int status = probe_status(connection, api_routes[API_ROUTE_READY].head);

        fault = status == PROBE_OK ? NULL : "/readyz does not answer 200";
        close(connection);
    }
    if (fault)
        log_error("%s is not ready: %s", wanted, fault);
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
