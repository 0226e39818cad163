#include "core/grow/skeleton.h"

#include "core/grow/gather.h"
#include "core/grow/shed.h"
#include "core/grow/stem.h"

/* How far leaves reach past the wood, in clump radii. */
#define LEAF_MARGIN 0.55f

/* Wood is widened or narrowed by at most this factor, or its angles would be lost. */
#define DISTORTION_MAX 1.8f

#define LOWEST_WOOD 0.02f

/*
 * Wood must come within this share of a clump to carry it. On a small sprite a limb to every clump
 * would clot, so all but the first few may lean on their neighbours.
 */
#define CLUMP_HEART       0.8f
#define SMALL_CLUMP_HEART 1.4f
#define MAIN_CLUMPS       4

static float side_margin(const struct form *form)
{
    return lesser(form->clumps.radius * LEAF_MARGIN, form->crown.width / 4);
}

static float ceiling(const struct form *form)
{
    float margin = form->clumps.radius * form->clumps.squash * LEAF_MARGIN;
    return 1 - lesser(margin, (1 - form->trunk.fork) / 4);
}

void skeleton_measure(struct plant *plant)
{
    for (int i = 1; i < plant->node_count; i++) {
        struct node *node = &plant->nodes[i];
        const struct node *parent = &plant->nodes[node->parent];
        node->path = parent->path + screen_distance(parent->at, node->at);
    }
}

bool skeleton_has_room(const struct envelope *envelope, vec3 point)
{
    const struct form *form = envelope->form;
    float top = ceiling(form);
    float off_axis = point.x - envelope->lean * point.y;
    float share = (point.y - envelope->base) / greater(top - envelope->base, LIMB_STEP);
    float reach = envelope_reach(envelope, share, off_axis);
    return point.y <= top &&
           fabsf(off_axis) <= reach * (1 - 2 * side_margin(form) / form->crown.width);
}

/* Each side is scaled by itself, so that a lopsided skeleton still stands over its trunk. */
static void fit(struct plant *plant, const struct envelope *envelope, int bole)
{
    const struct form *form = plant->form;
    vec3 origin = plant->nodes[bole].at;
    struct bounds bounds = bounds_around((vec3){0, 0, 0}, LIMB_STEP, LIMB_STEP);
    for (int i = bole + 1; i < plant->node_count; i++)
        bounds_include(&bounds, bounds_around(vec_sub(plant->nodes[i].at, origin), 0, 0));

    float excess = 1 + form->growth.skeleton.trim;
    float upward = excess * greater(ceiling(form) - origin.y, LIMB_STEP) / bounds.top;
    float outward[2];
    for (int right = 0; right < 2; right++) {
        float room = form->crown.width / 2 - side_margin(form);
        room *= excess * (1 - form->crown.irregularity * envelope->slim[right]);
        outward[right] =
            lesser(room / (right ? bounds.right : -bounds.left), upward * DISTORTION_MAX);
    }

    float depth = lesser(outward[0], outward[1]) * VIEW_TILT;
    for (int i = bole + 1; i < plant->node_count; i++) {
        vec3 offset = vec_sub(plant->nodes[i].at, origin);
        float rise = greater(offset.y * upward, LOWEST_WOOD - origin.y);
        float x = offset.x * outward[offset.x > 0] + envelope->lean * rise;
        plant->nodes[i].at = vec_add(origin, (vec3){x, rise, clamp(offset.z * depth, -1, 1)});
    }
}

static bool may_stay(const struct envelope *envelope, vec3 point)
{
    const struct growth *growth = &envelope->form->growth;
    vec3 zone = {growth->skeleton.keep_out.x, growth->skeleton.keep_out.y, 0};
    return screen_distance(point, zone) >= growth->skeleton.keep_out.radius &&
           (growth->skeleton.trim == 0 || skeleton_has_room(envelope, point));
}

/* Cuts off what has grown where it may not stay. A segment that crosses over is first halved. */
static bool trim(struct plant *plant, const struct envelope *envelope, int bole)
{
    bool *kept = arena_take(plant->arena, (size_t)plant->node_count, sizeof *kept);
    bool *inside = arena_take(plant->arena, (size_t)plant->node_count, sizeof *inside);
    if (!kept || !inside)
        return false;

    for (int i = 0; i <= bole; i++)
        kept[i] = inside[i] = true;
    for (int i = bole + 1; i < plant->node_count; i++) {
        struct node *node = &plant->nodes[i];
        kept[i] = inside[i] = inside[node->parent] && may_stay(envelope, node->at);
        if (inside[node->parent] && !inside[i]) {
            node->at = vec_mix(plant->nodes[node->parent].at, node->at, 0.5f);
            kept[i] = may_stay(envelope, node->at);
        }
    }
    return plant_prune(plant, kept);
}

bool skeleton_clothe(struct plant *plant, const struct envelope *envelope, int bole)
{
    fit(plant, envelope, bole);
    if (!trim(plant, envelope, bole))
        return false;
    skeleton_measure(plant);
    return gather_clumps(plant, envelope) && skeleton_tidy(plant);
}

static bool has_wood(const struct plant *plant, const struct organ *clump, float heart)
{
    for (int i = plant->node_count - 1; i >= 0; i--) {
        if (clump_holds(clump, plant->nodes[i].at, heart))
            return true;
    }
    return false;
}

/* Wood that leads to no leaves would stand out of a summer crown like a dead stick. */
static bool shed_leafless(struct plant *plant)
{
    bool *kept = arena_take_zeroed(plant->arena, (size_t)plant->node_count, sizeof *kept);
    if (!kept)
        return false;

    kept[0] = true;
    for (int i = plant->node_count - 1; i > 0; i--) {
        const struct node *node = &plant->nodes[i];
        kept[i] |= i == 1 || node->path <= plant->form->trunk.fork;
        for (int k = 0; !kept[i] && k < plant->organ_count; k++)
            kept[i] = clump_holds(&plant->organs[k], node->at, CLUMP_HEART);
        kept[node->parent] |= kept[i];
    }
    return plant_prune(plant, kept);
}

bool skeleton_tidy(struct plant *plant)
{
    if (plant->form->growth.skeleton.gap > 0 && !(shed_clutter(plant) && shed_leafless(plant)))
        return false;
    float lesser_heart = mix(CLUMP_HEART, SMALL_CLUMP_HEART, square(shed_smallness(plant)));
    for (int i = 0; i < plant->organ_count; i++) {
        if (!has_wood(plant, &plant->organs[i], i < MAIN_CLUMPS ? CLUMP_HEART : lesser_heart))
            stem_serve(plant, &plant->organs[i]);
    }
    return true;
}

int skeleton_extra_orders(const struct plant *plant)
{
    static const int EXTRA[] = {
        [COPPICE_SAPLING] = -2, [COPPICE_YOUNG] = -1, [COPPICE_MATURE] = 0, [COPPICE_OLD] = 1};
    return (size_t)plant->age < COUNT_OF(EXTRA) ? EXTRA[plant->age] : 0;
}
