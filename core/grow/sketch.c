#include "core/grow/sketch.h"

#include "core/grow/composer.h"

/* A clump whose sketch.size is 1 is this many times as wide as a middling one. */
#define LARGEST_SCALE 4.0f

/* How far the seed moves a clump in the crown, and changes its size. */
#define JOSTLE_ACROSS 0.2f
#define JOSTLE_UP     0.06f
#define JOSTLE_SIZE   0.13f

/* From the first clump to the last, which stands nearest. */
#define DEPTH 0.45f

/* Under this size clumps swell, so that they still touch when their pixels are few. */
#define MERGING_SIZE 13.0f

/* A clump needs a lit row, a middle one and a dark one. */
#define RISE_PIXELS_LEAST 1.3f

static bool bears_clumps(const struct form *form)
{
    switch (form->growth.method) {
    case METHOD_CROWN_FIRST:
    case METHOD_WEBER_PENN:
    case METHOD_COLONIZATION:
    case METHOD_L_SYSTEM:
    case METHOD_PARTICLE_FLOW:
    case METHOD_TRANSPORT:
        return true;
    case METHOD_WHORLS:
        return form->whorls.foliage == WHORLS_BEAR_PADS;
    default:
        return false;
    }
}

static int count_clumps(const struct form *form)
{
    return lesser_int(form->sketch.size.count,
                      lesser_int(form->sketch.across.count, form->sketch.up.count));
}

bool sketch_suits(const struct plant *plant)
{
    const struct form *form = plant->form;
    return (float)plant->size < form->sketch.under && count_clumps(form) > 0 && bears_clumps(form);
}

void sketch_compose(struct plant *plant, const struct envelope *envelope)
{
    const struct form *form = plant->form;
    struct composer composer = composer_for(plant, envelope);
    composer.radius = form->clumps.radius * sqrtf(greater(MERGING_SIZE / (float)plant->size, 1));
    struct random *random = &composer.random;
    float mirror = random_sign(random);
    for (int i = 0; i < count_clumps(form); i++) {
        float across = 2 * form->sketch.across.values[i] - 1 + random_spread(random, JOSTLE_ACROSS);
        float up = form->sketch.up.values[i] + random_spread(random, JOSTLE_UP);
        float scale = form->sketch.size.values[i] * (1 + random_spread(random, JOSTLE_SIZE));

        struct organ clump = composer_clump(&composer, scale * LARGEST_SCALE);
        clump.radius = greater(clump.radius, plant_pixels(plant, 1));
        clump.rise = greater(clump.rise, plant_pixels(plant, RISE_PIXELS_LEAST));
        clump.at = envelope_point(envelope, clamp(up, 0, 1), mirror * clamp(across, -1, 1),
                                  clump.radius, clump.rise);
        clump.at.z = DEPTH * (float)i / (float)count_clumps(form);
        composer_keep(&composer, clump);
    }
}
