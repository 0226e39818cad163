/* Growing, painting and encoding, for every species. */
#include "api/draw.h"
#include "tests/bench/report.h"
#include "tests/bench/sample.h"
#include "tests/bench/stock.h"
#include "tests/bench/timing.h"

#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STILL_SEEDS 200
#define OTHER_SEEDS 40

/* Each time is the median over the seeds. */
typedef struct {
    const char *species;
    double stock;
    double still;
    double strip;
    double large;
} species_times;

typedef struct {
    const char *species;
    double time;
    double baseline;
} comparison;

static double time_render(const bench *run, sample image)
{
    api_request request = sample_request(run, image);
    double start = timing_now();
    free(sample_render(run, &request).body);
    return timing_now() - start;
}

static double time_stock(const bench *run, sample image)
{
    api_request request = sample_request(run, image);
    api_image *pixels = api_draw(&request);
    if (!pixels)
        errx(EXIT_FAILURE, "out of memory");

    double start = timing_now();
    stock_encode(pixels);
    double time = timing_now() - start;
    free(pixels);
    return time;
}

static double median_render(const bench *run, sample_form form, const char *species)
{
    double times[OTHER_SEEDS];
    for (int i = 0; i < OTHER_SEEDS; i++)
        times[i] = time_render(run, (sample){form, species, run->first_seed + i});
    return timing_median(times, OTHER_SEEDS);
}

static species_times time_species(const bench *run, const char *species)
{
    /* Taking turns, so that a busy moment slows both alike. */
    double ours[STILL_SEEDS];
    double stock[STILL_SEEDS];
    for (int i = 0; i < STILL_SEEDS; i++) {
        sample still = {SAMPLE_STILL, species, run->first_seed + i};
        ours[i] = time_render(run, still);
        stock[i] = time_stock(run, still);
    }

    species_times times = {.species = species};
    times.stock = timing_median(stock, STILL_SEEDS);
    times.still = timing_median(ours, STILL_SEEDS);
    times.strip = median_render(run, SAMPLE_STRIP, species);
    times.large = median_render(run, SAMPLE_LARGE, species);
    return times;
}

static void print_species(const species_times *all, size_t count)
{
    puts("| Species          | Stock, us | Still, us | / stock | Strip / still | 256 px / still |");
    puts("|---|---|---|---|---|---|");
    for (const species_times *times = all; times < all + count; times++) {
        printf("| %-16s | %9.0f | %9.0f | %7.2f | %13.2f | %14.2f |\n", times->species,
               times->stock, times->still, times->still / times->stock, times->strip / times->still,
               times->large / times->still);
    }
    puts("");
}

static double ratio(const comparison *pair)
{
    return pair->time / pair->baseline;
}

static int compare_ratios(const void *left, const void *right)
{
    return (ratio(left) > ratio(right)) - (ratio(left) < ratio(right));
}

/* Reports the species whose ratio has this rank, counting from the best. */
static void report_rank(const char *work, double goal, comparison *pairs, size_t count, size_t rank)
{
    qsort(pairs, count, sizeof *pairs, compare_ratios);
    const comparison *pair = &pairs[rank];
    report((report_row){work, ratio(pair), goal, "x"}, "%s: %.0f us / %.0f us", pair->species,
           pair->time, pair->baseline);
}

static void report_goals(const species_times *all, size_t count, comparison *pairs)
{
    double reference_stock = 0;
    for (size_t i = 0; i < count; i++) {
        pairs[i] = (comparison){all[i].species, all[i].still, all[i].stock};
        if (strcmp(all[i].species, BENCH_SPECIES) == 0) {
            reference_stock = all[i].stock;
            report_rank("64 px " BENCH_SPECIES " / stock encode", 2, &pairs[i], 1, 0);
        }
    }
    report_rank("64 px still / stock encode, median species", 2, pairs, count, count / 2);

    for (size_t i = 0; i < count; i++)
        pairs[i] = (comparison){all[i].species, all[i].still, fmax(all[i].stock, reference_stock)};
    report_rank("64 px still / stock encode, worst species", 6, pairs, count, count - 1);

    for (size_t i = 0; i < count; i++)
        pairs[i] = (comparison){all[i].species, all[i].strip, all[i].still};
    report_rank("16-frame strip / still, worst species", 5, pairs, count, count - 1);

    for (size_t i = 0; i < count; i++)
        pairs[i] = (comparison){all[i].species, all[i].large, all[i].still};
    report_rank("256 px / 64 px still, worst species", 16, pairs, count, count - 1);
}

void bench_library(const bench *run)
{
    size_t count = coppice_catalog_count(run->context.catalog);
    species_times *all = calloc(count, sizeof *all);
    comparison *pairs = calloc(count, sizeof *pairs);
    if (!all || !pairs)
        errx(EXIT_FAILURE, "out of memory");

    for (size_t i = 0; i < count; i++)
        all[i] = time_species(run, sample_species(run, i));
    print_species(all, count);
    report_begin();
    report_goals(all, count, pairs);
    free(pairs);
    free(all);
}
