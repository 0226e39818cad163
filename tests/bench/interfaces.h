/* One request, timed through each way of making it. */
#ifndef TESTS_BENCH_INTERFACES_H
#define TESTS_BENCH_INTERFACES_H

#include "tests/bench/client.h"
#include "tests/bench/servers.h"

#define INTERFACES_HEADINGS "Library, us | Command, us | HTTP miss, us | HTTP hit, us |"
#define INTERFACES_RULES    "---|---|---|---|"

typedef struct {
    server daemon;
    client misses;
    client hits;
} interfaces;

/* Medians, in microseconds. */
typedef struct {
    double library;
    double command;
    double miss;
    double hit;
} interface_times;

interfaces interfaces_open(const bench *run);
void interfaces_close(interfaces *self);

/* Each try adds to `path` a query with a new seed, if it takes one. */
interface_times interfaces_time(interfaces *self, const bench *run, const char *path);

/* Prints the cells under INTERFACES_HEADINGS, and ends the row. */
void interfaces_print(interface_times times);

#endif
