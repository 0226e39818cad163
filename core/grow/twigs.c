/*
 * Twigs are added in rounds, from coarse to fine. Each round picks points that are still clear of
 * all wood and joins each to the node that feeds it most cheaply, so twigs fork sharply, run
 * outward and seldom cross. A larger sprite gets more rounds after the same first ones.
 */
#include "core/grow/twigs.h"

#include "core/grow/branchlets.h"
#include "core/grow/girth.h"
#include "core/grow/miniature.h"
#include "core/grow/rosette.h"
#include "core/grow/stem.h"

#define COARSEST_GAP  0.085f
#define GAP_SHRINKING 0.72f
#define TRIES_PER_GAP 2.2f /* candidates in an area of one gap squared */
#define LONGEST_GAPS  3.6f
#define SEARCH_GAPS   3.0f /* how far from its end a twig may start */

/* Twigs end above this slope from the foot, or a shrub's would trail on the ground. */
#define LOWEST_SLOPE 0.25f

#define WHIP_SLANT  0.1f
#define WHIP_BEARER 0.25f /* the thickest wood that bears whips, in trunk radii */

/* The finest gap in pixels: a fixed part, and one that grows with the sprite. */
#define GAP_PIXELS       1.8f
#define GAP_PIXELS_SHARE 0.0085f

/* What the searches need of a node, kept close together because they are the costliest step. */
struct perch {
    float x;
    float y;
    float radius;
    float cost; /* of a twig from here, before its length and any crowding */
    int next;   /* in the same cell */
};

/* Nodes, listed by the square of the screen in which they lie. */
struct grid {
    float cells_per_unit;
    float left;
    float thrift;
    int columns;
    int rows;
    int *first;            /* by cell */
    struct perch *perches; /* by node */
    int listed;
};

static int column_of(const struct grid *grid, float x)
{
    return clamp_int((int)((x - grid->left) * grid->cells_per_unit), 0, grid->columns - 1);
}

static int row_of(const struct grid *grid, float y)
{
    return clamp_int((int)(y * grid->cells_per_unit), 0, grid->rows - 1);
}

static bool grid_create(struct grid *grid, const struct plant *plant, float cell)
{
    float width = plant->form->crown.width;
    *grid = (struct grid){.cells_per_unit = 1 / cell, .left = -width / 2};
    grid->thrift = cosine(plant->form->twigs.angle * DEGREE);
    grid->columns = ceil_int(width / cell);
    grid->rows = ceil_int(1 / cell);

    size_t cells = (size_t)grid->columns * (size_t)grid->rows;
    grid->first = arena_take(plant->arena, cells, sizeof *grid->first);
    grid->perches = arena_take(plant->arena, (size_t)plant->node_limit, sizeof *grid->perches);
    for (size_t i = 0; grid->first && i < cells; i++)
        grid->first[i] = NO_NODE;
    return grid->first && grid->perches;
}

static void grid_catch_up(struct grid *grid, const struct plant *plant)
{
    for (; grid->listed < plant->node_count; grid->listed++) {
        const struct node *node = &plant->nodes[grid->listed];
        if (node->wood == WOOD_ROOT || node->path < plant->form->trunk.fork)
            continue;
        int cell = row_of(grid, node->at.y) * grid->columns + column_of(grid, node->at.x);
        grid->perches[grid->listed] = (struct perch){node->at.x, node->at.y, node->radius,
                                                     grid->thrift * node->path, grid->first[cell]};
        grid->first[cell] = grid->listed;
    }
}

static float distance_squared(const struct perch *perch, vec3 target)
{
    return square(perch->x - target.x) + square(perch->y - target.y);
}

static bool is_in_the_way(const struct perch *perch, vec3 target, float gap)
{
    return distance_squared(perch, target) < square(gap + perch->radius);
}

/* The cells within reach of a point. */
struct window {
    int left;
    int right;
    int bottom;
    int top;
};

static struct window window_round(const struct grid *grid, vec3 point, float reach)
{
    return (struct window){column_of(grid, point.x - reach), column_of(grid, point.x + reach),
                           row_of(grid, point.y - reach), row_of(grid, point.y + reach)};
}

static bool is_cell_clear(const struct grid *grid, int column, int row, vec3 target, float gap)
{
    int i = grid->first[row * grid->columns + column];
    while (i != NO_NODE && !is_in_the_way(&grid->perches[i], target, gap))
        i = grid->perches[i].next;
    return i == NO_NODE;
}

/* Most candidates fail, and most of those on wood in their own cell. */
static bool is_clear(const struct grid *grid, vec3 target, float gap)
{
    if (!is_cell_clear(grid, column_of(grid, target.x), row_of(grid, target.y), target, gap))
        return false;
    struct window window = window_round(grid, target, gap);
    for (int row = window.bottom; row <= window.top; row++) {
        for (int column = window.left; column <= window.right; column++) {
            if (!is_cell_clear(grid, column, row, target, gap))
                return false;
        }
    }
    return true;
}

