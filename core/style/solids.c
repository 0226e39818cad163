#include "core/style/solids.h"

#include "core/paint/wood.h"

#define CURVE_PIECES 6

#define WOOD_OVERHANG 1.0f /* pixels */

/* How far each is from being a flat plate. */
#define LEAF_ROUNDNESS   0.55f
#define BOUGH_ROUNDNESS  0.9f
#define FLOWER_ROUNDNESS 0.6f
#define DISC_ROUNDNESS   0.25f

/* In a cap's radii: half its height, and how far its middle lies above its rim. */
#define CAP_RISE 0.55f
#define CAP_LIFT 0.2f

/* A bough seen from the side is this much as thick as its shoots are long. */
#define BOUGH_THICKNESS 0.6f

/* What lies on the ground faces up, and so a little toward us. */
#define SKYWARD ((vec3){0, -0.8f, 0.6f})

static struct dome ball_at(const struct easel *easel, vec3 centre, float radius, float rise)
{
    return (struct dome){
        .centre = easel_place(easel, centre),
        .half_width = radius * easel->scale,
        .half_height = rise * easel->scale,
        .facing = TOWARD_VIEWER,
        .roundness = 1,
    };
}

static struct rod rod_between(const struct easel *easel, vec3 start, vec3 end, float start_radius,
                              float end_radius)
{
    return (struct rod){
        .start = easel_place(easel, start),
        .end = easel_place(easel, end),
        .start_radius = start_radius * easel->scale,
        .end_radius = end_radius * easel->scale,
        .roundness = 1,
    };
}

static void add_curve(const struct relief *relief, const struct easel *easel,
                      const struct organ *organ, float radius, float roundness)
{
    vec3 start = organ->at;
    for (int i = 1; i <= CURVE_PIECES; i++) {
        vec3 end = vec_curve(organ->at, organ->bend, organ->tip, (float)i / CURVE_PIECES);
        struct rod piece = rod_between(easel, start, end, radius, radius);
        piece.roundness = roundness;
        relief_add_rod(relief, piece);
        start = end;
    }
}

/* A pad turns a corner at its bend, where other organs only curve toward theirs. */
static void add_pad(const struct relief *relief, const struct easel *easel, const struct organ *pad)
{
    /* It is painted square on to the viewer, at one depth. */
    vec3 bend = {pad->bend.x, pad->bend.y, pad->at.z};
    vec3 way = vec_unit(vec_flat(vec_sub(pad->tip, bend)));
    vec3 end = vec_step(bend, way, greater(screen_distance(bend, pad->tip) - pad->radius, 0));
    relief_add_rod(relief, rod_between(easel, pad->at, bend, pad->radius, pad->radius));
    relief_add_rod(relief, rod_between(easel, bend, end, pad->radius, pad->radius));
}

static void add_cone(const struct relief *relief, const struct easel *easel, vec3 base, vec3 apex,
                     float radius)
{
    struct rod cone = rod_between(easel, base, apex, radius, 0);
    cone.is_cut = true;
    relief_add_rod(relief, cone);
}

static void add_plate(const struct relief *relief, struct dome dome, vec3 facing, float roundness)
{
    dome.facing = facing;
    dome.roundness = roundness;
    relief_add_dome(relief, dome);
}

static void add_mushroom(const struct relief *relief, const struct easel *easel,
                         const struct organ *mushroom)
{
    const struct soft *soft = mushroom->soft;
    float radius = mushroom->radius;
    float girth = radius * soft->stipe.girth / soft->cap.radius;
    vec3 waist = vec_curve(mushroom->at, mushroom->bend, mushroom->tip, 0.5f);
    float neck = greater(girth, radius * soft->stipe.flare);
    relief_add_rod(relief, rod_between(easel, mushroom->at, waist, girth, girth));
    relief_add_rod(relief, rod_between(easel, waist, mushroom->tip, girth, neck));

    /* The cap's near rim hides the top of the stem. */
    vec3 centre = vec_add(mushroom->tip, (vec3){0, radius * CAP_LIFT, radius});
    relief_add_dome(relief, ball_at(easel, centre, radius, radius * CAP_RISE));
}

static void add_clump(const struct relief *relief, const struct easel *easel,
                      const struct organ *clump)
{
    relief_add_dome(relief, ball_at(easel, clump->at, clump->radius, clump->rise));
    vec3 hem = vec_step(clump->at, VEC_UP, -clump->fall - clump->rise);
    if (clump->fall > 0)
        relief_add_rod(relief, rod_between(easel, clump->at, hem, clump->rise, clump->radius));
}

