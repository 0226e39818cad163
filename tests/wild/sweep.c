/*
 * Usage: sweep FIRST COUNT
 * Inspects that run of wild plants, and prints the number of each that has a fault. With a count of
 * 1 it prints the species file too.
 */
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/wild/wild.h"

#define HANG_SECONDS 60

/* Shared with the child that does the work, so that a crash costs only one plant. */
struct progress {
    unsigned long long number;
    unsigned long long faults;
};

static void report(struct progress *progress, const char *fault)
{
    printf("%llu: %s\n", progress->number, fault);
    progress->faults++;
}

static void inspect(struct progress *progress, const coppice_catalog *catalog, bool prints_file)
{
    alarm(HANG_SECONDS);
    struct wild wild;
    wild_make(&wild, catalog, progress->number);
    if (prints_file) {
        json_dumpf(wild.file, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
        putchar('\n');
    }
    const char *fault = wild_inspect(&wild);
    if (fault)
        report(progress, fault);
    wild_release(&wild);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("Usage: sweep FIRST COUNT\n", stderr);
        return 2;
    }
    coppice_catalog *catalog;
    coppice_error error;
    struct progress *progress =
        mmap(NULL, sizeof *progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (progress == MAP_FAILED || coppice_catalog_create(&catalog, &error) != COPPICE_OK)
        return 1;

    setvbuf(stdout, NULL, _IOLBF, 0);
    progress->number = strtoull(argv[1], NULL, 10);
    unsigned long long count = strtoull(argv[2], NULL, 10);
    for (unsigned long long end = progress->number + count; progress->number < end;) {
        if (fork() == 0) {
            for (; progress->number < end; progress->number++)
                inspect(progress, catalog, count == 1);
            _exit(0);
        }
        int status;
        if (wait(&status) < 0 || status != 0) {
            report(progress, "it crashes or hangs");
            progress->number++;
        }
    }
    printf("%llu faults in %llu plants\n", progress->faults, count);
    coppice_catalog_destroy(catalog);
    return progress->faults > 0;
}
