#include "core/life/soft.h"

#include "core/grow/strap.h"
#include "core/life/decay.h"
#include "core/life/look.h"
#include "core/life/posture.h"
#include "core/species/mix.h"

/* Room before the anchor, and more room beside a small sprite, whose parts are exaggerated. */
#define FOREGROUND   0.08f
#define SPARE_PIXELS 1.2f

/* A thinned mound would hang in the air, so under this it goes whole, unless it is a mat. */
#define MOUND_LEAVES_LEAST 0.7f

#define FLESH_WITHERING 0.7f /* relative to the leaves' */

/* The share of a creeping plant's height that lies before its anchor. */
#define APRON 0.3f

static const struct ramp STRAW = {
    .given = true,
    .tones = {{48, 32, 34},
              {88, 60, 44},
              {132, 94, 56},
              {174, 134, 76},
              {208, 174, 106},
              {234, 212, 152}},
};

static const struct ramp ROT = {
    .given = true,
    .tones =
        {{24, 20, 28}, {44, 35, 38}, {68, 54, 48}, {94, 77, 60}, {122, 104, 78}, {150, 134, 102}},
};

/* What each stage of decay leaves of a plant. */
static const struct {
    float stature;
    float stalks;
    float leaves;
    float wilt;
    float withered;
    float rot;
} STAGES[COPPICE_DECAY_MAX + 1] = {
    {.stature = 1, .stalks = 1, .leaves = 1},
    {.stature = 0.95f, .stalks = 1, .leaves = 0.9f, .wilt = 0.55f, .withered = 0.4f},
    {.stature = 0.88f, .stalks = 1, .leaves = 0.8f, .wilt = 0.8f, .withered = 0.85f, .rot = 0.1f},
    {.stature = 0.74f, .stalks = 0.8f, .leaves = 0.6f, .wilt = 1, .withered = 1, .rot = 0.4f},
    {.stature = 0.52f, .stalks = 0.6f, .leaves = 0.5f, .wilt = 1, .withered = 1, .rot = 0.7f},
    {.stature = 0.28f, .stalks = 0.5f, .leaves = 0.5f, .wilt = 1, .withered = 1, .rot = 1},
};

struct bounds soft_extent(const struct plant *plant)
{
    float spare = plant_pixels(plant, SPARE_PIXELS);
    float reach = plant->form->crown.width / 2 + spare;
    float height = 1 / plant->form->crown.width + 2 * spare;
    switch (plant->form->soft.stance) {
    case STANCE_CREEPING:
        return (struct bounds){-0.5f, 0.5f, -APRON * height, (1 - APRON) * height};
    case STANCE_HANGING:
        return (struct bounds){-reach, reach, -1 - spare, FOREGROUND + spare};
    default:
        return (struct bounds){-reach, reach, -FOREGROUND - spare, 1};
    }
}

static struct look look_between_soft(struct look from, const struct look *to, float turn)
{
    struct vigour *vigour = &from.vigour;
    vigour->stature = mix(vigour->stature, to->vigour.stature, turn);
    vigour->stalks = mix(vigour->stalks, to->vigour.stalks, turn);
    vigour->wilt = mix(vigour->wilt, to->vigour.wilt, turn);
    vigour->withered = mix(vigour->withered, to->vigour.withered, turn);
    vigour->buds = mix(vigour->buds, to->vigour.buds, turn);
    vigour->flowers = mix(vigour->flowers, to->vigour.flowers, turn);
    vigour->seeds = mix(vigour->seeds, to->vigour.seeds, turn);
    vigour->caps = mix(vigour->caps, to->vigour.caps, turn);
    from.leaves = mix(from.leaves, to->leaves, turn);
    from.ramp = ramp_mix(from.ramp, &to->ramp, turn);
    if (!from.ornament.ramp.given)
        from.ornament = to->ornament;
    else if (to->ornament.ramp.given)
        from.ornament.ramp = ramp_mix(from.ornament.ramp, &to->ornament.ramp, turn);
    from.snow = look_snow_between(&from, to, turn);
    return from;
}

static struct ramp petal_ramp(const struct soft *soft, coppice_bloom bloom)
{
    const struct ramp *blooms = soft->blooms.ramps;
    struct ramp ramp = blooms[bloom].given ? blooms[bloom] : blooms[soft->blooms.first + 1];
    ramp.tones[0] = ramp.tones[1];
    return ramp;
}

