#include "core/life/subject.h"

#include "core/grow/grow.h"
#include "core/grow/roots.h"
#include "core/grow/twigs.h"
#include "core/life/damage.h"
#include "core/life/decay.h"
#include "core/life/dieback.h"
#include "core/life/look.h"
#include "core/life/ornaments.h"
#include "core/life/overgrowth.h"
#include "core/life/season.h"
#include "core/life/soft.h"
#include "core/life/wilt.h"
#include "core/species/ages.h"

static bool is_within(int value, int least, int most)
{
    return value >= least && value <= most;
}

static bool style_is_valid(const coppice_style *style)
{
    return is_within((int)style->view, 0, COPPICE_VIEW_COUNT - 1) &&
           is_within((int)style->light, 0, COPPICE_LIGHT_COUNT - 1) &&
           is_within((int)style->outline, 0, COPPICE_OUTLINE_COUNT - 1) &&
           is_within((int)style->shadow, 0, COPPICE_SHADOW_COUNT - 1) &&
           is_within((int)style->part, 0, COPPICE_PART_COUNT - 1) &&
           is_within(style->haze, 0, COPPICE_SHARE_STEPS) &&
           (style->inks == 0 || is_within(style->inks, COPPICE_INKS_MIN, COPPICE_INKS_MAX)) &&
           (!style->palette ||
            is_within(style->palette->count, COPPICE_SWATCHES_MIN, COPPICE_SWATCHES_MAX));
}

bool subject_is_valid(const coppice_subject *subject)
{
    return subject->species && is_within(subject->size, COPPICE_SIZE_MIN, COPPICE_SIZE_MAX) &&
           is_within((int)subject->season, 0, COPPICE_SEASON_COUNT - 1) &&
           is_within(subject->decay, 0, COPPICE_DECAY_MAX) &&
           is_within((int)subject->age, 0, COPPICE_AGE_COUNT - 1) &&
           is_within((int)subject->damage, 0, COPPICE_DAMAGE_COUNT - 1) &&
           is_within((int)subject->overgrowth, 0, COPPICE_OVERGROWTH_COUNT - 1) &&
           is_within((int)subject->bloom, 0, COPPICE_BLOOM_COUNT - 1) &&
           is_within(subject->turn, 0, COPPICE_SHARE_STEPS) &&
           is_within(subject->snow, 0, COPPICE_SHARE_STEPS) && style_is_valid(&subject->style);
}

static enum decay decay_of(const coppice_subject *subject)
{
    bool decays = subject->species->forms[subject->age].tissue != TISSUE_STONY;
    return decays ? (enum decay)subject->decay : DECAY_LIVING;
}

struct plant subject_plan(const coppice_subject *subject)
{
    struct plant plant = {
        .form = &subject->species->forms[subject->age],
        .seed = subject->seed,
        .age = subject->age,
        .view = subject->style.view,
        .light = subject->style.light,
        .size = age_size(subject->size, subject->age),
    };
    if (plant.form->tissue == TISSUE_WOODY && !form_tiles(plant.form)) {
        plant.damage = subject->damage;
        plant.overgrowth = subject->overgrowth;
    }
    plant.extent = form_is_woodless(plant.form) ? soft_extent(&plant) : damage_extent(&plant);
    return plant;
}

static struct time_of_year time_of(const coppice_subject *subject, const struct form *form)
{
    /* A whole turn is the next season itself. */
    int season = (int)subject->season + subject->turn / COPPICE_SHARE_STEPS;
    struct time_of_year time = {
        .from = look_of_season(subject->species, form, season % COPPICE_SEASON_COUNT),
        .to = look_of_season(subject->species, form, (season + 1) % COPPICE_SEASON_COUNT),
        .turn = (float)(subject->turn % COPPICE_SHARE_STEPS) / COPPICE_SHARE_STEPS,
    };
    if (form_is_woodless(form))
        return time;
    decay_look(&time.from, form, decay_of(subject));
    decay_look(&time.to, form, decay_of(subject));
    return time;
}

static bool live_with_wood(struct plant *plant, const struct time_of_year *time, enum decay decay)
{
    roots_grow(plant);
    dieback_apply(plant);

    bool is_sawn = plant->damage == COPPICE_STUMP || plant->damage == COPPICE_FELLED;
    if (season_is_thin(time) && decay < DECAY_TWIGS_LOST && !is_sawn && !twigs_grow(plant))
        return false;
    season_dress(plant, time);
    wilt_apply(plant, decay);
    if (plant->damage == COPPICE_UNDAMAGED)
        ornaments_add(plant);
    else
        plant->look.litter = 0;
    return decay_wood(plant, decay) && damage_apply(plant);
}

bool subject_raise(struct plant *out, const coppice_subject *subject, struct arena *arena)
{
    *out = subject_plan(subject);
    out->arena = arena;

    struct time_of_year time = time_of(subject, out->form);
    bool is_woodless = form_is_woodless(out->form);
    if (is_woodless)
        out->look = soft_look(subject, &time);
    else
        out->look = time.turn > 0 ? look_between(&time.from, &time.to, time.turn) : time.from;
    overgrowth_look(&out->look, subject->species, out->overgrowth);
    if (subject->has_snow)
        out->look.snow = (float)subject->snow / COPPICE_SHARE_STEPS;

    if (!plant_grow(out))
        return false;
    if (!is_woodless)
        return live_with_wood(out, &time, decay_of(subject));
    soft_dress(out);
    return true;
}
