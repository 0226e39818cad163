#include "core/paint/confine.h"

#include "core/paint/easel.h"
#include "core/paint/wounds.h"

/* A part may stand out by this many pixels, which squeezing hides. */
#define SLACK 1.0f

/* Petals and leaves stand out from an organ's bounds by about this much of its radius. */
#define OVERHANG 0.3f

/* Bounds hold the wave and slope of a cap's rim, and a leaf that lies on its side, only up to
 * these. */
#define WAVE_BOUNDED   0.25f
#define RADIUS_BOUNDED 0.1f

/* The point of a sepal or a stamen is not worth a shorter flower. */
#define POINT_PIXELS 4.0f

/* Fitting a crown to a narrow outline steepens its clumps, without limit. */
#define SLOPE_MAX 2.0f

#define FOOT_BREADTH 0.6f /* of a body, in its radii */

/* An organ that pushing does not bring in is made smaller, and pushed again. */
#define SHRINKAGE         0.8f
#define PUSHES_PER_SHRINK 3
#define TRIES_MAX         48

static struct bounds room_of(const struct plant *plant)
{
    struct easel easel = easel_for(plant);
    float anchor_y = (float)easel.canvas.anchor_y;
    struct bounds room = {
        .left = ((float)easel.room.left - SLACK - easel.origin_x) / easel.scale,
        .right = ((float)easel.room.right + SLACK - easel.origin_x) / easel.scale,
        .top = (anchor_y - (float)easel.room.top + SLACK) / easel.scale,

        /* Not the easel's, which in a side view is the ground, and is meant to hide things. */
        .bottom = plant->extent.bottom - 2 * SLACK / easel.scale,
    };
    if (form_tiles(plant->form)) {
        room.left = -INFINITY;
        room.right = INFINITY;
    }
    return room;
}

/* How far each side of `bounds` is out of the room. */
static struct bounds excess_of(struct bounds bounds, struct bounds room)
{
    return (struct bounds){
        .left = greater(room.left - bounds.left, 0),
        .right = greater(bounds.right - room.right, 0),
        .bottom = greater(room.bottom - bounds.bottom, 0),
        .top = greater(bounds.top - room.top, 0),
    };
}

static float total_of(struct bounds excess)
{
    return excess.left + excess.right + excess.bottom + excess.top;
}

static void confine_node(struct plant *plant, int index, struct bounds room)
{
    struct node *node = &plant->nodes[index];
    float radius = lesser(node->radius, lesser(room.right - room.left, room.top - room.bottom) / 2);
    node->radius = radius;
    node->at.x = clamp(node->at.x, room.left + radius, room.right - radius);

    /* Wood that stands on the ground is cut off by it. */
    node->at.y = clamp(node->at.y, room.bottom + (node->at.y < 0 ? radius : 0), room.top - radius);

    if (node->end == END_BROKEN) {
        vec3 splinters = vec_step(node->at, plant_heading(plant, index), radius * SPLINTER_LENGTH);
        if (total_of(excess_of(bounds_around(splinters, radius, radius), room)) > radius / 2)
            node->end = END_ROUND;
    }
}

static vec3 point_within(vec3 point, struct bounds room)
{
    return (vec3){clamp(point.x, room.left, room.right), clamp(point.y, room.bottom, room.top),
                  point.z};
}

static bool moves_whole(const struct organ *organ)
{
    switch (organ->kind) {
    case ORGAN_CLUMP:
    case ORGAN_BALL:
    case ORGAN_CONE:
    case ORGAN_WALL:
    case ORGAN_ORNAMENT:
    case ORGAN_HEAD:
    case ORGAN_SOIL:
    case ORGAN_STAMP:
    case ORGAN_DISC:
    case ORGAN_CUSHION:
    case ORGAN_SKIRT:
    case ORGAN_PAD:
    case ORGAN_PRISM:
        return true;
    default:
        return false;
    }
}

static void shrink(struct organ *organ)
{
    organ->radius *= SHRINKAGE;
    organ->rise *= SHRINKAGE;
    organ->fall *= SHRINKAGE;
}

