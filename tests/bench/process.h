/* Other programs. Each is found on PATH, and none outlives the benchmark. */
#ifndef TESTS_BENCH_PROCESS_H
#define TESTS_BENCH_PROCESS_H

#include <sys/types.h>

/* `arguments` ends with NULL. Standard error goes to the file `log`, unless that is NULL. */
pid_t process_start(const char *const *arguments, const char *log);

/* Both wait for the program, which must succeed. */
void process_run(const char *const *arguments);
void process_stop(pid_t process);

/* A figure of /proc/PID/status, such as "VmRSS:", in megabytes. */
double process_megabytes(pid_t process, const char *label);

#endif