/* NO_NODE when there is no wood in reach. */
static int cheapest_perch(const struct grid *grid, const struct plant *plant, vec3 target,
                          float gap)
{
    struct window window = window_round(grid, target, gap * SEARCH_GAPS);
    int best = NO_NODE;
    float least = INFINITY;
    for (int row = window.bottom; row <= window.top; row++) {
        for (int column = window.left; column <= window.right; column++) {
            int i = grid->first[row * grid->columns + column];
            for (; i != NO_NODE; i = grid->perches[i].next) {
                const struct perch *perch = &grid->perches[i];
                float crowding = (float)(plant->nodes[i].children > 1) * gap / 2;
                float cost = sqrtf(distance_squared(perch, target)) + perch->cost + crowding;
                best = cost < least ? i : best;
                least = lesser(cost, least);
            }
        }
    }
    return best;
}

/* A twig that doubled back, or crossed open sky to reach its place, would look like wire. */
static bool runs_outward(const struct plant *plant, int parent, vec3 target, float gap)
{
    vec3 span = vec_flat(vec_sub(target, plant->nodes[parent].at));
    float length = vec_length(span);
    return length < gap * LONGEST_GAPS &&
           vec_dot(span, plant_heading(plant, parent)) > -0.1f * length;
}

static void try_twig(struct plant *plant, struct grid *grid, vec3 target, float gap)
{
    if (target.y < LOWEST_SLOPE * fabsf(target.x) + gap)
        return;
    int parent = is_clear(grid, target, gap) ? cheapest_perch(grid, plant, target, gap) : NO_NODE;
    if (parent == NO_NODE || !runs_outward(plant, parent, target, gap))
        return;

    const struct form *form = plant->form;
    target.z = plant->nodes[parent].at.z;
    struct stem_style style = {WOOD_TWIG, gap * 0.7f, form->twigs.rise, form->limbs.gnarl};
    stem_grow(plant, parent, target, &style);
    grid_catch_up(grid, plant);
}

/* Candidates spiral in from an organ's edge, so that the crown's outline is served first. */
static void fill_organ(struct plant *plant, struct grid *grid, const struct organ *organ, int round,
                       float gap)
{
    int tries = ceil_int(TRIES_PER_GAP * organ_area(organ) / square(gap));
    float turn = random_lot(plant->seed, FOR_TWIG, part_id(organ->id, round));
    for (int i = 0; i < tries; i++) {
        turn += GOLDEN_ANGLE;
        float out = sqrtf(1 - (float)i / (float)tries);
        try_twig(plant, grid, organ_point(organ, out, fraction(turn)), gap);
    }
}

/* Whips arch out from thin wood and then fall, in columns that keep them apart. */
static void hang_whips(struct plant *plant, float gap)
{
    const struct form *form = plant->form;
    float half_width = form->crown.width / 2;
    float column = (float)greater_int(round_int(gap * (float)plant->size * 0.55f), 2) /
                   (float)(plant->size - 1);
    float thin = girth_of_trunk(form, plant->size) * WHIP_BEARER;

    int count = plant->node_count;
    for (int i = 0; i < count; i++) {
        const struct node *node = &plant->nodes[i];
        struct random random = plant_random(plant, FOR_TWIG, node->id);
        float outward = progress(fabsf(node->at.x), 0, half_width);
        float chance = node->children == 0 ? 0.9f : 0.5f * outward;
        if (node->wood == WOOD_ROOT || node->radius > thin || !random_chance(&random, chance))
            continue;

        float length =
            form->twigs.hang * random_between(&random, 0.55f, 1) * mix(0.45f, 1, outward);
        length = lesser(length, node->at.y * 0.85f);
        float x = clamp(node->at.x + lesser(length * 0.25f, gap) * sign_of(node->at.x), -half_width,
                        half_width);
        x = ((float)(int)(x / column) + 0.1f) * column;

        vec3 end = {x, node->at.y - length, random_spread(&random, gap)};
        vec3 shoulder = {x, node->at.y - lesser(length / 2, gap * 1.5f), end.z};
        struct stem_style style = {WOOD_TWIG, gap * 0.7f, 0, 0};
        int last = stem_follow(plant, i, (vec3){x, node->at.y, end.z}, shoulder, &style);
        if (random_chance(&random, 0.6f))
            end.x -= sign_of(x) * lesser(length * WHIP_SLANT, plant_pixels(plant, 2));
        plant_extend(plant, last, end, WOOD_TWIG);
    }
}

bool twigs_grow(struct plant *plant)
{
    const struct form *form = plant->form;
    if (form->growth.method == METHOD_WHORLS)
        return branchlets_grow(plant);

    if (miniature_suits(plant))
        return true;

    float finest = (plant_pixels(plant, GAP_PIXELS) + GAP_PIXELS_SHARE) * form->twigs.spacing;
    struct grid grid;
    if (!grid_create(&grid, plant, finest * 2))
        return false;
    grid_catch_up(&grid, plant);

    int first = plant->node_count;
    rosette_leave_stalks(plant);
    float gap = COARSEST_GAP / GAP_SHRINKING;
    for (int round = 0; round == 0 || gap > finest; round++) {
        gap = greater(gap * GAP_SHRINKING, finest);
        for (int i = 0; i < plant->organ_count; i++)
            fill_organ(plant, &grid, &plant->organs[i], round, gap);
    }
    if (!girth_thicken_twigs(plant, first))
        return false;
    if (form->twigs.hang > 0)
        hang_whips(plant, finest);
    return true;
}
