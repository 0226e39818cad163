#include "core/grow/tops.h"

#include "core/grow/stem.h"

#define SPIRE_BREADTH 0.04f
#define SPIRE_LEAN    0.02f /* on the most disorderly tree */

/* How far a spire's foot is above the last tier, in that tier's gaps. */
#define SPIRE_LIFT        0.1f
#define PLUMED_SPIRE_LIFT 0.2f
#define FLAME_SPIRE_LIFT  (-0.8f)

/* The height above which a spike-topped tree is dead. */
#define SPIKE_FOOT 0.83f

/* A dead leader's radius, in trunk radii, and the length of its point. */
#define SPIKE_GIRTH 0.58f
#define SPIKE_POINT 0.2f

/* The shares of a leader's length between which it is green, and its foliage's breadth. */
#define LEADER_BARE    0.4f
#define LEADER_GREEN   0.88f
#define LEADER_BREADTH 0.075f

/* On a smaller sprite, a dead tip would pass for an aerial. */
#define DEAD_LEADERS_FROM 48

/* Rising limbs stop here, or their tips would blunt the leader. */
#define WISP_FOOT 0.98f

#define SNAG_LENGTH     0.028f
#define SNAGS_FROM_SIZE 80

/* Foliage stands this far above the end of the trunk. */
#define TRUNK_COVER        0.05f
#define TRUNK_COVER_PIXELS 2.0f

/* The top of a nodding tree moves sideways, and sinks, by these shares of its length. */
#define NOD_ACROSS 0.8f
#define NOD_DOWN   0.45f

/* In pixels: the shortest nod that shows, and the smallest sprite on which it bears shoots. */
#define NOD_PIXELS     5.0f
#define NOD_LEAFY_FROM 64

static bool has_spike(const struct plant *plant)
{
    return random_lot(plant->seed, FOR_TOP, 0) < plant->form->whorls.spike;
}

static float lean_side(const struct plant *plant)
{
    return sign_of(random_lot(plant->seed, FOR_TOP, 1) - 0.5f);
}

static float nod_length(const struct plant *plant)
{
    float nod = plant->form->whorls.nod;
    return nod > 0 ? greater(nod, lesser(plant_pixels(plant, NOD_PIXELS), 0.33f)) : 0;
}

float tops_crown_height(const struct plant *plant)
{
    if (has_spike(plant))
        return SPIKE_FOOT;
    return limbs_ascend(plant->form) ? WISP_FOOT : 1 - nod_length(plant) / 3;
}

float tops_trunk_height(const struct plant *plant)
{
    float cover = greater(TRUNK_COVER, plant_pixels(plant, TRUNK_COVER_PIXELS));
    return 1 - cover - plant->form->whorls.nod / 2;
}

/* A spire is a bough that stands on end, with its shoots swept back into an arrowhead. */
static struct organ spire_of(const struct plant *plant, vec3 foot, vec3 bend, vec3 tip,
                             float breadth)
{
    struct organ spire = {.kind = ORGAN_BOUGH, .at = foot, .bend = bend, .tip = tip};
    spire.group = plant_new_group(plant);
    spire.id = part_id(UINT32_MAX, spire.group);
    spire.radius = breadth;
    spire.wedge = 1.1f;
    spire.shaded = 1;
    spire.slope = plant->form->sprays.forward + (limbs_ascend(plant->form) ? -0.5f : 0.4f);
    return spire;
}

/* Kills a leader above a height. On a large sprite it keeps the snags of its side shoots. */
static void kill_from(struct plant *plant, int first, int last, float height)
{
    for (int i = first; i <= last; i++) {
        struct node *node = &plant->nodes[i];
        node->dead = node->at.y > height;
        if (!node->dead)
            continue;
        float under_tip = plant->nodes[last].path - node->path + LIMB_STEP / 3;
        node->radius =
            plant->form->trunk.girth * SPIKE_GIRTH * sqrtf(progress(under_tip, 0, SPIKE_POINT));
        if (plant->size < SNAGS_FROM_SIZE || i == last || i % 3)
            continue;
        vec3 snag = {i % 2 ? SNAG_LENGTH : -SNAG_LENGTH, SNAG_LENGTH, 0};
        int end = plant_extend(plant, i, vec_add(node->at, snag), WOOD_LIMB);
        plant->nodes[end].dead = true;
    }
}

