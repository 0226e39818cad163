/* The size of our files beside what optipng makes of them. */
#include "tests/bench/process.h"
#include "tests/bench/report.h"
#include "tests/bench/sample.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#define SEEDS 4
#define PATH  "optimised.png"

static size_t optimised_size(void)
{
    process_run((const char *[]){"optipng", "-quiet", "-o2", "-nx", PATH, NULL});
    struct stat file;
    if (stat(PATH, &file) != 0)
        err(EXIT_FAILURE, PATH);
    return (size_t)file.st_size;
}

static void compare_form(const bench *run, sample_form form)
{
    size_t species_count = coppice_catalog_count(run->context.catalog);
    double files = (double)species_count * SEEDS;
    double ours = 0;
    double optimised = 0;
    for (size_t species = 0; species < species_count; species++) {
        for (int i = 0; i < SEEDS; i++) {
            sample image = {form, sample_species(run, species), run->first_seed + i};
            ours += (double)sample_save(run, image, PATH);
            optimised += (double)optimised_size();
        }
    }

    char work[64];
    snprintf(work, sizeof work, "Bytes / optipng, %s", sample_form_name(form));
    report((report_row){work, ours / optimised, 1.1, "x"}, "%.0f B / %.0f B", ours / files,
           optimised / files);
}

void bench_bytes(const bench *run)
{
    for (sample_form form = 0; form < SAMPLE_FORM_COUNT; form++)
        compare_form(run, form);
}
