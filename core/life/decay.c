#include "core/life/decay.h"

#include "core/life/axes.h"

#define DEAD_LEAVES_KEPT 0.55f
#define ROTTING          0.08f /* the share of a soft plant that each later stage takes */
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
    [DECAY_TWIGS_LOST] = {0.55f, {0.84f, 0.93f}, {0.5f, 0.85f}, {0.25f, 0.75f}},
    [DECAY_LIMBS_LOST] = {0.82f, {0.64f, 0.76f}, {0.08f, 0.5f}, {-0.35f, 0.3f}},
    [DECAY_SNAG] = {1, {0.4f, 0.56f}, {-0.03f, 0.14f}, {-1, -1}},
};

static float leaves_left(const struct form *form, enum decay decay)
{
    if (form->tissue == TISSUE_SOFT)
        return DEAD_LEAVES_KEPT - ROTTING * (float)(decay - DECAY_DEAD_LEAVES);
    return decay == DECAY_DEAD_LEAVES ? DEAD_LEAVES_KEPT : 0;
}

void decay_look(struct look *look, const struct form *form, enum decay decay)
{
    if (decay == DECAY_LIVING)
        return;
    *look = (struct look){
        .leaves = leaves_left(form, decay),
        .leaves_under = 1,
        .pattern = form->foliage.pattern,
        .ramp = DEAD_LEAVES,
        .snow = look->snow,
    };
}

static bool survives(const struct plant *plant, const struct node *node, const struct axis *axis,
                     const struct stage *stage)
{
    if (node->wood != WOOD_LIMB)
        return node->wood == WOOD_ROOT;
    bool is_overtopping = plant->stature < 1 && node->at.y > plant->stature;
    if (is_overtopping && node->parent != 0)
        return false;

    float lot = random_lot(plant->seed, FOR_DECAY, axis->id);
    if (axis->order == 0)
        return node->parent == 0 ||
               node->at.y <= plant->stature * mix(stage->trunk[0], stage->trunk[1], lot);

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

    const struct axis *axes = axes_find(plant);
    bool *kept = arena_take(plant->arena, (size_t)plant->node_count, sizeof *kept);
    if (!axes || !kept)
        return false;

    kept[0] = true;
    for (int i = 1; i < plant->node_count; i++) {
        const struct node *node = &plant->nodes[i];
        kept[i] = kept[node->parent] && survives(plant, node, &axes[i], stage);
    }
    return axes_cut(plant, axes, kept, END_BROKEN);
}
