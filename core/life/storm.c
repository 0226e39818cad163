#include "core/life/storm.h"

#include "core/grow/girth.h"
#include "core/life/axes.h"

/* The least that is worth snapping. */
#define STOUT_LIMB 0.24f /* in trunk radii */
#define LONG_LIMB  0.3f
#define HIGH_LIMB  0.34f

#define LIMB_SNAP    0.38f /* how far along a limb it snaps */
#define TRUNK_SNAP   0.64f /* and how far along a trunk */
#define HANGING_TILT 0.05f /* turns from straight down */
#define CLEARANCE    0.04f

struct hinge {
    vec3 at;
    vec3 turn; /* the cosine and sine of the swing, scaled so that the limb clears the ground */
    float half_width;
};

static bool is_at(const struct plant *plant, const struct axis *axes, int i, float share)
{
    float path = mix(axes[i].start, axes[i].end, share);
    const struct node *node = &plant->nodes[i];
    const struct node *parent = &plant->nodes[node->parent];
    return node->wood == WOOD_LIMB && axes[node->parent].id == axes[i].id && parent->path <= path &&
           node->path > path;
}

static bool is_main_limb(const struct plant *plant, const struct node *node,
                         const struct axis *axis)
{
    return node->radius > STOUT_LIMB * girth_of_trunk(plant->form, plant->size) &&
           axis->end - axis->start > LONG_LIMB && node->at.y > HIGH_LIMB;
}

/* The first node past the break. Limbs that reach well out are the likeliest. */
static int choose_break(const struct plant *plant, const struct axis *axes)
{
    int best = NO_NODE;
    float most = 0;
    for (int i = 1; i < plant->node_count; i++) {
        const struct node *node = &plant->nodes[i];
        float score = 0;
        if (axes[i].order == 0 && is_at(plant, axes, i, TRUNK_SNAP))
            score = 1e-6f;
        if (axes[i].order == 1 && is_at(plant, axes, i, LIMB_SNAP) &&
            is_main_limb(plant, node, &axes[i]))
            score = fabsf(node->at.x) * (1 + random_lot(plant->seed, FOR_DAMAGE, node->id));
        if (score > most) {
            most = score;
            best = i;
        }
    }
    return best;
}

static vec3 swing(const struct hinge *hinge, vec3 point)
{
    point = vec_add(hinge->at, vec_turn(vec_sub(point, hinge->at), hinge->turn));
    point.x = clamp(point.x, -hinge->half_width, hinge->half_width);
    point.y = greater(point.y, 0);
    return point;
}

static struct hinge make_hinge(const struct plant *plant, int first, const bool *hangs)
{
    vec3 at = plant->nodes[plant->nodes[first].parent].at;
    vec3 sum = {0};
    float length = 1e-6f;
    for (int i = first; i < plant->node_count; i++) {
        if (!hangs[i] || plant->nodes[i].wood != WOOD_LIMB)
            continue;
        sum = vec_add(sum, vec_sub(plant->nodes[i].at, at));
        length = greater(length, screen_distance(plant->nodes[i].at, at));
    }

    /* A snapped top swings wider, to hang clear of its trunk. */
    vec3 from = vec_unit(vec_flat(sum));
    float tilt = sign_of(from.x) * HANGING_TILT * (from.y > 0.95f ? 2.4f : 1);
    vec3 to = {sine(tilt), -cosine(tilt), 0};
    vec3 turn = vec_turn(to, (vec3){from.x, -from.y, 0});
    float scale = clamp((at.y - CLEARANCE) / length, 0.3f, 1);
    return (struct hinge){at, vec_scale(turn, scale), plant->form->crown.width / 2};
}

static bool hangs_from(const struct plant *plant, const struct organ *organ, const bool *hangs)
{
    bool is_rooted = organ->kind == ORGAN_CLUMP || organ_is_leaf(organ);
    vec3 at = is_rooted ? organ->at : vec_mix(organ->at, organ->tip, 0.5f);
    return hangs[plant_nearest_limb(plant, at)];
}

/* Its foliage withers, and hangs as one group before the rest. */
static void swing_organs(struct plant *plant, const struct hinge *hinge, const bool *hangs)
{
    int group = plant_new_group(plant);
    int kept = 0;
    for (int i = 0; i < plant->organ_count; i++) {
        struct organ organ = plant->organs[i];
        if (hangs_from(plant, &organ, hangs)) {
            if (organ.kind != ORGAN_CLUMP && organ.behind)
                continue;
            organ.at = swing(hinge, organ.at);
            organ.bend = swing(hinge, organ.bend);
            organ.tip = swing(hinge, organ.tip);
            organ.at.z = 1;
            organ.radius *= organ.kind == ORGAN_SKIRT ? 0.8f : 0.5f;
            organ.rise *= 0.75f;
            organ.fall *= 0.3f;
            organ.leaves *= organ.kind == ORGAN_CLUMP ? WITHERED_LEAVES : 1;
            organ.group = group;
            organ.withered = true;
            organ.behind = false;
        }
        plant->organs[kept++] = organ;
    }
    plant->organ_count = kept;
}

bool storm_snap_limb(struct plant *plant)
{
    const struct axis *axes = axes_find(plant);
    bool *hangs = arena_take_zeroed(plant->arena, (size_t)plant->node_count, sizeof *hangs);
    if (!axes || !hangs)
        return false;
    int first = choose_break(plant, axes);
    if (first == NO_NODE)
        return true;

    for (int i = first; i < plant->node_count; i++)
        hangs[i] = i == first || hangs[plant->nodes[i].parent];

    struct hinge hinge = make_hinge(plant, first, hangs);
    swing_organs(plant, &hinge, hangs);

    for (int i = first; i < plant->node_count; i++) {
        struct node *node = &plant->nodes[i];
        if (!hangs[i])
            continue;
        node->at = swing(&hinge, node->at);
        node->in_front = axes[i].id == axes[first].id;
    }
    plant->nodes[first].torn = true;
    struct node *stub = &plant->nodes[plant->nodes[first].parent];
    stub->end = END_BROKEN;
    stub->in_front = true;
    return true;
}
