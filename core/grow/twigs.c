/*
 * Twigs are added in rounds, from coarse to fine. Each round picks points that are still clear of
 * all wood and joins each to the node that feeds it most cheaply, so twigs fork sharply, run
 * outward and seldom cross. A larger sprite gets more rounds after the same first ones.
 */
#include "core/grow/twigs.h"

#include "core/base/quads.h"
#include "core/grow/branchlets.h"
#include "core/grow/girth.h"
#include "core/grow/miniature.h"
#include "core/grow/rosette.h"
#include "core/grow/stem.h"

#include <float.h>

#define COARSEST_GAP  0.085f
#define GAP_SHRINKING 0.72f
#define TRIES_PER_GAP 2.2f /* candidates in an area of one gap squared */
#define LONGEST_GAPS  3.6f
#define SEARCH_GAPS   3.0f /* how far from its end a twig may start */

/* Twigs end above this slope from the foot, or a shrub's would trail on the ground. */
#define LOWEST_SLOPE 0.25f

/* Of the angle between a twig and its parent. */
#define FORK_COSINE_MIN 0.2f

/* A twig that grows from another heads away from the trunk's fork, and leans little toward it. */
#define RADIAL_COSINE_MIN 0.6f
#define INWARD_SINE_MAX   0.2f

#define WHIP_SLANT  0.1f
#define WHIP_BEARER 0.3f /* the thickest wood that bears whips, in trunk radii */

/* The finest gap in pixels: a fixed part, and one that grows with the sprite. */
#define GAP_PIXELS       1.65f
#define GAP_PIXELS_SHARE 0.0085f

/* What the searches need of four nodes. They are the costliest step, and so try four at once. */
struct perches {
    quad x; /* infinite where there is no node yet */
    quad y;
    quad radius;
    quad cost; /* of a twig from here, before its length and any crowding */
    int_quad node;
    int count;
    struct perches *older; /* in the same cell */
};

/* Nodes, listed by the square of the screen in which they lie. */
struct grid {
    float cells_per_unit;
    float left;
    float thrift;
    int columns;
    int rows;
    struct perches *cells;
    struct perches *spare; /* the next for a cell that overflows */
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
    size_t spares = (size_t)plant->node_limit / QUAD_COUNT;
    grid->cells = arena_take(plant->arena, cells + spares, sizeof *grid->cells);
    if (!grid->cells)
        return false;
    for (size_t i = 0; i < cells; i++)
        grid->cells[i] = (struct perches){.x = quad_all(INFINITY)};
    grid->spare = grid->cells + cells;
    return true;
}

static struct perches *cell_at(const struct grid *grid, int column, int row)
{
    return &grid->cells[row * grid->columns + column];
}

static void grid_catch_up(struct grid *grid, const struct plant *plant)
{
    for (; grid->listed < plant->node_count; grid->listed++) {
        const struct node *node = &plant->nodes[grid->listed];
        if (node->wood == WOOD_ROOT || node->path < plant->form->trunk.fork)
            continue;
        struct perches *cell = cell_at(grid, column_of(grid, node->at.x), row_of(grid, node->at.y));
        if (cell->count == QUAD_COUNT) {
            *grid->spare = *cell;
            *cell = (struct perches){.x = quad_all(INFINITY), .older = grid->spare++};
        }
        int lane = cell->count++;
        cell->x[lane] = node->at.x;
        cell->y[lane] = node->at.y;
        cell->radius[lane] = node->radius;
        cell->cost[lane] = grid->thrift * node->path;
        cell->node[lane] = grid->listed;
    }
}

