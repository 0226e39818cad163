#ifndef CORE_SPECIES_RAMP_H
#define CORE_SPECIES_RAMP_H

#include "core/base/maths.h"
#include "core/coppice.h"

#define RAMP_TONES 6

/* From the outline's ink, through the deepest shade, to the highlight. */
struct ramp {
    bool given;
    coppice_color tones[RAMP_TONES];
};

static inline struct ramp ramp_mix(struct ramp from, const struct ramp *to, float share)
{
    for (int tone = 0; tone < RAMP_TONES; tone++) {
        coppice_color *color = &from.tones[tone];
        color->red = (uint8_t)round_int(mix(color->red, to->tones[tone].red, share));
        color->green = (uint8_t)round_int(mix(color->green, to->tones[tone].green, share));
        color->blue = (uint8_t)round_int(mix(color->blue, to->tones[tone].blue, share));
    }
    return from;
}

#endif
