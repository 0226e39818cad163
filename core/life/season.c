#include "core/life/season.h"

#define REFERENCE_SIZE 64.0f
#define SPARSEST_SCALE 0.4f

struct look season_look(const coppice_species *species, coppice_season season)
{
    struct look look = species->looks[season];
    if (!look.pattern)
        look.pattern = species->form.foliage.pattern;
    if (!look.ramp.given)
        look.ramp = species->form.foliage.ramp;
    if (!look.accent.ramp.given)
        look.accent.share = 0;
    return look;
}

/* A second colour spreads across the crown from one side, as a turning tree's does. */
static void spread_accent(struct plant *plant)
{
    const struct look *look = &plant->look;
    float from = mix(0.08f, 0.42f, random_lot(plant->seed, FOR_COLOUR, UINT32_MAX));
    vec3 way = {cosine(from) / plant->form->crown.width, sine(from), 0};
    vec3 heart = {0, (1 + plant->form->crown.base) / 2, 0};

    for (int i = 0; i < plant->organ_count; i++) {
        struct organ *organ = &plant->organs[i];
        organ->accent = look->accent.share;
        if (look->accent.place == ACCENT_ON_TIPS || look->accent.share == 0)
            continue;
        float lot = random_lot(plant->seed, FOR_COLOUR, organ->id);
        float lateness = 0.5f - vec_dot(vec_sub(organ->at, heart), way) + (lot - 0.5f) * 0.7f;
        organ->accent = progress(look->accent.share - lateness, -0.12f, 0.12f);
    }
}

static void add_ornaments(struct plant *plant, int bearers)
{
    const struct look *look = &plant->look;
    float each = look->ornament.count * (float)plant->size / REFERENCE_SIZE;
    for (int i = 0; i < bearers; i++) {
        const struct organ *bearer = &plant->organs[i];
        struct random random = plant_random(plant, FOR_ORNAMENT, bearer->id);
        int count = floor_int(each + random_unit(&random));
        float round = random_unit(&random);
        for (int k = 0; k < count; k++) {
            round += GOLDEN_ANGLE;
            float out = sqrtf(((float)k + random_between(&random, 0.3f, 0.8f)) / (float)count);
            struct organ ornament = {.kind = ORGAN_ORNAMENT, .group = bearer->group};
            ornament.id = part_id(bearer->id, k);
            ornament.at = organ_point(bearer, out * 0.9f, fraction(round));
            if (ornament.at.y >= look->ornament.above)
                plant_bear(plant, ornament);
        }
    }
}

/* Thin foliage draws back from the ends of its twigs. */
static void thin_out(struct plant *plant)
{
    float scale = mix(SPARSEST_SCALE, 1, plant->look.leaves);
    for (int i = 0; i < plant->organ_count; i++) {
        struct organ *organ = &plant->organs[i];
        if (organ->kind == ORGAN_SKIRT)
            continue;
        organ->radius *= scale;
        organ->rise *= scale;
    }
}

void season_dress(struct plant *plant)
{
    if (plant->look.leaves == 0)
        plant->organ_count = 0;
    thin_out(plant);
    spread_accent(plant);
    if (pattern_texture(plant->look.ornament.pattern, plant->size))
        add_ornaments(plant, plant->organ_count);
}
