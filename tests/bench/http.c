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
#define ENTRIES        100000
#define TURNS          10
#define HITS_PER_TURN  40000
#define NGINX_PER_TURN 20000
#define LATENCY_PROBES 5000
#define PROBE_GAP_US   500

#define CACHE      "--cache=cache.db"
#define CACHE_SIZE "--cache-size=64G"

/* A prime, so that stepping by it visits every seed once, in no useful order. */
#define SCATTER_STEP 2147483647

typedef struct {
    const char *tier;
    long count;
    int64_t step; /* from one seed to the next; 0 repeats the first */
    long first;   /* how many steps earlier turns took */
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
            images[i] =
                still(run->first_seed + (work.first + sent + i) * work.step % (TURNS * work.count));
        client_round(&requests, images);
    }
    double spent = timing_cpu(target.process) - start;
    client_close(&requests);
    return spent / (double)requests.replies;
}

/* The two take turns, so that a busy moment slows both alike. */
static void compare_with_nginx(const bench *run, report_row row, server daemon, server nginx,
                               load work)
{
    double ours[TURNS];
    double theirs[TURNS];

    for (int turn = 0; turn < TURNS; turn++) {
        work.first = turn * work.count;
        ours[turn] = cpu_per_request(run, daemon, work);
        theirs[turn] = cpu_per_request(run, nginx, (load){.count = NGINX_PER_TURN});
    }

    double cost = timing_median(ours, TURNS);
    double baseline = timing_median(theirs, TURNS);
    row.measured = cost / baseline;
    report(row, "%.1f us / %.1f us", cost, baseline);
}

static double hit_latency_p99(const bench *run, server daemon)
{
    char target[SAMPLE_TARGET_SIZE];
    client probe = client_open(daemon.port, 1, "memory");
    double times[LATENCY_PROBES];
    sample_target(target, still(run->first_seed));
    for (int i = 0; i < LATENCY_PROBES; i++) {
        usleep(PROBE_GAP_US);
        times[i] = client_time(&probe, target);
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

/* One thread, like nginx, wherever the two are compared. */
static void measure_cpu(const bench *run)
{
    server nginx = server_start_nginx(run, still(run->first_seed));
    long per_turn = ENTRIES / TURNS;

    server daemon = server_start_coppice(run, 1, CACHE, CACHE_SIZE);
    compare_with_nginx(run, (report_row){"Memory hit / nginx, CPU", 0, 1, "x"}, daemon, nginx,
                       (load){.tier = "memory", .count = HITS_PER_TURN});
    compare_with_nginx(run, (report_row){"Miss, stored to SQLite / nginx, CPU", 0, 40, "x"}, daemon,
                       nginx, (load){.tier = "miss", .count = per_turn, .step = 1});
    process_stop(daemon.process);

    daemon = server_start_coppice(run, 1, CACHE, CACHE_SIZE);
    compare_with_nginx(run, (report_row){"Disk hit / nginx, CPU", 0, 2.5, "x"}, daemon, nginx,
                       (load){.tier = "disk", .count = per_turn, .step = SCATTER_STEP});
    process_stop(daemon.process);
    process_stop(nginx.process);
}

void bench_http(const bench *run)
{
    long cpus = sysconf(_SC_NPROCESSORS_ONLN);

    measure_cpu(run);

    server daemon = server_start_coppice(run, cpus, CACHE, CACHE_SIZE);
    double idle = process_megabytes(daemon.process, "VmRSS:");
    measure_saturation(run, daemon);
    process_stop(daemon.process);
    report((report_row){"Memory, idle", idle, 20, " MB"}, "resident, %ld threads", cpus);
}
