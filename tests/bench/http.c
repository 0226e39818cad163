/* The daemon's CPU time per request beside nginx's, its latency under load, and its memory. */
#include "tests/bench/client.h"
#include "tests/bench/process.h"
#include "tests/bench/report.h"
#include "tests/bench/servers.h"
#include "tests/bench/timing.h"

#include <err.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#define CONNECTIONS    25
#define HIT_TURNS      7
#define HITS_PER_TURN  50000
#define LATENCY_PROBES 5000
#define PROBE_GAP_US   500

/* A prime, so that stepping by it visits every seed once, in no useful order. */
#define SCATTER_STEP 2147483647

typedef struct {
    const char *tier;
    long count;
    int64_t step; /* from one seed to the next, wrapping at `count`; 0 repeats the first */
} load;

typedef struct {
    client requests;
    long next_seed;
    atomic_bool stop;
} flood;

static sample still(long seed)
{
    return (sample){SAMPLE_STILL, BENCH_SPECIES, seed};
}

static double cpu_per_request(const bench *run, server target, load work)
{
    client requests = client_open(target.port, CONNECTIONS, work.tier);
    double start = timing_cpu(target.process);
    for (long sent = 0; sent < work.count; sent += CONNECTIONS) {
        sample images[CONNECTIONS];
        for (int i = 0; i < CONNECTIONS; i++)
            images[i] = still(run->first_seed + (sent + i) * work.step % work.count);
        client_round(&requests, images);
    }
    double spent = timing_cpu(target.process) - start;
    client_close(&requests);
    return spent / (double)requests.replies;
}

static void report_cpu(const char *work, double goal, double ours, double nginx)
{
    report((report_row){work, ours / nginx, goal, "x"}, "%.1f us / %.1f us", ours, nginx);
}

/* Returns nginx's CPU time per request. */
static double measure_memory_hits(const bench *run, server daemon)
{
    server nginx = server_start_nginx(run, still(run->first_seed));
    double ours[HIT_TURNS];
    double theirs[HIT_TURNS];
    for (int turn = 0; turn < HIT_TURNS; turn++) {
        ours[turn] = cpu_per_request(run, daemon, (load){.tier = "memory", .count = HITS_PER_TURN});
        theirs[turn] = cpu_per_request(run, nginx, (load){.count = HITS_PER_TURN});
    }
    process_stop(nginx.process);

    double baseline = timing_median(theirs, HIT_TURNS);
    report_cpu("Memory hit / nginx, CPU", 1, timing_median(ours, HIT_TURNS), baseline);
    return baseline;
}

static double hit_latency_p99(const bench *run, server daemon)
{
    sample image = still(run->first_seed);
    client probe = client_open(daemon.port, 1, "memory");
    double times[LATENCY_PROBES];
    for (int i = 0; i < LATENCY_PROBES; i++) {
        usleep(PROBE_GAP_US);
        double start = timing_now();
        client_round(&probe, &image);
        times[i] = timing_now() - start;
    }
    client_close(&probe);
    return timing_quantile(times, LATENCY_PROBES, 0.99);
}

/* Large images keep the pool's queue full with the least work from the client. */
static void *send_misses(void *payload)
{
    flood *misses = payload;
    while (!atomic_load(&misses->stop)) {
        sample images[CLIENT_CONNECTIONS_MAX];
        for (int i = 0; i < CLIENT_CONNECTIONS_MAX; i++)
            images[i] = (sample){SAMPLE_LARGE, BENCH_SPECIES, misses->next_seed++};
        client_round(&misses->requests, images);
    }
    return NULL;
}

static void measure_saturation(const bench *run, server daemon)
{
    double idle = hit_latency_p99(run, daemon);

    flood misses = {
        .requests = client_open(daemon.port, CLIENT_CONNECTIONS_MAX, "miss"),
        .next_seed = run->first_seed,
    };
    pthread_t thread;
    if (pthread_create(&thread, NULL, send_misses, &misses) != 0)
        errx(EXIT_FAILURE, "cannot start a thread");
    double loaded = hit_latency_p99(run, daemon);
    atomic_store(&misses.stop, true);
    pthread_join(thread, NULL);
    client_close(&misses.requests);

    report((report_row){"Hit p99, pool saturated / idle", loaded / idle, 5, "x"},
           "%.0f us / %.0f us, beside %ld misses", loaded, idle, misses.requests.replies);
}

void bench_http(const bench *run)
{
    /* One thread, like nginx, wherever the two are compared. */
    server daemon = server_start_coppice(run, 1);
    double nginx = measure_memory_hits(run, daemon);
    long count = run->requests - run->requests % CONNECTIONS;
    double miss = cpu_per_request(run, daemon, (load){"miss", count, 1});
    report_cpu("Miss, stored to SQLite / nginx, CPU", 40, miss, nginx);
    double peak = process_megabytes(daemon.process, "VmHWM:");
    process_stop(daemon.process);

    daemon = server_start_coppice(run, 1);
    double disk = cpu_per_request(run, daemon, (load){"disk", count, SCATTER_STEP});
    report((report_row){"Disk hit / nginx, CPU", disk / nginx, 2.5, "x"},
           "%.1f us / %.1f us, %ld entries", disk, nginx, count);
    process_stop(daemon.process);

    long cpus = sysconf(_SC_NPROCESSORS_ONLN);
    daemon = server_start_coppice(run, cpus);
    double idle = process_megabytes(daemon.process, "VmRSS:");
    measure_saturation(run, daemon);
    process_stop(daemon.process);

    report((report_row){"Memory, idle", idle, 20, " MB"}, "resident, %ld threads", cpus);
    report((report_row){"Memory, peak", peak, SERVER_MEMORY_MB + 40, " MB"},
           "%ld distinct requests, a budget of %d MB", count, SERVER_MEMORY_MB);
}