/* It runs past both sides of the canvas, as it tiles. */
static void add_wall(const struct relief *relief, const struct easel *easel,
                     const struct organ *wall)
{
    struct rod rod = rod_between(easel, wall->at, wall->at, wall->rise, wall->rise);
    rod.start.x = (float)relief->layer->box.left;
    rod.end.x = (float)relief->layer->box.right;
    relief_add_rod(relief, rod);
}

static void add_organ(const struct relief *relief, const struct easel *easel,
                      const struct organ *organ)
{
    float radius = organ->radius;
    struct dome body = ball_at(easel, organ->at, radius, organ->rise);
    struct dome head = ball_at(easel, organ->tip, radius, radius);
    switch (organ->kind) {
    case ORGAN_CLUMP:
        add_clump(relief, easel, organ);
        break;
    case ORGAN_BALL:
    case ORGAN_HEAD:
    case ORGAN_SOIL:
    case ORGAN_CUSHION:
        relief_add_dome(relief, body);
        break;
    case ORGAN_ORNAMENT:
    case ORGAN_STAMP:
        add_plate(relief, ball_at(easel, organ->at, radius, radius), TOWARD_VIEWER, LEAF_ROUNDNESS);
        break;
    case ORGAN_BOUGH:
        add_curve(relief, easel, organ, radius * BOUGH_THICKNESS, BOUGH_ROUNDNESS);
        break;
    case ORGAN_FROND:
    case ORGAN_BLADE:
    case ORGAN_LEAF:
    case ORGAN_STRAP:
        add_curve(relief, easel, organ, radius, LEAF_ROUNDNESS);
        break;
    case ORGAN_STALK:
        add_curve(relief, easel, organ, radius, 1);
        break;
    case ORGAN_PAD:
    case ORGAN_PRISM:
        add_pad(relief, easel, organ);
        break;
    case ORGAN_SKIRT:
        add_cone(relief, easel, organ->at, organ->tip, radius);
        break;
    case ORGAN_CONE:
        add_cone(relief, easel, vec_step(organ->at, VEC_UP, -organ->rise),
                 vec_step(organ->at, VEC_UP, organ->rise), radius);
        break;
    case ORGAN_WALL:
        add_wall(relief, easel, organ);
        break;
    case ORGAN_FAN:
        add_curve(relief, easel, organ, 0, 1);
        add_plate(relief, head, TOWARD_VIEWER, LEAF_ROUNDNESS);
        break;
    case ORGAN_FLOWER:
        add_plate(relief, head,
                  (vec3){organ->facing.x, -organ->facing.y, greater(organ->facing.z, SKYWARD.z)},
                  FLOWER_ROUNDNESS);
        break;
    case ORGAN_DISC:
        add_plate(relief, body, SKYWARD, DISC_ROUNDNESS);
        break;
    case ORGAN_MUSHROOM:
        add_mushroom(relief, easel, organ);
        break;
    }
}

static void add_rods(const struct relief *relief, const struct easel *easel)
{
    const struct plant *plant = easel->plant;
    for (const struct node *node = plant->nodes + 1; node < plant->nodes + plant->node_count;
         node++) {
        vec3 start = plant->nodes[node->parent].at;
        float start_radius = wood_start_radius(plant, node);
        if (!node->buried)
            relief_add_rod(relief, rod_between(easel, start, node->at, start_radius, node->radius));
    }
}

/* Rods are many, and nearly all paint lies on one. Only snow and splinters need a wide search. */
static void add_wood(const struct relief *relief, const struct easel *easel)
{
    struct relief close = *relief;
    close.overhang = WOOD_OVERHANG;
    add_rods(&close, easel);
    if (!relief_settle(&close))
        add_rods(relief, easel);
}

/* The dark inside of a crown is the whole crown's shape. */
static void add_crown(const struct relief *relief, const struct easel *easel)
{
    struct bounds crown = easel->crown;
    vec3 centre = {(crown.left + crown.right) / 2, (crown.bottom + crown.top) / 2, 0};
    relief_add_dome(relief, ball_at(easel, centre, crown.right - centre.x, crown.top - centre.y));
}

void solids_add(const struct relief *relief, const struct easel *easel)
{
    const struct organ *leader = relief->layer->leader;
    const struct organ *end = easel->plant->organs + easel->plant->organ_count;
    if (relief->layer->matter == MATTER_INSIDE)
        add_crown(relief, easel);
    else if (!leader)
        add_wood(relief, easel);

    for (const struct organ *organ = leader; organ && organ < end; organ++) {
        if (organ->group == leader->group)
            add_organ(relief, easel, organ);
    }
}
