#include "core/life/season.h"

/* Thin foliage draws back from the ends of its twigs, to this share of its size. */
#define SPARSEST_SCALE 0.8f

/* The share of a turn in which one organ changes. */
#define CHANGE_TIME 0.25f

#define BARE_UNDER 0.15f

static bool is_thin(const struct look *look)
{
    return look->leaves < SOLID_LEAVES || look->leaves_under < 1;
}

bool season_is_thin(const struct time_of_year *time)
{
    return is_thin(&time->from) || (time->turn > 0 && is_thin(&time->to));
}

/* From 0 to 1: change starts at one side of the crown's top, and spreads from there. */
static float lateness(const struct plant *plant, const struct organ *organ)
{
    const struct form *form = plant->form;
    float from = mix(0.1f, 0.4f, random_lot(plant->seed, FOR_COLOUR, UINT32_MAX));
    float across = organ->at.x / form->crown.width;
    float up = progress(organ->at.y, form->crown.base, 1) - 0.5f;
    float lot = random_lot(plant->seed, FOR_COLOUR, organ->id) - 0.5f;
    return clamp(0.5f - 0.8f * (across * cosine(from) + up * sine(from)) + 0.6f * lot, 0, 1);
}

/* How far a change that is `share` done over the whole crown has gone in one organ. */
static float change_in(float late, float share)
{
    return progress(share * (1 + CHANGE_TIME) - late, 0, CHANGE_TIME);
}

static float leaves_of(const struct plant *plant, const struct look *look,
                       const struct organ *organ)
{
    /* Young trees hold their dead leaves all over. */
    bool is_young = plant->age == COPPICE_SAPLING || plant->age == COPPICE_YOUNG;
    return is_young || organ->at.y <= look->leaves_under ? look->leaves : 0;
}

void season_dress(struct plant *plant, const struct time_of_year *time)
{
    const struct look *look = &plant->look;
    int kept = 0;
    for (int i = 0; i < plant->organ_count; i++) {
        struct organ organ = plant->organs[i];
        float late = lateness(plant, &organ);
        organ.leaves = mix(leaves_of(plant, &time->from, &organ),
                           leaves_of(plant, &time->to, &organ), change_in(late, time->turn));
        if (organ.leaves < BARE_UNDER)
            continue;

        bool on_tips = look->accent.place == ACCENT_ON_TIPS;
        organ.accent = on_tips ? look->accent.share : change_in(late, look->accent.share);
        if (organ.kind == ORGAN_CLUMP) {
            organ.radius *= mix(SPARSEST_SCALE, 1, organ.leaves);
            organ.rise *= mix(SPARSEST_SCALE, 1, organ.leaves);
        }
        plant->organs[kept++] = organ;
    }
    plant->organ_count = kept;
}
