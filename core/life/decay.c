#include "core/life/decay.h"

#define DEAD_LEAVES_KEPT 0.55f
#define STUB_LENGTH      0.075f

static const struct ramp DEAD_LEAVES = {
    .given = true,
    .tones =
        {{38, 24, 26}, {69, 42, 36}, {103, 64, 44}, {136, 89, 54}, {166, 119, 70}, {194, 154, 98}},
};

/* What is left at one stage. Ranges are drawn from once for each axis. */
struct stage {
    float weathered;
    float trunk[2];   /* the height at which the trunk ends */
    float limbs[2];   /* the share of their length that main limbs keep */
    float smaller[2]; /* and that the branches on those keep */
};

static const struct stage STAGES[] = {
    [DECAY_DEAD_LEAVES] = {0.1f, {1, 1}, {1, 1}, {1, 1}},
    [DECAY_BARE] = {0.25f, {1, 1}, {1, 1}, {1, 1}},
    [DECAY_TWIGS_LOST] = {0.45f, {0.9f, 1}, {0.8f, 1}, {0.65f, 1}},
    [DECAY_LIMBS_LOST] = {0.8f, {0.68f, 0.82f}, {0.15f, 0.7f}, {-0.3f, 0.45f}},
    [DECAY_SNAG] = {1, {0.4f, 0.56f}, {-0.03f, 0.14f}, {-1, -1}},
};

/* A run of wood that carries on through the thickest child at every fork. */
struct axis {
    int order; /* 0 for the trunk */
    uint32_t id;
    float start; /* as paths from the foot */
    float end;
};

void decay_look(struct look *look, const struct form *form, enum decay decay)
{
    if (decay == DECAY_LIVING)
        return;
    *look = (struct look){
        .leaves = decay == DECAY_DEAD_LEAVES ? DEAD_LEAVES_KEPT : 0,
        .pattern = form->foliage.pattern,
        .ramp = DEAD_LEAVES,
        .snow = look->snow,
    };
}

/* The axis of each node. */
static struct axis *find_axes(const struct plant *plant)
{
    size_t count = (size_t)plant->node_count;
    struct axis *axes = arena_take_zeroed(plant->arena, count, sizeof *axes);
    int *heirs = arena_take_zeroed(plant->arena, count, sizeof *heirs);
    if (!axes || !heirs)
        return NULL;

    for (int i = plant->node_count - 1; i > 0; i--) {
        const struct node *node = &plant->nodes[i];
        axes[i].end = heirs[i] ? axes[heirs[i]].end : node->path;
        int *heir = &heirs[node->parent];
        if (node->wood == WOOD_LIMB && (!*heir || node->radius >= plant->nodes[*heir].radius))
            *heir = i;
    }
    for (int i = 1; i < plant->node_count; i++) {
        const struct node *node = &plant->nodes[i];
        const struct axis *before = &axes[node->parent];
        bool carries_on = heirs[node->parent] == i;
        axes[i].order = before->order + !carries_on;
        axes[i].id = carries_on ? before->id : node->id;
        axes[i].start = carries_on ? before->start : plant->nodes[node->parent].path;
    }
    return axes;
}

static bool survives(const struct plant *plant, const struct node *node, const struct axis *axis,
                     const struct stage *stage)
{
    if (node->wood != WOOD_LIMB)
        return node->wood == WOOD_ROOT;

    float lot = random_lot(plant->seed, FOR_DECAY, axis->id);
    if (axis->order == 0)
        return node->at.y <= mix(stage->trunk[0], stage->trunk[1], lot);

    const float *range = axis->order == 1 ? stage->limbs : stage->smaller;
    float share = mix(range[0], range[1], lot);
    float length = share * (axis->end - axis->start) + STUB_LENGTH;
    return share > 0 && node->path - axis->start <= length;
}

bool decay_wood(struct plant *plant, enum decay decay)
{
    const struct stage *stage = &STAGES[decay];
    plant->weathered = stage->weathered;
    if (decay < DECAY_TWIGS_LOST)
        return true;

    const struct axis *axes = find_axes(plant);
    bool *kept = arena_take(plant->arena, (size_t)plant->node_count, sizeof *kept);
    if (!axes || !kept)
        return false;

    kept[0] = true;
    for (int i = 1; i < plant->node_count; i++) {
        const struct node *node = &plant->nodes[i];
        kept[i] = kept[node->parent] && survives(plant, node, &axes[i], stage);
        if (!kept[i] && axes[i].id == axes[node->parent].id)
            plant->nodes[node->parent].broken = true;
    }
    return plant_prune(plant, kept);
}
