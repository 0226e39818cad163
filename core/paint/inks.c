#include "core/paint/inks.h"

/* The darkest tone that has an ink of its own. These share out COPPICE_INKS_MAX. */
static const enum tone DARKEST[ROLE_COUNT] = {
    [ROLE_TWIG] = TONE_DEEP,
    [ROLE_ORNAMENT] = TONE_DEEP,
    [ROLE_SNOW] = TONE_SHADE,
};

static const struct ramp SNOW = {
    .given = true,
    .tones = {[TONE_SHADE] = {112, 132, 178}, {165, 186, 220}, {214, 229, 244}, {250, 253, 255}},
};

static const struct ramp DEAD_WOOD = {
    .given = true,
    .tones = {{36, 33, 44},
              {66, 63, 74},
              {99, 96, 103},
              {135, 131, 132},
              {172, 168, 161},
              {208, 204, 190}},
};

static uint8_t mix_channel(uint8_t from, uint8_t to, float share)
{
    return (uint8_t)round_int(mix(from, to, share));
}

static struct ramp weather(struct ramp ramp, float share)
{
    for (int tone = 0; tone < RAMP_TONES; tone++) {
        coppice_color *color = &ramp.tones[tone];
        coppice_color grey = DEAD_WOOD.tones[tone];
        color->red = mix_channel(color->red, grey.red, share);
        color->green = mix_channel(color->green, grey.green, share);
        color->blue = mix_channel(color->blue, grey.blue, share);
    }
    return ramp;
}

void inks_mix(struct inks *out, const struct plant *plant)
{
    const struct look *look = &plant->look;
    struct ramp ramps[ROLE_COUNT] = {
        [ROLE_BARK] = weather(plant->form->bark.ramp, plant->weathered),
        [ROLE_LEAF] = look->ramp,
        [ROLE_ACCENT] = look->accent.ramp,
        [ROLE_TWIG] = weather(plant->form->bark.twig_ramp, plant->weathered),
        [ROLE_ORNAMENT] = look->ornament.ramp,
        [ROLE_SNOW] = look->snow > 0 ? SNOW : (struct ramp){0},
    };

    *out = (struct inks){0};
    int first = 1;
    for (enum role role = ROLE_BARK; role < ROLE_COUNT; role++) {
        int darkest = (int)DARKEST[role];
        for (int tone = 0; ramps[role].given && tone < RAMP_TONES; tone++) {
            int index = first + greater_int(tone - darkest, 0);
            out->index_of[cell_of(role, tone)] = (uint8_t)index;
            out->index_of[cell_of(role, tone) | CELL_RIM] = (uint8_t)index;
            out->palette.colors[index] = ramps[role].tones[tone];
            out->palette.count = index + 1;
        }
        first += RAMP_TONES - darkest;
    }
}
