#include "tests/bench/timing.h"

#include <err.h>
#include <stdlib.h>
#include <time.h>

static double read_clock(clockid_t clock)
{
    struct timespec time;
    if (clock_gettime(clock, &time) != 0)
        err(EXIT_FAILURE, "clock_gettime");
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

double timing_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

double timing_cpu(pid_t process)
{
    clockid_t clock;
    if (clock_getcpuclockid(process, &clock) != 0)
        errx(EXIT_FAILURE, "cannot read the CPU time of process %d", (int)process);
    return read_clock(clock);
}

static int compare(const void *left, const void *right)
{
    double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

double timing_quantile(double *values, size_t count, double fraction)
{
    qsort(values, count, sizeof *values, compare);
    return values[(size_t)(fraction * (double)count)];
}

double timing_median(double *values, size_t count)
{
    return timing_quantile(values, count, 0.5);
}
