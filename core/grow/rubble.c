#include "core/grow/rubble.h"

#define RUBBLE_FROM_SIZE 24

/* Stones are large and small by turns. These are their radii, in the spaces between them. */
#define LARGE_RADIUS 0.85f
#define SMALL_RADIUS 0.58f

#define TILT_MOST 0.05f  /* turns */
#define SINKING   0.012f /* for each step nearer */
#define DEPTH     1.6f   /* before every body, and behind fruit */

static int count_of(const struct plant *plant)
{
    return plant->size < RUBBLE_FROM_SIZE ? 0 : round_int(plant->form->flesh.rubble);
}

float rubble_depth(const struct plant *plant)
{
    return count_of(plant) > 0 ? 3 * SINKING : 0;
}

void rubble_heap(struct plant *plant, float half_width)
{
    struct random random = plant_random(plant, FOR_LITTER, 0);
    int count = count_of(plant);
    for (int i = 0; i < count; i++) {
        bool is_small = i % 2;
        float across = mix(-1, 1, ((float)i + random_between(&random, 0.3f, 0.7f)) / (float)count);
        float near = 1 - square(across) + (float)is_small;
        float radius = 2 * half_width / (float)count * (is_small ? SMALL_RADIUS : LARGE_RADIUS);
        struct organ stone = {
            .kind = ORGAN_PRISM,
            .id = (uint32_t)plant->organ_count,
            .group = plant_new_group(plant),
            .at = {across * half_width, -SINKING * near, DEPTH + 0.1f * near},
            .radius = radius * random_between(&random, 0.8f, 1.15f),
            .tone = 0.4f * (near - across - 1),
            .dry = true,
        };
        vec3 way = vec_tilted(TILT_MOST * (across + random_spread(&random, 1)));
        stone.tip = vec_step(stone.at, way, stone.radius * random_between(&random, 0.9f, 1.3f));
        stone.bend = vec_mix(stone.at, stone.tip, 0.5f);
        plant_bear(plant, stone);
    }
}
