#include "core/grow/composer.h"

#define CLUMPS_MAX 160

/* Smaller sprites than this are composed of fewer, larger clumps. */
#define FULL_DETAIL_SIZE 48.0f
#define COARSENING       0.36f

#define GROUND_CLEARANCE 0.07f

struct composer composer_for(struct plant *plant, const struct envelope *envelope)
{
    float coarseness = greater(FULL_DETAIL_SIZE / (float)plant->size, 1);
    return (struct composer){
        .plant = plant,
        .envelope = envelope,
        .random = plant_random(plant, FOR_CLUMPS, 0),
        .radius = plant->form->clumps.radius * power(coarseness, COARSENING),
        .has_tufts = coarseness < 2,
    };
}

struct organ composer_clump(const struct composer *composer, float scale)
{
    const struct form *form = composer->plant->form;
    struct organ clump = {.kind = ORGAN_CLUMP};
    clump.radius = lesser(composer->radius * scale, form->crown.width / 2);
    clump.rise = lesser(clump.radius * form->clumps.squash, (1 - composer->envelope->base) / 2);
    return clump;
}

static float gap_squared(const struct organ *a, const struct organ *b)
{
    return square((a->at.x - b->at.x) / (a->radius + b->radius)) +
           square((a->at.y - b->at.y) / (a->rise + b->rise));
}

float composer_gap(const struct composer *composer, const struct organ *clump)
{
    const struct plant *plant = composer->plant;
    float least = INFINITY;
    for (int i = 0; i < plant->organ_count; i++)
        least = lesser(least, gap_squared(clump, &plant->organs[i]));
    return sqrtf(least);
}

void composer_keep(struct composer *composer, struct organ clump)
{
    struct plant *plant = composer->plant;
    const struct form *form = plant->form;
    if (plant->organ_count >= CLUMPS_MAX)
        return;

    clump.group = plant->organ_count;
    clump.id = (uint32_t)plant->organ_count;

    float across = clump.at.x / (form->crown.width / 2);
    clump.slope = -form->clumps.droop * across;

    float room = greater(clump.at.y - clump.rise - GROUND_CLEARANCE, 0);
    float fall = form->clumps.fall * random_between(&composer->random, 0.7f, 1.15f);
    clump.fall = lesser(fall * mix(0.55f, 1.15f, fabsf(across)), room);
    plant_bear(plant, clump);
}

void composer_fill(struct composer *composer, struct place *places, int count, float gap)
{
    for (int i = 0; i < count; i++)
        places[i].gap = composer_gap(composer, &places[i].clump);

    for (int taken = 0; taken < count; taken++) {
        const struct place *widest = places;
        for (int i = 1; i < count; i++)
            widest = places[i].gap > widest->gap ? &places[i] : widest;
        if (widest->gap < gap)
            return;

        composer_keep(composer, widest->clump);
        for (int i = 0; i < count; i++) {
            float narrowed = sqrtf(gap_squared(&places[i].clump, &widest->clump));
            places[i].gap = lesser(places[i].gap, narrowed);
        }
    }
}

bool composer_hides_fork(const struct composer *composer, float share, float across)
{
    return greater(share, 0) < composer->plant->form->clumps.open * (1 - square(across));
}
