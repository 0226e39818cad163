/* How many CPUs the process may keep busy. */
#ifndef SERVER_BASE_CPUS_H
#define SERVER_BASE_CPUS_H

#include "server/base/flag.h"

#define CPUS_MAX 256

/* A row for the table of every command that renders on several threads. */
#define CPUS_FLAG_THREADS                                                                          \
    {                                                                                              \
        .name = "threads", .argument = "N", .help = "renders at once (default: one for each CPU)", \
        .kind = FLAG_NUMBER, .min = 1, .max = CPUS_MAX,                                            \
    }

/* Without the flag: the CPUs of the affinity mask, or the control group's quota if that is less. */
size_t cpus_or_flag(const flag_value *threads);

#endif
