#include "core/grow/envelope.h"

/* At full irregularity, in shares of the profile or of the height. */
#define SLIMMING_MAX 0.3f
#define HOLLOW_MAX   0.32f
#define BASE_SHIFT   0.08f

#define SWELLS_PER_CROWN 1.4f

struct envelope envelope_of(const struct plant *plant)
{
    const struct form *form = plant->form;
    struct random random = plant_random(plant, FOR_CROWN, 0);
    struct envelope envelope = {.form = form};

    envelope.lean = random_spread(&random, form->trunk.lean);
    envelope.lean += sign_of(envelope.lean) * form->crown.sweep;
    float shift = random_spread(&random, BASE_SHIFT * form->crown.irregularity);
    envelope.base = form->crown.base > 0 ? greater(form->crown.base + shift, 0) : 0;
    for (int side = 0; side < 2; side++) {
        envelope.swell[side] = random_unit(&random);
        envelope.slim[side] = SLIMMING_MAX * square(random_unit(&random));
    }
    envelope.slim[envelope.lean < 0] += form->crown.sweep;
    return envelope;
}

float envelope_reach(const struct envelope *envelope, float share, float side)
{
    const struct form *form = envelope->form;
    int right = side > 0;
    float wave = (1 + sine(share * SWELLS_PER_CROWN + envelope->swell[right])) / 2;
    float shortfall = form->crown.irregularity * (envelope->slim[right] + HOLLOW_MAX * wave);
    return form->crown.width / 2 * curve_at(&form->crown.profile, share) * (1 - shortfall);
}

vec3 envelope_point(const struct envelope *envelope, float share, float across, float half_width,
                    float half_height)
{
    float half = envelope->form->crown.width / 2;
    float reach = envelope_reach(envelope, share, across) * greater(1 - half_width / half, 0.15f);
    float y = mix(envelope->base + half_height * 0.7f, 1 - half_height, share);
    float depth = sqrtf(greater(1 - square(across), 0)) * reach;
    return (vec3){envelope->lean * y + across * reach, y, depth};
}
