#include "core/grow/clumps.h"

#define RIM_STEPS   32
#define FACE_PLACES 55
#define FACE_EXTENT 0.82f
#define TUFT_DARTS  14

/* Clumps on the ground stand this much closer than others, or a low limb would show between. */
#define FOOT_SPACING 0.75f

/* The stool would show between clumps that are this far from the middle of the foot. */
#define STOOL_GAP 0.25f

/* Scattered points keep within this share of a clump, and leave its edge to the twigs. */
#define SCATTER_REACH 0.8f

static struct organ clump_at(const struct composer *composer, float share, float across,
                             float scale)
{
    struct organ clump = composer_clump(composer, scale);
    clump.at = envelope_point(composer->envelope, share, across, clump.radius, clump.rise);
    return clump;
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
        if (composer_gap(composer, &clump) < spacing)
            continue;
        composer_keep(composer, clump);
        scale = 0;
    }
}

/* A crown that starts at the ground rests on it all along. */
static void line_foot(struct composer *composer)
{
    float spacing = composer->plant->form->clumps.spacing * FOOT_SPACING;
    for (int step = 1; step < RIM_STEPS; step++) {
        struct organ clump = clump_at(composer, 0, mix(-1, 1, (float)step / RIM_STEPS), 1);
        if (composer_gap(composer, &clump) >= spacing)
            composer_keep(composer, clump);
    }
    struct organ middle = clump_at(composer, 0, 0, 1);
    if (composer_gap(composer, &middle) >= STOOL_GAP)
        composer_keep(composer, middle);
}

/* Clumps that would hide the trunk's fork go behind it. */
void clumps_fill(struct composer *composer, float extent, float gap)
{
    struct place places[FACE_PLACES];
    float turn = random_unit(&composer->random);
    for (int i = 0; i < FACE_PLACES; i++) {
        turn += GOLDEN_ANGLE;
        float share = extent * (float)i / FACE_PLACES;
        float across = mix(-extent, extent, fraction(turn));
        float scale = random_between(&composer->random, 0.85f, 1.2f);
        places[i].clump = clump_at(composer, share, across, scale);
        places[i].clump.behind = composer_hides_fork(composer, share, across);
    }
    composer_fill(composer, places, FACE_PLACES, gap);
}

/* Small clumps in the notches of the outline keep it from looking drawn with a compass. */
static void add_tufts(struct composer *composer)
{
    float spacing = composer->plant->form->clumps.spacing;
    for (int dart = 0; dart < TUFT_DARTS; dart++) {
        float share = random_between(&composer->random, 0, 0.95f);
        float side = random_sign(&composer->random);
        struct organ clump = clump_at(composer, share, side, TUFT_SCALE);
        float gap = composer_gap(composer, &clump);
        if (gap > spacing && gap < 0.92f)
            composer_keep(composer, clump);
    }
}

void clumps_compose(struct plant *plant, const struct envelope *envelope)
{
    struct composer composer = composer_for(plant, envelope);
    float across = random_spread(&composer.random, 1);
    float scale = random_between(&composer.random, 0.9f, 1.15f);
    composer_keep(&composer, clump_at(&composer, 1, across, scale));

    line_rim(&composer, -1);
    line_rim(&composer, 1);
    if (plant->form->crown.base == 0)
        line_foot(&composer);
    clumps_fill(&composer, FACE_EXTENT, plant->form->clumps.spacing * FACE_SPACING);
    if (composer.has_tufts)
        add_tufts(&composer);
}

int clumps_scatter(vec3 *out, const struct plant *plant, int wanted)
{
    float area = 0;
    for (int i = 0; i < plant->organ_count; i++)
        area += organ_area(&plant->organs[i]);

    int count = 0;
    float due = 0.5f;
    for (int i = 0; i < plant->organ_count; i++) {
        const struct organ *clump = &plant->organs[i];
        due += (float)wanted * organ_area(clump) / area;
        int share = lesser_int((int)due, wanted) - count;
        float turn = random_lot(plant->seed, FOR_LIMB, clump->id);
        for (int k = 0; k < share; k++) {
            turn += GOLDEN_ANGLE;
            float reach = SCATTER_REACH * sqrtf(((float)k + 0.5f) / (float)share);
            out[count] = organ_point(clump, reach, fraction(turn));
            out[count++].z *= clump->behind ? -VIEW_TILT : VIEW_TILT;
        }
    }
    return count;
}

vec3 *clumps_compose_targets(int *count, struct plant *plant, const struct envelope *envelope,
                             int wanted)
{
    vec3 *points = arena_take(plant->arena, (size_t)wanted, sizeof *points);
    if (!points)
        return NULL;
    clumps_compose(plant, envelope);
    *count = clumps_scatter(points, plant, wanted);
    return points;
}
