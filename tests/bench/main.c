#include "tests/bench/bench.h"

#include <err.h>
#include <popt.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define EXIT_USAGE       2
#define REQUESTS_MIN     1000
#define FIRST_SEED_LIMIT 1000000000

static void read_flags(bench *run, int *skip_http, int argc, const char **argv)
{
    const unsigned number = POPT_ARG_INT | POPT_ARGFLAG_SHOW_DEFAULT;
    const struct poptOption options[] = {
        {"requests", '\0', number, &run->requests, 0, "distinct images to ask the daemon for", "N"},
        {"port", '\0', number, &run->port, 0, "use this loopback port and the next", "PORT"},
        {"no-http", '\0', POPT_ARG_NONE, skip_http, 0, "leave out the daemon and nginx", NULL},
        POPT_AUTOHELP POPT_TABLEEND,
    };
    poptContext parser = poptGetContext(NULL, argc, argv, options, 0);
    int result = poptGetNextOpt(parser);
    if (result < -1)
        errx(EXIT_USAGE, "%s: %s", poptBadOption(parser, 0), poptStrerror(result));
    if (poptPeekArg(parser))
        errx(EXIT_USAGE, "unexpected argument '%s'", poptPeekArg(parser));
    if (run->requests < REQUESTS_MIN)
        errx(EXIT_USAGE, "--requests must be at least %d", REQUESTS_MIN);
    if (run->port < 1 || run->port >= UINT16_MAX)
        errx(EXIT_USAGE, "--port must be from 1 to %d", UINT16_MAX - 1);
    poptFreeContext(parser);
}

int main(int argc, const char **argv)
{
    bench run = {.requests = 100000, .port = 18100};
    int skip_http = 0;
    read_flags(&run, &skip_http, argc, argv);

    uint32_t entropy;
    if (getentropy(&entropy, sizeof entropy) != 0)
        err(EXIT_FAILURE, "getentropy");
    run.first_seed = entropy % FIRST_SEED_LIMIT;

    coppice_catalog *catalog;
    coppice_error error;
    if (coppice_catalog_create(&catalog, &error) != COPPICE_OK)
        errx(EXIT_FAILURE, "%s", error.message);
    run.context = api_context_make(catalog, (api_palettes){0}, API_MAX_PIXELS_DEFAULT);
    run.renderer = api_renderer_create(&run.context);
    if (!run.renderer)
        errx(EXIT_FAILURE, "out of memory");

    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("Rev %s, seeds from %ld\n\n", run.context.rev, run.first_seed);
    bench_library(&run);
    bench_bytes(&run);
    bench_command(&run);
    if (!skip_http)
        bench_http(&run);
    bench_routes(&run);

    api_renderer_destroy(run.renderer);
    coppice_catalog_destroy(catalog);
    return EXIT_SUCCESS;
}
