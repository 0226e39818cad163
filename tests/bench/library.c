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

#define SEEDS          100
#define SEEDS_PER_TURN 10
#define WORK_SIZE      96

/* Each time is the median over the seeds. */
typedef struct {
    const char *species;
    double ours[SAMPLE_FORM_COUNT];
    double stock[SAMPLE_FORM_COUNT];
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

static bool has_stock_goal(sample_form form)
{
    return form == SAMPLE_STILL || form == SAMPLE_WINTER;
}

static species_times time_species(const bench *run, const char *species)
{
    double ours[SAMPLE_FORM_COUNT][SEEDS];
    double stock[SAMPLE_FORM_COUNT][SEEDS] = {0};
    species_times times = {.species = species};

    /* Taking turns, so that a busy moment slows all alike. */
    for (int turn = 0; turn < SEEDS; turn += SEEDS_PER_TURN) {
        for (sample_form form = 0; form < SAMPLE_SCALED; form++) {
            for (int i = turn; i < turn + SEEDS_PER_TURN; i++) {
                sample image = {form, species, run->first_seed + i};

                ours[form][i] = time_render(run, image);
                stock[form][i] = has_stock_goal(form) ? time_stock(run, image) : 0;
            }
        }
    }
    for (sample_form form = 0; form < SAMPLE_SCALED; form++) {
        times.ours[form] = timing_median(ours[form], SEEDS);
        times.stock[form] = timing_median(stock[form], SEEDS);
    }
    return times;
}

static void print_species(const species_times *all, size_t count)
{
    puts("| Species | Stock, us | Still, us | / stock | Winter / stock | 16 px, us | Strip / still "
         "| 256 px / still |");
    puts("|---|---|---|---|---|---|---|---|");
    for (const species_times *times = all; times < all + count; times++) {
        const double *ours = times->ours;
        double still = ours[SAMPLE_STILL];

        printf("| %s | %.0f | %.0f | %.2f | %.2f | %.0f | %.2f | %.2f |\n", times->species,
               times->stock[SAMPLE_STILL], still, still / times->stock[SAMPLE_STILL],
               ours[SAMPLE_WINTER] / times->stock[SAMPLE_WINTER], ours[SAMPLE_SMALL],
               ours[SAMPLE_STRIP] / still, ours[SAMPLE_LARGE] / still);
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
static void report_rank(const char *work, const char *whose, double goal, comparison *pairs,
                        size_t count, size_t rank)
{
    char title[WORK_SIZE];

    qsort(pairs, count, sizeof *pairs, compare_ratios);
    snprintf(title, sizeof title, "%s, %s species", work, whose);
    report((report_row){title, ratio(&pairs[rank]), goal, "x"}, "%s: %.0f us / %.0f us",
           pairs[rank].species, pairs[rank].time, pairs[rank].baseline);
}

/* For a goal that every species must meet. */
static void report_worst(const char *work, double goal, comparison *pairs, size_t count)
{
    for (const comparison *pair = pairs; pair < pairs + count; pair++)
        report_case((report_row){work, ratio(pair), goal, "x"}, "%s: %.0f us / %.0f us",
                    pair->species, pair->time, pair->baseline);
    report_rank(work, "worst", goal, pairs, count, count - 1);
}

static void report_stills(sample_form form, const species_times *all, size_t count,
                          comparison *pairs)
{
    char work[WORK_SIZE];
    double reference_stock = 0;

    snprintf(work, sizeof work, "%s / stock encode", sample_form_name(form));
    for (size_t i = 0; i < count; i++) {
        pairs[i] = (comparison){all[i].species, all[i].ours[form], all[i].stock[form]};
        if (strcmp(all[i].species, BENCH_SPECIES) == 0)
            reference_stock = all[i].stock[form];
    }
    report_rank(work, "median", 2, pairs, count, count / 2);

    for (size_t i = 0; i < count; i++)
        pairs[i].baseline = fmax(pairs[i].baseline, reference_stock);
    report_worst(work, 6, pairs, count);
}

static void report_multiple(sample_form form, double goal, const species_times *all, size_t count,
                            comparison *pairs)
{
    char work[WORK_SIZE];

    snprintf(work, sizeof work, "%s / 64 px still", sample_form_name(form));
    for (size_t i = 0; i < count; i++)
        pairs[i] = (comparison){all[i].species, all[i].ours[form], all[i].ours[SAMPLE_STILL]};
    report_worst(work, goal, pairs, count);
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
    report_stills(SAMPLE_STILL, all, count, pairs);
    report_stills(SAMPLE_WINTER, all, count, pairs);
    report_multiple(SAMPLE_STRIP, 5, all, count, pairs);
    report_multiple(SAMPLE_LARGE, 16, all, count, pairs);
    free(pairs);
    free(all);
}
