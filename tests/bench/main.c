#include "tests/bench/bench.h"
#include "tests/bench/report.h"

#include <err.h>
#include <popt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define EXIT_USAGE       2
#define REQUESTS_MIN     10000
#define FIRST_SEED_LIMIT 1000000000

static const struct {
    const char *name;
    void (*measure)(const bench *run);
} parts[] = {
    {"library", bench_library}, {"bytes", bench_bytes}, {"sizes", bench_sizes},
    {"routes", bench_routes},   {"http", bench_http},   {"soak", bench_soak},
};

#define PART_COUNT (sizeof parts / sizeof *parts)

/* Bit n is parts[n]. With none named, all of them. */
static unsigned read_parts(poptContext parser)
{
    unsigned chosen = 0;

    for (const char *name; (name = poptGetArg(parser));) {
        size_t i = 0;

        while (i < PART_COUNT && strcmp(name, parts[i].name) != 0)
            i++;
        if (i == PART_COUNT)
            errx(EXIT_USAGE, "there is no part '%s'; try --help", name);
        chosen |= 1U << i;
    }
    return chosen ? chosen : ~0U;
}

static unsigned read_flags(bench *run, int argc, const char **argv)
{
    const unsigned number = POPT_ARG_INT | POPT_ARGFLAG_SHOW_DEFAULT;
    const struct poptOption options[] = {
        {"requests", '\0', number, &run->requests, 0, "distinct requests in the soak", "N"},
        {"port", '\0', number, &run->port, 0, "use this loopback port and the next", "PORT"},

        POPT_AUTOHELP POPT_TABLEEND,
    };
    poptContext parser = poptGetContext(NULL, argc, argv, options, 0);
    poptSetOtherOptionHelp(parser, "[OPTION...] [library|bytes|sizes|routes|http|soak]...");
    int result = poptGetNextOpt(parser);
    if (result < -1)
        errx(EXIT_USAGE, "%s: %s", poptBadOption(parser, 0), poptStrerror(result));

    if (run->requests < REQUESTS_MIN)
        errx(EXIT_USAGE, "--requests must be at least %d", REQUESTS_MIN);
    if (run->port < 1 || run->port >= UINT16_MAX)
        errx(EXIT_USAGE, "--port must be from 1 to %d", UINT16_MAX - 1);
    unsigned chosen = read_parts(parser);
    poptFreeContext(parser);
    return chosen;
}

int main(int argc, const char **argv)
{
    bench run = {.requests = 100000, .port = 18100};
    unsigned chosen = read_flags(&run, argc, argv);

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
    for (size_t i = 0; i < PART_COUNT; i++) {
        if (chosen & 1U << i)
            parts[i].measure(&run);
    }
    report_print();

    api_renderer_destroy(run.renderer);
    coppice_catalog_destroy(catalog);
    return EXIT_SUCCESS;
}