static quad distance_squared(const struct perches *perches, vec3 target)
{
    return quad_square(perches->x - target.x) + quad_square(perches->y - target.y);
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

static int_quad in_the_way(const struct perches *cell, vec3 target, float gap)
{
    int_quad any = {0};
    for (; cell; cell = cell->older)
        any |= distance_squared(cell, target) < quad_square(gap + cell->radius);
    return any;
}

/* Most candidates fail, and most of those on wood in their own cell. */
static bool is_clear(const struct grid *grid, vec3 target, float gap)
{
    const struct perches *own = cell_at(grid, column_of(grid, target.x), row_of(grid, target.y));
    if (int_quad_any(in_the_way(own, target, gap)))
        return false;

    int_quad any = {0};
    struct window window = window_round(grid, target, gap);
    for (int row = window.bottom; row <= window.top; row++) {
        for (int column = window.left; column <= window.right; column++)
            any |= in_the_way(cell_at(grid, column, row), target, gap);
    }
    return !int_quad_any(any);
}

/* The cheapest perch that each lane has seen. Of equals, it is the newest. */
struct bids {
    quad cost;
    int_quad node;
};

static inline void bid_for(struct bids *best, const struct perches *perches,
                           const struct node *nodes, vec3 target, float gap)
{
    int_quad node = perches->node;
    int_quad children = {nodes[node[0]].children, nodes[node[1]].children, nodes[node[2]].children,
                         nodes[node[3]].children};
    quad crowding = quad_where(children > 1, quad_all(gap / 2));
    quad cost = quad_root(distance_squared(perches, target)) + perches->cost + crowding;

    int_quad wins = (cost < best->cost) | ((cost == best->cost) & (node > best->node));
    best->cost = quad_pick(wins, cost, best->cost);
    best->node = int_quad_pick(wins, node, best->node);
}

/* NO_NODE when there is no wood in reach. */
static int cheapest_perch(const struct grid *grid, const struct plant *plant, vec3 target,
                          float gap)
{
    struct window window = window_round(grid, target, gap * SEARCH_GAPS);
    struct bids best = {quad_all(FLT_MAX), int_quad_all(NO_NODE)};
    for (int row = window.bottom; row <= window.top; row++) {
        for (int column = window.left; column <= window.right; column++) {
            for (const struct perches *cell = cell_at(grid, column, row); cell; cell = cell->older)
                bid_for(&best, cell, plant->nodes, target, gap);
        }
    }

    int node = NO_NODE;
    float least = quad_least(best.cost);
    for (int i = 0; i < QUAD_COUNT; i++)
        node = greater_int(node, best.cost[i] == least ? best.node[i] : NO_NODE);
    return node;
}

/* A twig that doubled back, or crossed open sky to reach its place, would look like wire. */
static bool runs_outward(const struct plant *plant, int parent, vec3 target, float gap)
{
    vec3 span = vec_flat(vec_sub(target, plant->nodes[parent].at));
    float length = vec_length(span);
    return length < gap * LONGEST_GAPS &&
           vec_dot(span, plant_heading(plant, parent)) > FORK_COSINE_MIN * length;
}

/* One twig after another would else follow the rim of a clump, and close into a loop. */
static bool curls_back(const struct plant *plant, int parent, vec3 target)
{
    const struct node *node = &plant->nodes[parent];
    if (node->wood != WOOD_TWIG)
        return false;
    vec3 span = vec_flat(vec_sub(target, node->at));
    vec3 out = {node->at.x, node->at.y - plant->form->trunk.fork, 0};
    float length = vec_length(span);
    return vec_dot(span, out) < RADIAL_COSINE_MIN * length * vec_length(out) ||
           -sign_of(out.x) * span.x > INWARD_SINE_MAX * length;
}

static void try_twig(struct plant *plant, struct grid *grid, vec3 target, float gap)
{
    if (target.y < LOWEST_SLOPE * fabsf(target.x) + gap)
        return;
    int parent = is_clear(grid, target, gap) ? cheapest_perch(grid, plant, target, gap) : NO_NODE;
    if (parent == NO_NODE || !runs_outward(plant, parent, target, gap) ||
        curls_back(plant, parent, target))
        return;

    const struct form *form = plant->form;
    target.z = plant->nodes[parent].at.z;
    struct stem_style style = {WOOD_TWIG, gap * 0.7f, form->twigs.rise, form->limbs.gnarl / 2};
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
