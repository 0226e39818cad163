#include "tests/bench/interfaces.h"

#include "tests/bench/process.h"
#include "tests/bench/timing.h"

#include <stdio.h>
#include <stdlib.h>

#define TRIES         9
#define COMMAND_TRIES 3

interfaces interfaces_open(const bench *run)
{
    server daemon = server_start_coppice(run, 1, "--cache=none", NULL);

    return (interfaces){daemon, client_open(daemon.port, 1, "miss"),
                        client_open(daemon.port, 1, "memory")};
}

void interfaces_close(interfaces *self)
{
    client_close(&self->misses);
    client_close(&self->hits);
    process_stop(self->daemon.process);
}

static double time_library(const bench *run, const char *target)
{
    double start = timing_now();
    api_request request = sample_parse(run, target);

    free(sample_render(run, &request).body);
    return timing_now() - start;
}

static double time_command(const char *target)
{
    double start = timing_now();

    process_run((const char *[]){"coppice", "render", target, "-o", "/dev/null", NULL});
    return timing_now() - start;
}

interface_times interfaces_time(interfaces *self, const bench *run, const char *path)
{
    bool is_seeded = api_route_draws(sample_parse(run, path).route);
    double library[TRIES];
    double command[COMMAND_TRIES];
    double miss[TRIES];
    double hit[TRIES];
    size_t misses = 0;

    for (int i = 0; i < TRIES; i++) {
        char target[SAMPLE_TARGET_SIZE];

        snprintf(target, sizeof target, "%s?%s=%ld", path, is_seeded ? "seed" : "v",
                 run->first_seed + i);
        library[i] = time_library(run, target);
        if (i < COMMAND_TRIES)
            command[i] = time_command(target);
        if (is_seeded || i == 0)
            miss[misses++] = client_time(&self->misses, target);
        hit[i] = client_time(&self->hits, target);
    }
    return (interface_times){
        timing_median(library, TRIES),
        timing_median(command, COMMAND_TRIES),
        timing_median(miss, misses),
        timing_median(hit, TRIES),
    };
}

void interfaces_print(interface_times times)
{
    printf(" %.0f | %.0f | %.0f | %.0f |\n", times.library, times.command, times.miss, times.hit);
}
