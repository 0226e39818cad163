#include "core/paint/wood.h"

#include "core/paint/moss.h"
#include "core/paint/snow.h"
#include "core/paint/wounds.h"

/* A side shoot starts no thicker than this many times its first node. */
#define COLLAR 1.3f

/* In its radii: wood that is nearer to the ground has no room for loose bark. */
#define PEELING_HEIGHT 3.0f

#define CAP_SLACK 0.3f /* pixels */

/* Radii in pixels from which wood has room for each detail. */
#define SPLINTERED_RADIUS 1.1f
#define PEELING_RADIUS    3.0f
#define KNOTTED_RADIUS    3.6f
#define STOUT_RADIUS      5.5f /* whose roots are outlined to their tips */

float wood_start_radius(const struct plant *plant, const struct node *node)
{
    return lesser(plant->nodes[node->parent].radius, node->radius * COLLAR);
}

static struct segment segment_to(const struct easel *easel, const struct node *node)
{
    const struct node *parent = &easel->plant->nodes[node->parent];
    float pixels = (float)easel->plant->size;
    return (struct segment){
        .start = easel_place(easel, parent->at),
        .end = easel_place(easel, node->at),
        .start_radius = wood_start_radius(easel->plant, node) * pixels,
        .end_radius = node->radius * pixels,
        .path = parent->path * easel->scale,
        .node = node,

        .barkless = node->torn,
    };
}

/* A segment that carries on from the one before is covered by that one's end. */
static float start_cap(const struct plant *plant, int index, const struct segment *segment)
{
    const struct node *node = &plant->nodes[index];
    bool carries_on = node->parent == index - 1 && node->parent > 0;
    bool near_saw =
        plant->nodes[0].end == END_SAWN && plant->nodes[node->parent].at.x < node->radius;
    return carries_on || near_saw ? 0 : segment->start_radius + CAP_SLACK;
}

/* Where the next carries on as thick, a round end only has to fill the wedge between the two. */
static float end_cap(const struct plant *plant, int index, const struct segment *segment)
{
    const struct node *node = &plant->nodes[index];
    const struct node *next = node + 1;
    float whole = segment->end_radius + CAP_SLACK;
    if (node->end != END_ROUND)
        return 0;
    if (index + 1 == plant->node_count || next->parent != index ||
        next->radius * COLLAR < node->radius || next->radius * (float)plant->size < CAPSULE_RADIUS)
        return whole;

    float straightness =
        greater(vec_dot(plant_heading(plant, index), plant_heading(plant, index + 1)), 0);
    return whole * sqrtf(greater(1 - square(straightness), 0)) + CAP_SLACK;
}

static bool is_foot_of_stout_trunk(const struct carver *carver, const struct node *node)
{
    const struct form *form = carver->easel->plant->form;
    return node->wood == WOOD_ROOT && carver->bark.trunk_radius >= STOUT_RADIUS &&
           form->trunk.stilts + form->trunk.pillars == 0;
}

/* A root is known by its first node. */
static uint8_t cord_of(const struct plant *plant, int index)
{
    int cord = 0;
    for (; plant->nodes[index].wood == WOOD_ROOT; index = plant->nodes[index].parent)
        cord = index % UINT8_MAX + 1;
    return (uint8_t)cord;
}

static bool may_peel(const struct plant *plant, const struct segment *segment)
{
    const struct node *node = segment->node;
    return plant->form->bark.peel > 0 && node->wood == WOOD_LIMB &&
           segment->end_radius >= PEELING_RADIUS && node->at.y > node->radius * PEELING_HEIGHT;
}

static void carve(struct carver *carver, int index)
{
    const struct plant *plant = carver->easel->plant;
    const struct node *node = &plant->nodes[index];
    struct segment segment = segment_to(carver->easel, node);
    if (segment.end_radius < CAPSULE_RADIUS) {
        carver_line(carver, &segment);
        return;
    }

    segment.always_outlined = is_foot_of_stout_trunk(carver, node);
    segment.cord = cord_of(plant, index);
    segment.start_cap = start_cap(plant, index, &segment);
    segment.end_cap = end_cap(plant, index, &segment);
    carver_capsule(carver, &segment);
    if (node->end == END_BROKEN && segment.end_radius >= SPLINTERED_RADIUS)
        wound_splinters(carver, &segment);
    if (may_peel(plant, &segment))
        wound_peeling(carver, &segment);
}

static void add_wounds(struct carver *carver, int index)
{
    const struct easel *easel = carver->easel;
    const struct node *node = &easel->plant->nodes[index];
    float radius = node->radius * (float)easel->plant->size;
    /* We see a log from its butt, so the cuts that face the other way are hidden. */
    bool shows_lopped = node->end == END_LOPPED && radius >= OUTLINED_RADIUS &&
                        plant_heading(easel->plant, index).x < 0.85f;
    if (node->end == END_SAWN || shows_lopped) {
        vec3 heading = index == 0 ? (vec3){1, 0, 0} : plant_heading(easel->plant, index);
        wound_sawn_face(carver, easel_place(easel, node->at), (vec3){heading.x, -heading.y, 0},
                        radius + 0.3f);
    } else if (node->knotted && index > 0 && radius >= KNOTTED_RADIUS) {
        struct segment segment = segment_to(easel, node);
        wound_knot(carver, &segment);
    }
}

/* The last scrap of a tiny snag may fall between the middles of its pixels. */
static void rescue_scrap(struct carver *carver)
{
    const struct plant *plant = carver->easel->plant;
    if (layer_next_paint(carver->layer, 0) < layer_cell_count(carver->layer))
        return;
    for (int i = 1; i < plant->node_count; i++) {
        struct segment segment = segment_to(carver->easel, &plant->nodes[i]);
        carver_line(carver, &segment);
    }
}

bool paint_wood(struct layer *out, const struct easel *easel, bool in_front)
{
    const struct plant *plant = easel->plant;
    struct carver carver;
    if (!carver_create(&carver, out, easel))
        return false;

    for (int i = 1; i < plant->node_count; i++) {
        if (plant->nodes[i].in_front == in_front && !plant->nodes[i].buried)
            carve(&carver, i);
    }
    for (int i = 0; i < plant->node_count; i++) {
        if (plant->nodes[i].in_front == in_front)
            add_wounds(&carver, i);
    }
    if (!in_front && plant->organ_count == 0)
        rescue_scrap(&carver);
    carver_finish(&carver);
    if (plant->overgrowth == COPPICE_MOSS)
        moss_on_wood(out, easel);
    if (plant->look.snow > 0)
        snow_on_wood(out, easel);

    out->matter = MATTER_WOOD;
    out->depth = in_front ? INFINITY : 0;
    return true;
}