/* A leader leaves the trunk low in the crown and turns straight up. It dies from the top. */
static void add_leader(struct plant *plant, int trunk_top, int index, int count)
{
    struct random random = plant_random(plant, FOR_TOP, part_id(2, index));
    float side = index % 2 ? -lean_side(plant) : lean_side(plant);
    float outer = (float)index / (float)greater_int(count - 1, 2);
    int parent = round_int((float)trunk_top * mix(0.6f, 0.45f, outer));
    vec3 start = plant->nodes[parent].at;
    float x = start.x + side * plant->form->crown.width * mix(0.22f, 0.36f, outer);
    vec3 tip = {x, mix(0.97f, 0.86f, outer) - 0.06f * random_unit(&random), 0};
    vec3 elbow = {x, mix(start.y, tip.y, 0.15f), 0};

    vec3 foot = vec_curve(start, elbow, tip, LEADER_BARE);
    vec3 green = vec_curve(start, elbow, tip, LEADER_GREEN);
    vec3 middle = {x, mix(foot.y, green.y, 0.5f), 0};
    plant_bear(plant, spire_of(plant, foot, middle, green, LEADER_BREADTH));
    if (plant->size < DEAD_LEADERS_FROM)
        return;

    struct stem_style style = {WOOD_LIMB, LIMB_STEP, 0, 0.15f};
    int first = plant->node_count;
    int last = stem_follow(plant, parent, elbow, tip, &style);
    kill_from(plant, first, last, mix(foot.y, green.y, 0.7f));
}

/* The leader rises to the tree's full height, and then arches over. */
static void add_nod(struct plant *plant, vec3 foot)
{
    float length = nod_length(plant);
    float across = lean_side(plant) * NOD_ACROSS * length;
    vec3 tip = {foot.x + across, 1 - NOD_DOWN * length, 0};

    /* A quadratic curve peaks at 1 when its control point overshoots by this much. */
    vec3 bend = {foot.x + across * 0.15f, 1 + sqrtf(greater(1 - foot.y, 0) * (1 - tip.y)), 0};
    float breadth = plant->size < NOD_LEAFY_FROM ? 0 : SPIRE_BREADTH * 0.7f;
    plant_bear(plant, spire_of(plant, foot, bend, tip, breadth));
}

void tops_grow(struct plant *plant, int trunk_top, const struct tier *last, bool has_boughs)
{
    const struct form *form = plant->form;
    vec3 tip = {plant->nodes[trunk_top].at.x, 1, 0};
    int leaders = has_boughs ? round_int(form->whorls.leaders) : 0;
    for (int i = 0; i < leaders; i++)
        add_leader(plant, trunk_top, i, leaders);

    float lift = last->has_plumes ? PLUMED_SPIRE_LIFT : SPIRE_LIFT;
    vec3 foot =
        vec_step(last->at, VEC_UP, last->gap * (limbs_ascend(form) ? FLAME_SPIRE_LIFT : lift));
    if (has_spike(plant)) {
        kill_from(plant, 1, trunk_top, SPIKE_FOOT - 0.1f);
        int spike = plant_extend(plant, trunk_top, tip, WOOD_LIMB);
        plant->nodes[spike].dead = true;
    } else if (form->whorls.nod > 0) {
        add_nod(plant, foot);
    } else if (has_boughs && form->whorls.spire > 0) {
        vec3 bend = vec_mix(foot, tip, 0.5f);
        tip.x += lean_side(plant) * SPIRE_LEAN * form->whorls.scatter;
        float vigour = mix(0.7f, 1.5f, random_lot(plant->seed, FOR_TOP, 3));
        struct organ spire =
            spire_of(plant, foot, bend, tip, SPIRE_BREADTH * form->whorls.spire * vigour);
        spire.plumed = last->has_plumes;

        /* A flame's tip comes out from behind its limbs. In front, its shadow would be a collar. */
        if (limbs_ascend(form))
            spire.group = 0;
        plant_bear(plant, spire);
    }
}