/* A squat body's bounds reach far under its foot, where nothing of it is. */
static float underside_of(const struct organ *solid)
{
    float level = fabsf(vec_unit(vec_flat(vec_sub(solid->tip, solid->at))).x);
    float lowest = lesser(solid->at.y, lesser(solid->bend.y, solid->tip.y));
    return lowest - solid->radius * greater(level, VIEW_TILT * FOOT_BREADTH);
}

/* Its other parts, and even the breadth of a few petals, may exceed their length. */
static void include_trimmings(struct bounds *bounds, const struct organ *organ, float pixel)
{
    const struct flower *flower = &organ->soft->flower;
    float breadth = flower->form == FLOWER_RAYS ? flower->width * PI / flower->petals : 0;
    float eye = flower->eye * (1 + flower->dome);
    float reach =
        greater(greater(flower->stamens, flower->sepals), greater(breadth, eye)) * organ->radius;
    reach -= POINT_PIXELS * pixel;
    if (reach > organ->radius)
        bounds_include(bounds, bounds_around(organ->tip, reach, reach));
    vec3 axis = vec_unit(vec_flat(organ->facing));
    bounds_include(bounds,
                   bounds_around(vec_step(organ->tip, axis, -flower->calyx * organ->radius), 0, 0));
}

static struct bounds bounds_of(const struct organ *organ, float overhang, float pixel)
{
    struct bounds bounds = organ_bounds(organ);
    if (organ_is_solid(organ))
        return (struct bounds){bounds.left, bounds.right, underside_of(organ), bounds.top};
    if (organ->kind == ORGAN_FLOWER && organ->stage != STAGE_BUD)
        include_trimmings(&bounds, organ, pixel);
    if (organ->kind == ORGAN_MUSHROOM)
        bounds.top +=
            greater(organ->soft->cap.wave + fabsf(organ->slope) - WAVE_BOUNDED, 0) * organ->radius;
    if (organ->kind == ORGAN_STRAP || organ->kind == ORGAN_LEAF)
        bounds.bottom -= greater(organ->radius - RADIUS_BOUNDED, 0);
    float margin = organ->radius * overhang;
    return (struct bounds){bounds.left - margin, bounds.right + margin, bounds.bottom - margin,
                           bounds.top + margin};
}

/* A leaf or a stalk keeps its foot where it is, and so stays attached. No body is lifted. */
static void push(struct organ *organ, struct bounds excess, struct bounds room)
{
    float shortening = lesser(organ->fall, excess.bottom);
    vec3 step = {excess.left - excess.right, excess.bottom - shortening - excess.top, 0};
    organ->fall -= shortening;
    if (organ_is_solid(organ))
        step.y = lesser(step.y, 0);
    organ->at = point_within(moves_whole(organ) ? vec_add(organ->at, step) : organ->at, room);
    organ->bend = point_within(vec_add(organ->bend, step), room);
    organ->tip = point_within(vec_add(organ->tip, step), room);
}

static void confine_organ(struct organ *organ, struct bounds room, float pixel)
{
    if (organ->kind == ORGAN_CLUMP)
        organ->slope = clamp(organ->slope, -SLOPE_MAX, SLOPE_MAX);
    if (total_of(excess_of(bounds_of(organ, 0, pixel), room)) < pixel)
        return;
    for (int tries = 0; tries < TRIES_MAX; tries++) {
        struct bounds excess = excess_of(bounds_of(organ, OVERHANG, pixel), room);
        if (total_of(excess) < pixel)
            return;
        if (tries % PUSHES_PER_SHRINK == PUSHES_PER_SHRINK - 1)
            shrink(organ);
        else
            push(organ, excess, room);
    }
}

void plant_confine(struct plant *plant)
{
    struct bounds room = room_of(plant);
    for (int i = 0; i < plant->node_count; i++)
        confine_node(plant, i, room);
    for (int i = 0; i < plant->organ_count; i++)
        confine_organ(&plant->organs[i], room, plant_pixels(plant, 1));
}
