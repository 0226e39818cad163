/* Every species, small, usual and large, through every interface. */
#include "tests/bench/interfaces.h"
#include "tests/bench/report.h"

#include <stdio.h>
#include <string.h>

#define USUAL_SIZE 64

static const int sizes[] = {16, USUAL_SIZE, 256};

void bench_sizes(const bench *run)
{
    interfaces ways = interfaces_open(run);

    puts("| Species | Size | " INTERFACES_HEADINGS "\n|---|---|" INTERFACES_RULES);
    for (size_t i = 0; i < coppice_catalog_count(run->context.catalog); i++) {
        const char *species = sample_species(run, i);

        for (size_t k = 0; k < sizeof sizes / sizeof *sizes; k++) {
            char path[SAMPLE_TARGET_SIZE];

            snprintf(path, sizeof path, "/v1/sprite/size=%d/%s.png", sizes[k], species);
            interface_times times = interfaces_time(&ways, run, path);
            printf("| %s | %d |", species, sizes[k]);
            interfaces_print(times);

            if (sizes[k] == USUAL_SIZE && strcmp(species, BENCH_SPECIES) == 0)
                report((report_row){"`coppice render`, 64 px " BENCH_SPECIES, times.command / 1000,
                                    0, " ms"},
                       "from starting the program to its exit");
        }
    }
    puts("");
    interfaces_close(&ways);
}
