#include "server/base/log.h"
#include "server/commands/export.h"
#include "server/commands/health.h"
#include "server/commands/render.h"
#include "server/commands/rig.h"
#include "server/commands/serve.h"
#include "server/commands/sign.h"
#include "server/commands/species.h"
#include "server/commands/warm.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static const command *const commands[] = {
    &serve_command,  &render_command, &species_command,
    &export_command, &warm_command,   &rig_command,
    &sign_command,   &health_command, NULL,
};

static int print_help(void)
{
    puts("Usage: coppice COMMAND [OPTION...]\n"
         "Turns a URL into a pixel-art plant.\n");
    for (const command *const *each = commands; *each; each++)
        printf("  %-10s%s\n", (*each)->name, (*each)->summary);
    puts("\nSee 'coppice COMMAND --help' for options, and 'coppice --version' for the version.");
    return EXIT_SUCCESS;
}

static int run(int argc, char **argv)
{
    if (argc < 2) {
        log_error("no command given; try 'coppice --help'");
        return EXIT_USAGE;
    }

    /* Before any thread starts, because jansson's own seeding is racy on some platforms. */
    json_object_seed(0);

    const char *name = argv[1];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0)
        return print_help();
    if (strcmp(name, "--version") == 0)
        return command_print_version();

    for (const command *const *each = commands; *each; each++) {
        if (strcmp(name, (*each)->name) == 0)
            return command_main(*each, argc - 1, (const char **)argv + 1);
    }
    log_error("unknown command '%s'; try 'coppice --help'", name);
    return EXIT_USAGE;
}

int main(int argc, char **argv)
{
    int status = run(argc, argv);

    if (status != EXIT_SUCCESS || (fflush(stdout) == 0 && !ferror(stdout)))
        return status;
    log_error("cannot write to standard output: %s", strerror(errno));
    return EXIT_FAILURE;
}
