/*
 * Taking the nearest swatch for each tone would flatten a crown into one or two greens. So a ramp
 * is fitted whole, as the cheapest path through the swatches, where a path pays for each tone
 * that it misses, each step between tones that it loses and each jump in hue.
 */
#include "core/style/gamut.h"

#include "core/species/ramp.h"

/* The lightness that plants span, from outlines to snow. */
#define PLANT_DARKEST  0.2f
#define PLANT_LIGHTEST 0.95f

/* Only this many of the swatches nearest to a tone are tried for it. */
#define CANDIDATES 12

/* Costs are in squared lightness. */
#define WRONG_TINT_COST  0.075f
#define STEP_WEIGHT      0.5f
#define TINT_JUMP_WEIGHT 0.35f
#define LOST_STEP_COST   1.2f /* times the step's square */
#define REVERSAL_COST    1.0f

/*
 * The squared gap at which a tint is half wrong. Far past it all are equally so, which leaves
 * lightness to decide in a palette of one hue.
 */
#define HALF_WRONG_TINT 0.012f

#define MIDDLING_CHROMA 0.11f
#define GREY_CHROMA     0.05f

struct candidate {
    int swatch;
    float cost;   /* of the cheapest path that ends here */
    int previous; /* that path's candidate for the tone before */
};

struct choice {
    struct oklab wanted;
    struct candidate candidates[CANDIDATES];
    int count;
};

/* Evens out chroma, so that a dull green is nearer to a vivid one than to grey. */
static struct oklab place_of(coppice_color color)
{
    struct oklab place = oklab_of(color);
    float gain = (MIDDLING_CHROMA + GREY_CHROMA) / (oklab_chroma(place) + GREY_CHROMA);
    return (struct oklab){place.lightness, place.redness * gain, place.yellowness * gain};
}

void gamut_measure(struct gamut *out, const coppice_swatches *swatches)
{
    float darkest = 1;
    float lightest = 0;
    for (int i = 0; i < swatches->count; i++) {
        out->places[i] = place_of(swatches->colors[i]);
        darkest = lesser(darkest, out->places[i].lightness);
        lightest = greater(lightest, out->places[i].lightness);
    }
    out->swatches = swatches;
    out->darkest = clamp(PLANT_DARKEST, darkest, lightest);
    out->lightest = clamp(PLANT_LIGHTEST, darkest, lightest);
}

static float miss_cost(struct oklab wanted, struct oklab given)
{
    float gap = oklab_tint_gap(wanted, given);
    return square(wanted.lightness - given.lightness) +
           WRONG_TINT_COST * gap / (gap + HALF_WRONG_TINT);
}

static float step_cost(float wanted, float given)
{
    float cost = STEP_WEIGHT * square(wanted - given);
    if (given == 0)
        return cost + LOST_STEP_COST * square(wanted);
    return wanted * given < 0 ? cost + REVERSAL_COST : cost;
}

/* Keeps the candidates in order of cost, and the earlier of equals first. */
static void shortlist(struct choice *choice, struct candidate candidate)
{
    int place = choice->count;
    for (; place > 0 && choice->candidates[place - 1].cost > candidate.cost; place--) {
        if (place < CANDIDATES)
            choice->candidates[place] = choice->candidates[place - 1];
    }
    if (place < CANDIDATES)
        choice->candidates[place] = candidate;
    choice->count = lesser_int(choice->count + 1, CANDIDATES);
}

static struct choice choice_for(const struct gamut *gamut, coppice_color tone)
{
    struct choice choice = {.wanted = place_of(tone)};
    float height = progress(choice.wanted.lightness, PLANT_DARKEST, PLANT_LIGHTEST);
    choice.wanted.lightness = mix(gamut->darkest, gamut->lightest, height);
    for (int i = 0; i < gamut->swatches->count; i++) {
        float cost = miss_cost(choice.wanted, gamut->places[i]);
        shortlist(&choice, (struct candidate){.swatch = i, .cost = cost});
    }
    return choice;
}

static void extend_path(struct candidate *next, const struct gamut *gamut,
                        const struct choice *before, float wanted_step)
{
    float least = INFINITY;
    for (int i = 0; i < before->count; i++) {
        const struct candidate *last = &before->candidates[i];
        struct oklab from = gamut->places[last->swatch];
        struct oklab to = gamut->places[next->swatch];
        float cost = last->cost + step_cost(wanted_step, to.lightness - from.lightness) +
                     TINT_JUMP_WEIGHT * oklab_tint_gap(from, to);
        if (cost < least) {
            least = cost;
            next->previous = i;
        }
    }
    next->cost += least;
}

static int cheapest(const struct choice *choice)
{
    int best = 0;
    for (int i = 1; i < choice->count; i++) {
        if (choice->candidates[i].cost < choice->candidates[best].cost)
            best = i;
    }
    return best;
}

void gamut_fit(const struct gamut *gamut, coppice_color *tones, int count)
{
    struct choice choices[RAMP_TONES] = {choice_for(gamut, tones[0])};
    for (int tone = 1; tone < count; tone++) {
        const struct choice *before = &choices[tone - 1];
        struct choice *choice = &choices[tone];
        *choice = choice_for(gamut, tones[tone]);
        float step = choice->wanted.lightness - before->wanted.lightness;
        for (int i = 0; i < choice->count; i++)
            extend_path(&choice->candidates[i], gamut, before, step);
    }

    int chosen = cheapest(&choices[count - 1]);
    for (int tone = count - 1; tone >= 0; tone--) {
        const struct candidate *candidate = &choices[tone].candidates[chosen];
        tones[tone] = gamut->swatches->colors[candidate->swatch];
        chosen = candidate->previous;
    }
}