static void colour(struct look *look, const struct form *form, coppice_bloom bloom)
{
    if (!look->ornament.ramp.given)
        look->ornament.ramp = petal_ramp(&form->soft, bloom);
    look->bark_ramp = form->soft.inks.flesh;
    look->twig_ramp = form->soft.inks.seed;
    if (form->soft.inks.turf.given)
        look->accent.ramp = form->soft.inks.turf;

    struct ramp *beds[] = {&look->ornament.ramp, &look->twig_ramp, &look->bark_ramp,
                           &look->accent.ramp};
    for (int i = 0; form->mix && i < lesser_int(form->mix->count, COUNT_OF(beds)); i++)
        *beds[i] = petal_ramp(&form->mix->members[i].soft, COPPICE_BLOOM_USUAL);
}

static void age(struct vigour *vigour, coppice_age age)
{
    if (age == COPPICE_SAPLING) {
        vigour->buds += vigour->flowers;
        vigour->flowers = 0;
    } else if (age == COPPICE_OLD) {
        vigour->flowers += vigour->buds;
        vigour->buds = 0;
        vigour->wilt = greater(vigour->wilt, 0.2f);
    }
}

static void die(struct look *look, int decay)
{
    struct vigour *vigour = &look->vigour;
    vigour->stature *= STAGES[decay].stature;
    vigour->stalks *= STAGES[decay].stalks;
    vigour->wilt = greater(vigour->wilt, STAGES[decay].wilt);
    vigour->withered = greater(vigour->withered, STAGES[decay].withered);
    look->leaves *= STAGES[decay].leaves;
    if (decay > DECAY_BARE) {
        vigour->seeds += vigour->flowers;
        vigour->flowers = 0;
    }
}

static void tint(struct ramp *ramp, float withered, float rot)
{
    *ramp = ramp_mix(ramp_mix(*ramp, &STRAW, withered), &ROT, rot);
}

struct look soft_look(const coppice_subject *subject, const struct time_of_year *time)
{
    struct look look = look_between_soft(time->from, &time->to, time->turn);
    colour(&look, &subject->species->forms[subject->age], subject->bloom);
    age(&look.vigour, subject->age);
    die(&look, subject->decay);

    /* Petals fade late, and seeds not until the plant rots. A meadow's inks are all petals'. */
    bool is_meadow = subject->species->forms[subject->age].mix != NULL;
    float rot = STAGES[subject->decay].rot;
    float withered = look.vigour.withered;
    tint(&look.ramp, withered, rot);
    tint(&look.accent.ramp, withered, rot);
    tint(&look.bark_ramp, is_meadow ? withered : withered * FLESH_WITHERING, rot);
    tint(&look.ornament.ramp, is_meadow ? withered : square(withered), rot);
    tint(&look.twig_ramp, is_meadow ? withered : 0, rot);
    return look;
}

/* The ripest flowers go to seed first. Those that are not yet even buds are absent. */
static bool ripen(struct organ *flower, const struct vigour *vigour)
{
    float lateness = 1 - flower->ripeness;
    if (lateness < vigour->seeds)
        flower->stage = STAGE_SEED;
    else if (lateness < vigour->seeds + vigour->flowers)
        flower->stage = STAGE_OPEN;
    else
        flower->stage = STAGE_BUD;
    return lateness < vigour->seeds + vigour->flowers + vigour->buds;
}

static bool survives(const struct plant *plant, struct organ *organ)
{
    if (organ->rank >= plant->look.vigour.stalks)
        return false;
    if (organ->massed)
        return plant->look.leaves >= MOUND_LEAVES_LEAST || organ->soft->stance == STANCE_CREEPING;
    if (organ->stages)
        return ripen(organ, &plant->look.vigour) && organ->stages >> organ->stage & 1;
    if (organ->kind == ORGAN_LEAF || strap_is_leaf(organ))
        return random_lot(plant->seed, FOR_DECAY, organ->id) < plant->look.leaves;
    return organ->kind != ORGAN_FLOWER || ripen(organ, &plant->look.vigour);
}

void soft_dress(struct plant *plant)
{
    int kept = 0;
    for (int i = 0; i < plant->organ_count; i++) {
        struct organ organ = plant->organs[i];
        if (survives(plant, &organ))
            plant->organs[kept++] = organ;
    }
    plant->organ_count = greater_int(kept, lesser_int(plant->organ_count, 1));

    posture_apply(plant);
}
