/*
 * Where a band's plants stand. Each has a cell of its own along the picture and strays within it,
 * which is blue noise that tiles. Neighbours tend to be of one species, and so form drifts.
 */
#include <stdlib.h>

#include "core/base/random.h"
#include "core/species/preset.h"
#include "core/species/species.h"

#define STRAY        0.36f  /* cells from the middle of its own */
#define DEPTH_STEP   0.618f /* by the golden ratio, neighbours are never level */
#define DRIFT_CHANCE 0.45f  /* that a plant is of its neighbour's species */
#define SHORTEST     0.78f  /* of a species' height */

/* A stratum, as one scene has it. */
struct bed {
    const coppice_scene *scene;
    const struct stratum *stratum;
    const coppice_sowing *sowing;
    float pixels_per_metre;
    int total_weight;
    int count;
};

/* A creeping plant's size is its width. */
static float size_of(const struct bed *bed, const coppice_species *species)
{
    const struct form *form = &species->forms[COPPICE_MATURE];
    float span = form->soft.stance == STANCE_CREEPING ? form->crown.width : 1;
    return clamp(species->info.height_m * span * bed->pixels_per_metre, COPPICE_SIZE_MIN,
                 COPPICE_SIZE_MAX);
}

static const coppice_sowing *sowing_of(const coppice_scene *scene, const struct stratum *stratum)
{
    return stratum->yields && scene->sowing.count > 0 ? &scene->sowing : &stratum->sowing;
}

static float tallest_of(const coppice_sowing *sowing)
{
    float tallest = 0;
    for (int i = 0; i < sowing->count; i++)
        tallest = greater(tallest, sowing->species[i]->info.height_m);
    return tallest;
}

/* Ferns in scale with a tree would be specks, so a stratum may have a scale of its own. */
static float scale_of(const coppice_scene *scene, const struct band *band,
                      const struct stratum *stratum)
{
    if (stratum->height > 0)
        return stratum->height * (float)scene->height / tallest_of(sowing_of(scene, stratum));

    float tallest = 0;
    for (int i = 0; i < band->count; i++) {
        if (band->strata[i].height == 0)
            tallest = greater(tallest, tallest_of(sowing_of(scene, &band->strata[i])));
    }
    return band->height * (float)scene->height / tallest;
}

static struct bed bed_of(const coppice_scene *scene, const struct band *band, int index)
{
    const struct stratum *stratum = &band->strata[index];
    const coppice_sowing *sowing = sowing_of(scene, stratum);
    struct bed bed = {
        .scene = scene,
        .stratum = stratum,
        .sowing = sowing,
        .pixels_per_metre = scale_of(scene, band, stratum),
    };

    float total_size = 0;
    for (int i = 0; i < sowing->count; i++) {
        bed.total_weight += sowing->weights[i];
        total_size += (float)sowing->weights[i] * size_of(&bed, sowing->species[i]);
    }
    float cell = stratum->spacing * total_size / (float)bed.total_weight;
    float crowding = (float)scene->density / COPPICE_DENSITY_USUAL;
    bed.count = round_int(crowding * (float)scene->width / cell);
    if (stratum->yields && scene->density > 0)
        bed.count = greater_int(bed.count, 1);
    return bed;
}

static const coppice_species *pick_species(const struct bed *bed, struct random *random)
{
    int lot = random_below(random, bed->total_weight);
    int index = 0;
    while (lot >= bed->sowing->weights[index])
        lot -= bed->sowing->weights[index++];
    return bed->sowing->species[index];
}

static int compare_depths(const void *left, const void *right)
{
    const coppice_planting *a = left;
    const coppice_planting *b = right;
    if (a->y != b->y)
        return a->y - b->y;
    if (a->x != b->x)
        return a->x - b->x;
    return (a->individual > b->individual) - (a->individual < b->individual);
}

static void sow(coppice_planting *out, const struct bed *bed, struct random random)
{
    const coppice_scene *scene = bed->scene;
    float start = random_unit(&random);
    float depth = random_unit(&random);
    const coppice_species *species = NULL;

    for (int i = 0; i < bed->count; i++) {
        if (!species || !random_chance(&random, DRIFT_CHANCE))
            species = pick_species(bed, &random);
        float along = ((float)i + start + random_spread(&random, STRAY)) / (float)bed->count;
        depth = fraction(depth + DEPTH_STEP + random_spread(&random, DEPTH_STEP / 4));
        float level = mix(bed->stratum->back, bed->stratum->front, depth);
        float size = size_of(bed, species) * random_between(&random, SHORTEST, 1);

        out[i] = (coppice_planting){
            .species = species,
            .individual = (uint32_t)random_bits(&random),
            .size = greater_int(round_int(size), COPPICE_SIZE_MIN),
            .x = wrap_int(round_int(along * (float)scene->width), scene->width),
            .y = round_int((1 - level) * (float)scene->height),
        };
    }
}

int coppice_scene_count(const coppice_scene *scene, coppice_band band)
{
    const struct band *recipe = &scene->preset->bands[band];
    int count = 0;
    for (int i = 0; i < recipe->count; i++)
        count += bed_of(scene, recipe, i).count;
    return count;
}

void coppice_scene_plan(const coppice_scene *scene, coppice_band band, coppice_planting *out)
{
    const struct band *recipe = &scene->preset->bands[band];
    int count = 0;
    for (int i = 0; i < recipe->count; i++) {
        struct bed bed = bed_of(scene, recipe, i);
        sow(out + count, &bed, random_open(scene->seed, FOR_SOWING, part_id(band, i)));
        count += bed.count;
    }
    qsort(out, (size_t)count, sizeof *out, compare_depths);
}

int coppice_scene_haze(const coppice_scene *scene, coppice_band band)
{
    return round_int(scene->preset->bands[band].haze * COPPICE_SHARE_STEPS);
}
