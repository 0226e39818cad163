#include "core/species/sway.h"

#include "core/base/maths.h"

#define REFERENCE_SIZE 64.0f

/* In pixels, at the reference size and in a strong wind. */
#define FLUTTER 2.3f
#define BEND    3.2f
#define SWING   2.2f
#define WAVE    3.4f

#define BARE_BEND 0.72f /* a leafless crown sways at least this freely */

/* Small sprites move relatively more, or they would not move at all. */
#define GROWTH_WITH_SIZE 0.55f
#define SCALE_LEAST      0.64f

coppice_springs wind_form_springs(const struct form *form, int size, bool bare)
{
    float scale = greater(power((float)size / REFERENCE_SIZE, GROWTH_WITH_SIZE), SCALE_LEAST);
    float bend = bare ? greater(form->wind.bend, BARE_BEND * form->wind.flutter) : form->wind.bend;
    return (coppice_springs){
        .size = (float)size,
        .flutter = bare ? 0 : FLUTTER * scale * form->wind.flutter,
        .bend = BEND * scale * bend,
        .lag = form->wind.lag,
        .swing = bare || form->clumps.fall == 0 ? 0 : SWING * scale * form->wind.flutter,
        .wave = bare ? 0 : WAVE * scale * form->wind.wave,
    };
}

struct sway wind_sway_limit(const struct form *form, int size)
{
    coppice_springs leafy = wind_form_springs(form, size, false);
    coppice_springs bare = wind_form_springs(form, size, true);
    int across = round_int(leafy.flutter) + round_int(leafy.bend) +
                 round_int(greater(leafy.swing, leafy.wave));
    return (struct sway){
        .across = greater_int(across, round_int(bare.bend)),
        .up = round_int(leafy.flutter * LIFT_SHARE),
    };
}
