#include "core/grow/clumps.h"

#define CLUMPS_MAX  160
#define RIM_STEPS   32
#define FACE_PLACES 55
#define TUFT_DARTS  14

/* Smaller sprites than this are composed of fewer, larger clumps. */
#define FULL_DETAIL_SIZE 48.0f
#define COARSENING       0.36f

/* Clumps on the face of the crown may overlap those on its rim more than those do each other. */
#define FACE_SPACING 0.86f

#define GROUND_CLEARANCE 0.07f

struct composer {
    struct plant *plant;
    const struct envelope *envelope;
    struct random random;
    float radius;
};

static struct organ clump_at(const struct composer *composer, float share, float across,
                             float scale)
{
    const struct form *form = composer->plant->form;
    struct organ clump = {.kind = ORGAN_CLUMP};
    clump.radius = lesser(composer->radius * scale, form->crown.width / 2);
    clump.rise = lesser(clump.radius * form->clumps.squash, (1 - composer->envelope->base) / 2);
    clump.at = envelope_point(composer->envelope, share, across, clump.radius, clump.rise);
    clump.slope = -form->clumps.droop * clump.at.x / (form->crown.width / 2);
    return clump;
}

/* Gaps are measured between centres, so that 1 is just touching. */
static float gap_squared(const struct organ *a, const struct organ *b)
{
    return square((a->at.x - b->at.x) / (a->radius + b->radius)) +
           square((a->at.y - b->at.y) / (a->rise + b->rise));
}

static float gap_round(const struct plant *plant, const struct organ *clump)
{
    float least = INFINITY;
    for (int i = 0; i < plant->organ_count; i++)
        least = lesser(least, gap_squared(clump, &plant->organs[i]));
    return sqrtf(least);
}

static void keep(struct composer *composer, struct organ clump, bool behind)
{
    struct plant *plant = composer->plant;
    if (plant->organ_count == CLUMPS_MAX)
        return;

    clump.group = plant->organ_count;
    clump.id = (uint32_t)plant->organ_count;
    clump.behind = behind;

    float room = greater(clump.at.y - clump.rise - GROUND_CLEARANCE, 0);
    float fall = plant->form->clumps.fall * random_between(&composer->random, 0.7f, 1.15f);
    float outward = fabsf(clump.at.x) / (plant->form->crown.width / 2);
    clump.fall = lesser(fall * mix(0.55f, 1.15f, outward), room);
    plant_bear(plant, clump);
}

/* Walks down one side of the crown, leaving a clump wherever there is room for the next. */
static void line_rim(struct composer *composer, float side)
{
    const struct form *form = composer->plant->form;
    struct random *random = &composer->random;
    float scale = 0;
    float inset = 0;
    float spacing = 0;
    for (int step = RIM_STEPS; step >= 0; step--) {
        if (scale == 0) {
            scale = random_between(random, 0.72f, 1.2f);
            inset = 0.3f * form->crown.irregularity * square(random_unit(random));
            spacing =
                form->clumps.spacing * (1 + 0.4f * form->crown.irregularity * random_unit(random));
        }
        /* A dome's width changes fastest at its top, so the steps are shortest there. */
        float share = 1 - power(1 - (float)step / RIM_STEPS, 1.5f);
        struct organ clump = clump_at(composer, share, side * (1 - inset), scale);
        if (gap_round(composer->plant, &clump) < spacing)
            continue;
        keep(composer, clump, false);
        scale = 0;
    }
}

/* Takes the widest gap each time. Clumps that would hide the trunk's fork go behind it. */
static void fill(struct composer *composer)
{
    const struct form *form = composer->plant->form;
    struct {
        struct organ clump;
        float gap;
        bool hides_fork;
    } places[FACE_PLACES];

    float turn = random_unit(&composer->random);
    for (int i = 0; i < FACE_PLACES; i++) {
        turn += GOLDEN_ANGLE;
        float share = 0.85f * (float)i / FACE_PLACES;
        float across = mix(-0.8f, 0.8f, fraction(turn));
        float scale = random_between(&composer->random, 0.85f, 1.2f);
        places[i].clump = clump_at(composer, share, across, scale);
        places[i].gap = gap_round(composer->plant, &places[i].clump);
        places[i].hides_fork = share < form->clumps.open * (1 - square(across));
    }

    for (;;) {
        int widest = 0;
        for (int i = 1; i < FACE_PLACES; i++)
            widest = places[i].gap > places[widest].gap ? i : widest;
        if (places[widest].gap < form->clumps.spacing * FACE_SPACING)
            return;
        keep(composer, places[widest].clump, places[widest].hides_fork);
        for (int i = 0; i < FACE_PLACES; i++)
            places[i].gap =
                lesser(places[i].gap, sqrtf(gap_squared(&places[i].clump, &places[widest].clump)));
    }
}

/* Small clumps in the notches of the outline keep it from looking drawn with a compass. */
static void add_tufts(struct composer *composer)
{
    float spacing = composer->plant->form->clumps.spacing;
    for (int dart = 0; dart < TUFT_DARTS; dart++) {
        float share = random_between(&composer->random, 0, 0.95f);
        float side = random_sign(&composer->random);
        struct organ clump = clump_at(composer, share, side, 0.55f);
        float gap = gap_round(composer->plant, &clump);
        if (gap > spacing && gap < 0.92f)
            keep(composer, clump, false);
    }
}

void clumps_compose(struct plant *plant, const struct envelope *envelope)
{
    float coarseness = greater(FULL_DETAIL_SIZE / (float)plant->size, 1);
    struct composer composer = {
        .plant = plant,
        .envelope = envelope,
        .random = plant_random(plant, FOR_CLUMPS, 0),
        .radius = plant->form->clumps.radius * power(coarseness, COARSENING),
    };

    float across = random_spread(&composer.random, 1);
    float scale = random_between(&composer.random, 0.9f, 1.15f);
    keep(&composer, clump_at(&composer, 1, across, scale), false);

    line_rim(&composer, -1);
    line_rim(&composer, 1);
    fill(&composer);
    if (coarseness < 2)
        add_tufts(&composer);
}
