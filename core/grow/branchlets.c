#include "core/grow/branchlets.h"

#include "core/grow/girth.h"
#include "core/grow/stem.h"

/* A lesser limb is a small copy of a main one, half a tier above it. */
#define LESSER_SCALE            0.76f
#define LESSER_FROM_SIZE        30
#define COMBED_LESSER_FROM_SIZE 60

#define STUB_NODES 4

#define LEADER_FOOT 0.85f /* a trunk that ends lower has lost its top */

/* The twig that carries a limb on. */
#define TIP_PIXELS 1.8f
#define TIP_LIFT   0.3f

#define TWIG_LENGTH 0.05f
#define TWIG_PIXELS 2.2f /* the least gap between twigs */
#define HANG_SLANT  0.3f /* toward the limb's tip, for 1 down */

/* Sprites this large have room for a twig under every node, and for twigs that fork. */
#define CLOSE_FROM_SIZE  86
#define FORKED_FROM_SIZE 150

/* A limb's nodes lie in one run, each the child of the one before. */
static int end_of_run(const struct plant *plant, int first, int limit)
{
    int last = first;
    while (last + 1 < limit && plant->nodes[last + 1].parent == last)
        last++;
    return last;
}

/* Roots, dead leaders and the stubs under the crown bear no twigs. */
static bool is_live_limb(const struct plant *plant, int first, int last)
{
    const struct node *tip = &plant->nodes[last];
    bool is_stub = tip->at.y < plant->form->crown.base && last - first < STUB_NODES;
    return tip->wood != WOOD_ROOT && !tip->dead && last > first && !is_stub;
}

/* A copy of a limb that is foreshortened would only clutter the trunk. */
static bool is_side_on(const struct plant *plant, int first, int last)
{
    vec3 span = vec_sub(plant->nodes[last].at, plant->nodes[first].at);
    return fabsf(span.x) > 2 * fabsf(span.z);
}

static vec3 within_crown(const struct plant *plant, vec3 point)
{
    float half = plant->form->crown.width / 2;
    return (vec3){clamp(point.x, -half, half), clamp(point.y, 0, 1), point.z};
}

static void add_lesser_limb(struct plant *plant, int first, int last, int trunk_top)
{
    const struct form *form = plant->form;
    int origin = plant->nodes[first].parent;
    float half_tier = (1 - form->crown.base) / form->whorls.count / 2;
    int parent = origin + greater_int((int)(half_tier / LIMB_STEP), 1);
    if (parent >= trunk_top)
        return;

    vec3 start = plant->nodes[parent].at;
    start.z = -LIMB_STEP;
    for (int i = first + 1 - (last - first) % 2; i <= last; i += 2) {
        vec3 offset = vec_flat(vec_sub(plant->nodes[i].at, plant->nodes[origin].at));
        vec3 end = within_crown(plant, vec_step(start, offset, LESSER_SCALE));
        parent = plant_extend(plant, parent, end, WOOD_TWIG);
    }
}

/* Twigs lean toward the limb's tip. Those below it also take the species' hang. */
static void add_twig(struct plant *plant, int node, float length, bool below)
{
    vec3 along = plant_heading(plant, node);
    vec3 across = vec_scale(vec_across(along), sign_of(along.x) * (below ? 1.0f : -0.7f));
    vec3 start = plant->nodes[node].at;
    vec3 end = vec_step(start, vec_add(along, across), length * 0.7f);
    if (below && plant->form->twigs.hang > 0)
        end = vec_step(start, (vec3){HANG_SLANT * along.x, -1, 0},
                       plant->form->twigs.hang * square(length / TWIG_LENGTH));

    vec3 middle = within_crown(plant, vec_mix(start, end, 0.5f));
    int fork = plant_extend(plant, node, middle, WOOD_TWIG);
    plant_extend(plant, fork, within_crown(plant, end), WOOD_TWIG);
    if (plant->size >= FORKED_FROM_SIZE)
        plant_extend(plant, fork, within_crown(plant, vec_step(middle, along, length * 0.4f)),
                     WOOD_TWIG);
}

static void comb(struct plant *plant, int first, int last)
{
    int stride = ceil_int(plant_pixels(plant, TWIG_PIXELS) / LIMB_STEP);
    bool hangs = plant->form->twigs.hang > 0;
    for (int i = last - 1, turn = 0; i > first; i -= stride, turn++) {
        float lot = random_lot(plant->seed, FOR_TWIG, plant->nodes[i].id);
        float length = TWIG_LENGTH * mix(0.5f, 1.3f, lot) * lesser(0.65f + 0.2f * (float)turn, 1);
        if (plant->size >= CLOSE_FROM_SIZE || turn % 2 == 0)
            add_twig(plant, i, length, true);
        if (turn % 2 == 1 && (!hangs || plant->size >= CLOSE_FROM_SIZE))
            add_twig(plant, i, length, false);
    }
}

/* Limbs stop short of their foliage's tips, so a twig carries each on to the outline. */
static void add_tip(struct plant *plant, int last)
{
    vec3 way = vec_unit(vec_step(vec_flat(plant_heading(plant, last)), VEC_UP, TIP_LIFT));
    vec3 end = vec_step(plant->nodes[last].at, way, plant_pixels(plant, TIP_PIXELS));
    plant_extend(plant, last, within_crown(plant, end), WOOD_TWIG);
}

/* The trunk stops short of its spire's tip, and a twig carries it on too. */
static void add_leader(struct plant *plant, int trunk_top)
{
    const struct node *top = &plant->nodes[trunk_top];
    if (plant->form->whorls.spire > 0 && !top->dead && top->at.y > LEADER_FOOT)
        plant_extend(plant, trunk_top, (vec3){top->at.x, 1, top->at.z}, WOOD_TWIG);
}

bool branchlets_grow(struct plant *plant)
{
    int limbs_end = plant->node_count;
    int trunk_top = end_of_run(plant, 0, limbs_end);
    for (int first = trunk_top + 1, last; first < limbs_end; first = last + 1) {
        last = end_of_run(plant, first, limbs_end);
        if (!is_live_limb(plant, first, last))
            continue;
        int lesser_first = plant->node_count;
        if (plant->size >= LESSER_FROM_SIZE && is_side_on(plant, first, last))
            add_lesser_limb(plant, first, last, trunk_top);
        if (plant->size >= COMBED_LESSER_FROM_SIZE)
            comb(plant, lesser_first - 1, plant->node_count - 1);
        comb(plant, first, last);
        add_tip(plant, last);
    }
    add_leader(plant, trunk_top);
    return girth_thicken_twigs(plant, limbs_end);
}
