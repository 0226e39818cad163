/* A long run of distinct requests, against caches that are soon full. Nothing should creep. */
#include "tests/bench/client.h"
#include "tests/bench/process.h"
#include "tests/bench/report.h"
#include "tests/bench/servers.h"
#include "tests/bench/timing.h"

#include <stdio.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>

#define STAGES            10
#define CONNECTIONS       25
#define PROBES            1000 /* in a stage */
#define BYTES_PER_REQUEST 400  /* of disk budget: about a fifth of what would hold them all */
#define BUDGET_MIN        (1024L * 1024)
#define DATABASE          "soak.db"

typedef struct {
    const bench *run;
    client load;
    client misses;
    client hits;
    long next_seed;
} soak;

static sample next_still(soak *self)
{
    return (sample){SAMPLE_STILL, BENCH_SPECIES, self->next_seed++};
}

static double time_sample(client *asker, sample image)
{
    char target[SAMPLE_TARGET_SIZE];

    sample_target(target, image);
    return client_time(asker, target);
}

static double file_megabytes(const char *path)
{
    struct stat file;

    return stat(path, &file) == 0 ? (double)file.st_size / (1024 * 1024) : 0;
}

/* Probes go between rounds of the load, while the disk's writer is busy with it. */
static void run_stage(soak *self, sample favourite, long last_seed)
{
    double misses[PROBES];
    double hits[PROBES];
    long first_seed = self->next_seed;

    for (int probe = 0; probe < PROBES; probe++) {
        while (self->next_seed < first_seed + (last_seed - first_seed) * (probe + 1) / PROBES) {
            sample images[CONNECTIONS];

            for (int i = 0; i < CONNECTIONS; i++)
                images[i] = next_still(self);
            client_round(&self->load, images);
        }
        misses[probe] = time_sample(&self->misses, next_still(self));
        hits[probe] = time_sample(&self->hits, favourite);
    }
    printf("| %ld | %.0f | %.0f | %.0f | %.0f |", self->next_seed - self->run->first_seed,
           timing_median(misses, PROBES), timing_quantile(misses, PROBES, 0.99),
           timing_median(hits, PROBES), timing_quantile(hits, PROBES, 0.99));
}

void bench_soak(const bench *run)
{
    char budget[SAMPLE_TARGET_SIZE];
    long budget_bytes = MAX((long)run->requests * BYTES_PER_REQUEST, BUDGET_MIN);

    snprintf(budget, sizeof budget, "--cache-size=%ld", budget_bytes);
    server daemon =
        server_start_coppice(run, sysconf(_SC_NPROCESSORS_ONLN), "--cache=" DATABASE, budget);
    soak self = {
        .run = run,
        .load = client_open(daemon.port, CONNECTIONS, "miss"),
        .misses = client_open(daemon.port, 1, "miss"),
        .hits = client_open(daemon.port, 1, "memory"),
        .next_seed = run->first_seed,
    };
    sample favourite = next_still(&self);
    time_sample(&self.misses, favourite);

    puts("| Requests | Miss, us | p99 | Hit, us | p99 | Resident, MB | Database and log, MB "
         "|\n|---|---|---|---|---|---|---|");
    for (long stage = 1; stage <= STAGES; stage++) {
        run_stage(&self, favourite, run->first_seed + run->requests * stage / STAGES);
        printf(" %.1f | %.1f |\n", process_megabytes(daemon.process, "VmRSS:"),
               file_megabytes(DATABASE) + file_megabytes(DATABASE "-wal"));
    }
    puts("");

    report((report_row){"Memory, peak", process_megabytes(daemon.process, "VmHWM:"),
                        SERVER_MEMORY_MB + 40, " MB"},
           "%d distinct requests, budgets of %d MB and %ld MB", run->requests, SERVER_MEMORY_MB,
           budget_bytes / BUDGET_MIN);
    client_close(&self.load);
    client_close(&self.misses);
    client_close(&self.hits);
    process_stop(daemon.process);
}
