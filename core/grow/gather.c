#include "core/grow/gather.h"

#include "core/grow/clumps.h"
#include "core/grow/ranking.h"

#define FACE_PLACES 64

/* How far a clump's heart lies back from its tip, in its radii. */
#define SETBACK 0.3f

/* A tip that is further than this gap from every clump would stick out bare. */
#define COVERED_GAP 0.62f

static struct organ clump_on(const struct composer *composer, int node, float scale)
{
    const struct plant *plant = composer->plant;
    const struct envelope *envelope = composer->envelope;
    float lot = random_lot(plant->seed, FOR_CLUMPS, plant->nodes[node].id);
    struct organ clump = composer_clump(composer, scale * mix(0.8f, 1.2f, lot));

    vec3 heading = plant_heading(plant, node);
    vec3 at = plant->nodes[node].at;
    at.x -= heading.x * clump.radius * SETBACK;
    at.y = greater(at.y - heading.y * clump.rise * SETBACK, clump.rise);

    /* It takes the depth of the crown's near face, so that the crown is lit as one body. */
    float off_axis = at.x - envelope->lean * at.y;
    float reach = envelope_reach(envelope, progress(at.y, envelope->base, 1), off_axis);
    clump.at = (vec3){at.x, at.y, sqrtf(greater(square(reach) - square(off_axis), 0))};
    return clump;
}

/* The highest tip first, and then those furthest out, which draw the outline. */
static int rank_tips(struct ranked *tips, const struct composer *composer)
{
    const struct plant *plant = composer->plant;
    float half_height = (1 - composer->envelope->base) / 2;
    float half_width = plant->form->crown.width / 2;
    int count = 0;
    int highest = 0;
    for (int i = 0; i < plant->node_count; i++) {
        vec3 at = plant->nodes[i].at;
        if (plant->nodes[i].children > 0)
            continue;
        float remoteness = square(at.x / half_width) + square((at.y - 1) / half_height + 1);
        tips[count] = (struct ranked){remoteness, i};
        highest = at.y > plant->nodes[tips[highest].item].at.y ? count : highest;
        count++;
    }
    tips[highest].score = INFINITY;
    ranking_sort(tips, count);
    return count;
}

static void cover_tips(struct composer *composer, const struct ranked *tips, int count, float scale,
                       float spacing)
{
    const struct plant *plant = composer->plant;
    for (int i = 0; i < count; i++) {
        struct organ clump = clump_on(composer, tips[i].item, scale);
        bool is_in_crown = i == 0 || clump.at.y + clump.rise / 2 >= composer->envelope->base;
        if (!is_in_crown || composer_gap(composer, &clump) < spacing)
            continue;
        float share = progress(clump.at.y, composer->envelope->base, 1);
        float across = clump.at.x / (plant->form->crown.width / 2);
        clump.behind = i > 0 && composer_hides_fork(composer, share, across * 1.5f);
        composer_keep(composer, clump);
    }
}

/* Clumps along the limbs close the gaps between those on the tips. */
static bool fill_face(struct composer *composer)
{
    const struct plant *plant = composer->plant;
    float *to_tip = arena_take_zeroed(plant->arena, (size_t)plant->node_count, sizeof *to_tip);
    if (!to_tip)
        return false;

    struct place places[FACE_PLACES];
    int stride = plant->node_count / FACE_PLACES + 1;
    int count = 0;
    for (int i = plant->node_count - 1; i > 0; i--) {
        const struct node *node = &plant->nodes[i];
        float length = node->path - plant->nodes[node->parent].path;
        to_tip[node->parent] = greater(to_tip[node->parent], to_tip[i] + length);
        if (i % stride || to_tip[i] > plant->form->growth.skeleton.leafy)
            continue;

        struct organ clump = clump_on(composer, i, 1);
        float share = progress(clump.at.y, composer->envelope->base, 1);
        float across = clump.at.x / (plant->form->crown.width / 2);
        clump.behind = composer_hides_fork(composer, share, across);
        if (clump.at.y - clump.rise / 2 >= composer->envelope->base)
            places[count++].clump = clump;
    }
    composer_fill(composer, places, count, plant->form->clumps.spacing * FACE_SPACING);
    return true;
}

bool gather_clumps(struct plant *plant, const struct envelope *envelope)
{
    struct ranked *tips = arena_take(plant->arena, (size_t)plant->node_count, sizeof *tips);
    if (!tips)
        return false;

    struct composer composer = composer_for(plant, envelope);
    int count = rank_tips(tips, &composer);
    cover_tips(&composer, tips, count, 1, plant->form->clumps.spacing);
    if (!fill_face(&composer))
        return false;
    float mend = plant->form->growth.skeleton.mend;
    if (mend > 0)
        clumps_fill(&composer, 1, plant->form->clumps.spacing * mix(2, FACE_SPACING, mend));
    if (composer.has_tufts)
        cover_tips(&composer, tips, count, TUFT_SCALE, COVERED_GAP);
    return true;
}
