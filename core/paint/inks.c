#include "core/paint/inks.h"

/* The darkest tone that has an ink of its own. These share out COPPICE_INKS_MAX. */
static const enum tone DARKEST[ROLE_COUNT] = {
    [ROLE_TWIG] = TONE_DEEP,
    [ROLE_ORNAMENT] = TONE_DEEP,
    [ROLE_SNOW] = TONE_SHADE,
    [ROLE_WOUND] = TONE_DEEP,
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

static const struct ramp WOUND = {
    .given = true,
    .tones = {[TONE_DEEP] = {56, 36, 32},
              {104, 66, 43},
              {158, 108, 60},
              {206, 160, 96},
              {240, 212, 152}},
};

static struct ramp weather(struct ramp ramp, float share)
{
    return ramp_mix(ramp, &DEAD_WOOD, share);
}

static void assign(struct inks *inks, enum role role, const struct ramp *ramp, int first)
{
    inks->runs[role] = (struct ink_run){first, RAMP_TONES - (int)DARKEST[role]};
    for (int tone = 0; tone < RAMP_TONES; tone++) {
        int index = first + greater_int(tone - (int)DARKEST[role], 0);
        inks->index_of[cell_of(role, tone)] = (uint8_t)index;
        inks->index_of[cell_of(role, tone) | CELL_RIM] = (uint8_t)index;
        inks->palette.colors[index] = ramp->tones[tone];
        inks->palette.count = greater_int(inks->palette.count, index + 1);
    }
}

static bool has_dead_wood(const struct plant *plant)
{
    for (int i = 0; i < plant->node_count; i++) {
        if (plant->nodes[i].dead)
            return true;
    }
    return false;
}

void inks_mix(struct inks *out, const struct plant *plant)
{
    const struct look *look = &plant->look;
    const struct form *form = plant->form;
    struct ramp silver = has_dead_wood(plant) ? DEAD_WOOD : (struct ramp){0};
    struct ramp ramps[ROLE_WOUND] = {
        [ROLE_BARK] = weather(form->bark.ramp, plant->weathered),
        [ROLE_LEAF] = look->ramp,
        [ROLE_ACCENT] = look->accent.ramp,
        [ROLE_TWIG] =
            form->bark.twig_ramp.given ? weather(form->bark.twig_ramp, plant->weathered) : silver,
        [ROLE_ORNAMENT] = look->ornament.ramp,
        [ROLE_SNOW] = look->snow > 0 ? SNOW : (struct ramp){0},
    };

    if (look->bark_ramp.given)
        ramps[ROLE_BARK] = look->bark_ramp;
    if (look->twig_ramp.given)
        ramps[ROLE_TWIG] = look->twig_ramp;

    /* No plant has both wounds and ornaments, so they share their indices. */
    bool is_wounded = plant->damage != COPPICE_UNDAMAGED || plant->weathered > 0;
    struct ramp wound = weather(WOUND, plant->weathered);

    *out = (struct inks){0};
    int first = 1;
    for (enum role role = ROLE_BARK; role < ROLE_WOUND; role++) {
        if (role == ROLE_ORNAMENT && is_wounded)
            assign(out, ROLE_WOUND, &wound, first);
        else if (ramps[role].given)
            assign(out, role, &ramps[role], first);
        first += RAMP_TONES - (int)DARKEST[role];
    }
}

const char *coppice_ink_role(int index)
{
    static const char *const NAMES[ROLE_COUNT] = {
        [ROLE_NONE] = "transparent", [ROLE_BARK] = "bark", [ROLE_LEAF] = "leaf",
        [ROLE_ACCENT] = "accent",    [ROLE_TWIG] = "twig", [ROLE_ORNAMENT] = "ornament",
        [ROLE_SNOW] = "snow",
    };
    if (index == COPPICE_SHADOW_INK)
        return "shadow";
    enum role role = ROLE_NONE;
    for (int last = 0; index > last && role < ROLE_SNOW; last += RAMP_TONES - (int)DARKEST[role])
        role++;
    return NAMES[role];
}
