#include "core/grow/shed.h"

#include "core/grow/ranking.h"

/* Between these sizes the rules tighten, since no limb is thinner than a pixel. */
#define FULL_SIZE  48
#define SMALL_SIZE 20

#define GAP_PIXELS       1.2f
#define SMALL_GAP_PIXELS 1.8f

/* In gaps: the length that a limb has to get clear of its parent. */
#define COLLAR_GAPS       2.6f
#define SMALL_COLLAR_GAPS 1.5f

/* In gaps: the shortest limb that is worth drawing, whole or cut short. */
#define SHORTEST_GAPS     2.2f
#define SHORTEST_CUT_GAPS 3.6f

/* A limb that carries this share of all the wood may cross others. */
#define GREAT_LIMB 0.12f

struct shedder {
    const struct plant *plant;
    float gap;
    float collar;
    int columns;
    int rows;
    bool *taken;  /* by square of the screen, one gap wide */
    bool *kept;   /* by node */
    float *loads; /* by node: the length of its segment and of all beyond it */
    int *heirs;   /* by node: the child that carries its limb on, or 0 */
};

static bool *square_at(const struct shedder *shedder, vec3 point)
{
    int column = floor_int(point.x / shedder->gap + (float)shedder->columns / 2);
    int row = clamp_int(floor_int(point.y / shedder->gap), 0, shedder->rows - 1);
    return &shedder->taken[row * shedder->columns + clamp_int(column, 0, shedder->columns - 1)];
}

/* Samples the segment that ends at `node` twice in each gap. False once past its end. */
static bool sample(struct node *out, const struct shedder *shedder, int node, int index)
{
    const struct node *end = &shedder->plant->nodes[node];
    const struct node *start = &shedder->plant->nodes[end->parent];
    float back = (float)index * shedder->gap / 2;
    if (back >= end->path - start->path)
        return false;
    out->at = vec_mix(end->at, start->at, back / (end->path - start->path));
    out->path = end->path - back;
    return true;
}

static bool is_blocked(const struct shedder *shedder, int node, float collar)
{
    if (shedder->loads[node] > GREAT_LIMB * shedder->loads[0])
        return false;
    struct node point;
    for (int i = 0; sample(&point, shedder, node, i) && point.path > collar; i++) {
        if (*square_at(shedder, point.at))
            return true;
    }
    return false;
}

static void keep(struct shedder *shedder, int node)
{
    struct node point;
    for (int i = 0; sample(&point, shedder, node, i); i++)
        *square_at(shedder, point.at) = true;
    shedder->kept[node] = true;
}

static void try_limb(struct shedder *shedder, int first)
{
    const struct node *nodes = shedder->plant->nodes;
    float start = nodes[nodes[first].parent].path;
    float collar = start + shedder->collar;

    float reached = start;
    int stop = first;
    for (; stop && !is_blocked(shedder, stop, collar); stop = shedder->heirs[stop])
        reached = nodes[stop].path;

    float shortest = (stop ? SHORTEST_CUT_GAPS : SHORTEST_GAPS) * shedder->gap;
    bool is_trunk = first == shedder->heirs[0];
    if (!is_trunk && reached - start < shortest)
        return;
    for (int node = first; node != stop; node = shedder->heirs[node])
        keep(shedder, node);
}

/* Lists the first node of each limb, the greatest first. Returns how many there are. */
static int rank_limbs(struct ranked *limbs, struct shedder *shedder)
{
    const struct plant *plant = shedder->plant;
    for (int i = plant->node_count - 1; i > 0; i--) {
        int parent = plant->nodes[i].parent;
        shedder->loads[i] += plant->nodes[i].path - plant->nodes[parent].path;
        shedder->loads[parent] += shedder->loads[i];
        int *heir = &shedder->heirs[parent];
        if (!*heir || shedder->loads[i] >= shedder->loads[*heir])
            *heir = i;
    }

    int count = 0;
    for (int i = 1; i < plant->node_count; i++) {
        int parent = plant->nodes[i].parent;
        if (parent == 0 || shedder->heirs[parent] != i)
            limbs[count++] = (struct ranked){shedder->loads[i], i};
    }
    ranking_sort(limbs, count);
    return count;
}

float shed_smallness(const struct plant *plant)
{
    return progress(plant->size, FULL_SIZE, SMALL_SIZE);
}

bool shed_clutter(struct plant *plant)
{
    struct arena *arena = plant->arena;
    size_t nodes = (size_t)plant->node_count;
    float smallness = shed_smallness(plant);
    float pixels = mix(GAP_PIXELS, SMALL_GAP_PIXELS, smallness);
    float gap = greater(plant->form->growth.skeleton.gap, plant_pixels(plant, pixels));
    struct shedder shedder = {
        .plant = plant,
        .gap = gap,
        .collar = gap * mix(COLLAR_GAPS, SMALL_COLLAR_GAPS, smallness),
        .columns = ceil_int(plant->form->crown.width / gap) | 1,
        .rows = ceil_int(1 / gap),
    };
    shedder.taken = arena_take_zeroed(arena, (size_t)shedder.columns * shedder.rows, sizeof(bool));
    shedder.kept = arena_take_zeroed(arena, nodes, sizeof *shedder.kept);
    shedder.loads = arena_take_zeroed(arena, nodes, sizeof *shedder.loads);
    shedder.heirs = arena_take_zeroed(arena, nodes, sizeof *shedder.heirs);
    struct ranked *limbs = arena_take(arena, nodes, sizeof *limbs);
    if (!shedder.taken || !shedder.kept || !shedder.loads || !shedder.heirs || !limbs)
        return false;

    shedder.kept[0] = true;
    int count = rank_limbs(limbs, &shedder);
    for (int i = 0; i < count; i++) {
        if (shedder.kept[plant->nodes[limbs[i].item].parent])
            try_limb(&shedder, limbs[i].item);
    }
    return plant_prune(plant, shedder.kept);
}
