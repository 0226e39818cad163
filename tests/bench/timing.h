/* Clocks and quantiles. Times are in microseconds. */
#ifndef TESTS_BENCH_TIMING_H
#define TESTS_BENCH_TIMING_H

#include <stddef.h>
#include <sys/types.h>

double timing_now(void);

/* User and system time, over all of a process's threads. */
double timing_cpu(pid_t process);

/* Both sort `values`. */
double timing_quantile(double *values, size_t count, double fraction);
double timing_median(double *values, size_t count);

#endif
