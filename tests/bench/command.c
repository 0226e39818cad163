/* `coppice render`, from starting the program to its exit. */
#include "tests/bench/process.h"
#include "tests/bench/report.h"
#include "tests/bench/sample.h"
#include "tests/bench/timing.h"

#define RUNS 50

void bench_command(const bench *run)
{
    double times[RUNS];
    for (int i = 0; i < RUNS; i++) {
        char target[SAMPLE_TARGET_SIZE];
        sample_target(target, (sample){SAMPLE_STILL, BENCH_SPECIES, run->first_seed + i});

        double start = timing_now();
        process_run((const char *[]){"coppice", "render", target, "-o", "command.png", NULL});
        times[i] = timing_now() - start;
    }
    double milliseconds = timing_median(times, RUNS) / 1000;
    report((report_row){"`coppice render`, 64 px " BENCH_SPECIES, milliseconds, 0, " ms"},
           "median of %d runs", RUNS);
}
