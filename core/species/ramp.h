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

static inline coppice_color color_mix(coppice_color from, coppice_color to, float share)
{
    return (coppice_color){
        .red = (uint8_t)round_int(mix(from.red, to.red, share)),
        .green = (uint8_t)round_int(mix(from.green, to.green, share)),
        .blue = (uint8_t)round_int(mix(from.blue, to.blue, share)),
    };
}

static inline struct ramp ramp_mix(struct ramp from, const struct ramp *to, float share)
{
    for (int tone = 0; tone < RAMP_TONES; tone++)
        from.tones[tone] = color_mix(from.tones[tone], to->tones[tone], share);
    return from;
}

#endif
