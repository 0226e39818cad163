#include "core/life/look.h"

#define SNOW_TIME 0.2f /* of a turn */

struct look look_of_season(const coppice_species *species, const struct form *form,
                           coppice_season season)
{
    struct look look = species->looks[season];
    if (!look.pattern)
        look.pattern = form->foliage.pattern;
    if (!look.ramp.given)
        look.ramp = form->foliage.ramp;
    if (!look.accent.pattern)
        look.accent.pattern = look.pattern;
    if (!look.accent.ramp.given)
        look.accent.share = 0;
    return look;
}

/*
 * Foliage has two ramps, and two looks may have four. So it changes in steps, each of which needs
 * two: the old accent fades, the new accent takes every clump, and the new main colour takes some
 * back. A maple thus goes from green through gold to red.
 */
static struct look colours_between(const struct look *from, const struct look *to, float turn)
{
    bool has_accent = to->accent.share > 0;
    float fading = from->accent.share;
    float ripening = has_accent ? 1 - to->accent.share : 0;
    float time = turn * (fading + 1 + ripening);

    struct look look = time <= fading + 1 ? *from : *to;
    if (time <= fading) {
        look.accent.share = fading - time;
    } else if (time <= fading + 1) {
        look.accent.ramp = has_accent ? to->accent.ramp : to->ramp;
        look.accent.pattern = has_accent ? to->accent.pattern : to->pattern;
        look.accent.place = has_accent ? to->accent.place : ACCENT_ON_CLUMPS;
        look.accent.share = time - fading;
    } else {
        look.accent.share = 1 - (time - fading - 1);
    }
    return look;
}

/* Snow comes last, and goes first. */
float look_snow_between(const struct look *from, const struct look *to, float turn)
{
    float start = to->snow > from->snow ? 1 - SNOW_TIME : 0;
    return mix(from->snow, to->snow, progress(turn, start, start + SNOW_TIME));
}

struct look look_between(const struct look *from, const struct look *to, float turn)
{
    struct look look;
    if (to->leaves == 0)
        look = *from;
    else if (from->leaves == 0)
        look = *to;
    else
        look = colours_between(from, to, turn);

    /* One kind of ornament has gone before the next comes. */
    look.ornament = turn < 0.5f ? from->ornament : to->ornament;
    look.ornament.count *= fabsf(2 * turn - 1);
    look.litter = from->litter * (1 - turn);
    if (from->leaves == 0)
        look.litter = to->litter * square(turn);
    look.snow = look_snow_between(from, to, turn);
    return look;
}
