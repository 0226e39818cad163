#include "core/life/ornaments.h"

#define REFERENCE_SIZE 64.0f

/* Ornaments stand at least this many of their own widths apart. */
#define SPACING 1.15f

/* Under this mean fullness, foliage is too thin to carry ornaments. */
#define LEAFY 0.45f

struct placer {
    struct plant *plant;
    int first; /* ornament */
    int wanted;
    float gap;
};

static void try_place(struct placer *placer, struct organ ornament)
{
    struct plant *plant = placer->plant;
    if (ornament.at.y < plant->look.ornament.above)
        return;
    for (int i = placer->first; i < plant->organ_count; i++) {
        if (screen_distance(plant->organs[i].at, ornament.at) < placer->gap)
            return;
    }
    ornament.kind = ORGAN_ORNAMENT;
    plant_bear(plant, ornament);
}

static bool is_done(const struct placer *placer, int tries)
{
    return placer->plant->organ_count - placer->first >= placer->wanted ||
           tries > 8 * placer->wanted;
}

static void place_among_leaves(struct placer *placer)
{
    struct plant *plant = placer->plant;
    struct random random = plant_random(plant, FOR_ORNAMENT, 0);
    for (int tries = 0; !is_done(placer, tries); tries++) {
        const struct organ *bearer = &plant->organs[random_below(&random, placer->first)];
        float out = random_between(&random, 0.3f, 0.9f);
        vec3 at = organ_point(bearer, out, random_unit(&random));
        if (!bearer->behind && bearer->kind != ORGAN_SKIRT)
            try_place(placer,
                      (struct organ){.id = (uint32_t)tries, .group = bearer->group, .at = at});
    }
}

static void place_on_tips(struct placer *placer)
{
    struct plant *plant = placer->plant;
    struct random random = plant_random(plant, FOR_ORNAMENT, 0);
    int group = plant_new_group(plant);
    for (int tries = 0; !is_done(placer, tries / 4); tries++) {
        const struct node *node = &plant->nodes[random_below(&random, plant->node_count)];
        if (node->children == 0 && node->wood != WOOD_ROOT && !node->dead)
            try_place(placer, (struct organ){.id = node->id, .group = group, .at = node->at});
    }
}

void ornaments_add(struct plant *plant)
{
    const struct texture *texture = pattern_texture(plant->look.ornament.pattern, plant->size);
    if (!texture)
        return;

    struct placer placer = {
        .plant = plant,
        .first = plant->organ_count,
        .wanted = round_int(plant->look.ornament.count * (float)plant->size / REFERENCE_SIZE),
        .gap = plant_pixels(plant, SPACING * (float)(texture->width + texture->height) / 2),
    };
    float leaves = 0;
    for (int i = 0; i < plant->organ_count; i++)
        leaves += plant->organs[i].leaves;

    if (leaves > LEAFY * (float)plant->organ_count)
        place_among_leaves(&placer);
    else
        place_on_tips(&placer);
}
