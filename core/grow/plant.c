#include "core/grow/plant.h"

#include "core/grow/cap.h"
#include "core/grow/lamina.h"

/* The cap on growth: a fixed allowance, and more for the twigs of a large sprite. */
#define NODES_FIXED     1500
#define PIXELS_PER_NODE 6

#define BOUGH_SAMPLES 4

/* Twigs keep within this share of a wall, so that the wind never carries one off the canvas. */
#define WALL_FILLED 0.92f

bool plant_sow(struct plant *plant)
{
    plant->node_limit = NODES_FIXED + plant->size * plant->size / PIXELS_PER_NODE;
    plant->nodes = arena_take(plant->arena, (size_t)plant->node_limit, sizeof *plant->nodes);
    plant->organs = arena_take(plant->arena, ORGANS_MAX, sizeof *plant->organs);
    if (!plant->nodes || !plant->organs)
        return false;

    plant->nodes[0] = (struct node){.parent = NO_NODE};
    plant->node_count = 1;
    plant->organ_count = 0;
    return true;
}

int plant_extend(struct plant *plant, int parent, vec3 to, enum wood wood)
{
    struct node *from = &plant->nodes[parent];
    if (plant->node_count == plant->node_limit || from->children == UINT8_MAX)
        return parent;

    plant->nodes[plant->node_count] = (struct node){
        .at = to,
        .path = from->path + screen_distance(from->at, to),
        .parent = parent,
        .id = part_id(from->id, from->children++),
        .wood = (uint8_t)wood,
    };
    return plant->node_count++;
}

void plant_bear(struct plant *plant, struct organ organ)
{
    if (plant->organ_count < ORGANS_MAX)
        plant->organs[plant->organ_count++] = organ;
}

int plant_new_group(const struct plant *plant)
{
    int group = 0;
    for (int i = 0; i < plant->organ_count; i++)
        group = greater_int(group, plant->organs[i].group + 1);
    return group;
}

bool plant_prune(struct plant *plant, const bool *kept)
{
    int *moved_to = arena_take(plant->arena, (size_t)plant->node_count, sizeof *moved_to);
    if (!moved_to)
        return false;

    int count = 0;
    for (int i = 0; i < plant->node_count; i++) {
        if (!kept[i])
            continue;
        struct node node = plant->nodes[i];
        node.children = 0;
        if (node.parent != NO_NODE) {
            node.parent = moved_to[node.parent];
            plant->nodes[node.parent].children++;
        }
        moved_to[i] = count;
        plant->nodes[count++] = node;
    }
    plant->node_count = count;
    return true;
}

vec3 plant_heading(const struct plant *plant, int node)
{
    const struct node *end = &plant->nodes[node];
    if (end->parent == NO_NODE)
        return VEC_UP;
    return vec_unit(vec_flat(vec_sub(end->at, plant->nodes[end->parent].at)));
}

int plant_nearest_limb(const struct plant *plant, vec3 point)
{
    int nearest = 0;
    for (int i = 1; i < plant->node_count; i++) {
        const struct node *node = &plant->nodes[i];
        if (node->wood == WOOD_LIMB &&
            screen_distance(node->at, point) < screen_distance(plant->nodes[nearest].at, point))
            nearest = i;
    }
    return nearest;
}

float bough_breadth(const struct organ *bough, float share)
{
    return bough->radius * (0.18f + 0.9f * power(1 - share, bough->wedge));
}

/* Half its chord and half its control polygon come close to a curve's length. */
float bough_length(const struct organ *bough)
{
    float round_bend =
        screen_distance(bough->at, bough->bend) + screen_distance(bough->bend, bough->tip);
    return (screen_distance(bough->at, bough->tip) + round_bend) / 2;
}

static struct bounds soft_bounds(const struct organ *organ)
{
    float radius = organ->radius;
    struct bounds bounds = bounds_around(organ->at, 0, 0);
    float breadth =
        organ->kind == ORGAN_LEAF || organ->kind == ORGAN_STALK || organ->kind == ORGAN_STRAP
            ? radius
            : 0;
    for (int i = 1; i < BOUGH_SAMPLES; i++) {
        vec3 spine = vec_curve(organ->at, organ->bend, organ->tip, (float)i / BOUGH_SAMPLES);
        bounds_include(&bounds, bounds_around(spine, breadth * 0.7f, breadth * 0.4f));
    }

    struct bounds end = bounds_around(organ->tip, 0, 0);
    if (organ->kind == ORGAN_MUSHROOM) {
        end = bounds_around(organ->tip, radius, radius * fabsf(organ->facing.z));
        end.top = organ->tip.y + cap_summit(organ);
    } else if (organ->kind == ORGAN_FLOWER) {
        end = bounds_around(organ->tip, radius, radius * 0.85f);
    } else if (organ->kind == ORGAN_STAMP) {
        end = bounds_around(organ->at, radius, organ->massed ? organ->rise / 2 : radius);
    } else if (organ->kind == ORGAN_DISC) {
        end = bounds_around(organ->at, radius, organ->rise / 2);
    } else if (organ->kind == ORGAN_CUSHION) {
        end = bounds_around(organ->at, radius, radius * VIEW_TILT);
        end.top = organ->at.y + organ->rise;
    } else if (organ->kind == ORGAN_LEAF && organ->soft->leaf.form == LEAF_PALMATE) {
        end = bounds_around(organ->tip, radius, radius * 0.7f);
    }
    bounds_include(&bounds, end);
    return bounds;
}

/* Its foot is the near half of an ellipse, and its far end reaches no further than its tip. */
static struct bounds solid_bounds(const struct organ *solid)
{
    float radius = solid->radius;
    vec3 way = vec_unit(vec_flat(vec_sub(solid->tip, solid->bend)));
    float level = fabsf(vec_unit(vec_flat(vec_sub(solid->bend, solid->at))).x);
    struct bounds bounds = bounds_around(solid->at, radius, radius * greater(level, VIEW_TILT));
    bounds_include(&bounds, bounds_around(solid->bend, radius, radius * level));
    bounds_include(&bounds, bounds_around(vec_step(solid->tip, way, -radius), radius, radius));
    bounds_include(&bounds, bounds_around(solid->tip, 0, 0));
    return bounds;
}

struct bounds organ_bounds(const struct organ *organ)
{
    if (organ_is_leaf(organ))
        return lamina_bounds(organ);
    if (organ_is_solid(organ))
        return solid_bounds(organ);
    if (organ_is_soft(organ))
        return soft_bounds(organ);
    struct bounds bounds = bounds_around(organ->at, 0, 0);
    if (organ->kind == ORGAN_BOUGH) {
        for (int i = 0; i <= BOUGH_SAMPLES; i++) {
            float share = (float)i / BOUGH_SAMPLES;
            float reach = organ->radius * (1 - square(share));
            vec3 spine = vec_curve(organ->at, organ->bend, organ->tip, share);
            bounds_include(&bounds, bounds_around(spine, reach, reach * 0.4f));
        }
        bounds.bottom -= organ->radius * 0.6f;
    } else if (organ->kind == ORGAN_SKIRT) {
        vec3 axis = vec_unit(vec_sub(organ->tip, organ->at));
        bounds =
            bounds_around(organ->at, organ->radius * fabsf(axis.y), organ->radius * fabsf(axis.x));
        bounds_include(&bounds, bounds_around(organ->tip, 0, 0));
    } else {
        float rise = organ->rise + fabsf(organ->slope) * organ->radius / 2;
        bounds = bounds_around(organ->at, organ->radius, rise);
    }
    if (organ->kind == ORGAN_HEAD)
        bounds_include(&bounds, bounds_around(organ->tip, 0, 0));
    bounds.bottom -= organ->fall;
    return bounds;
}

vec3 organ_point(const struct organ *organ, float out, float round)
{
    if (organ_is_leaf(organ))
        return vec_curve(organ->at, organ->bend, organ->tip, out);
    if (organ->kind == ORGAN_CONE || organ->kind == ORGAN_WALL) {
        bool is_cone = organ->kind == ORGAN_CONE;
        float across = (2 * round - 1) * (is_cone ? out : WALL_FILLED);
        float down = is_cone ? out : 1 - square(out);
        return vec_add(organ->at, (vec3){organ->radius * across, organ->rise * (1 - 2 * down), 0});
    }
    if (organ->kind == ORGAN_BOUGH) {
        vec3 spine = vec_curve(organ->at, organ->bend, organ->tip, out);
        vec3 across = vec_across(vec_unit(vec_flat(vec_sub(organ->tip, organ->at))));
        return vec_step(spine, across, bough_breadth(organ, out) * 0.7f * (2 * round - 1));
    }
    float x = organ->radius * out * cosine(round);
    float y = organ->rise * out * sine(round) + organ->slope * x;
    return vec_add(organ->at, (vec3){x, y, 0});
}

float organ_area(const struct organ *organ)
{
    if (organ_is_leaf(organ) || organ_is_solid(organ))
        return 0;
    if (organ->kind == ORGAN_BOUGH)
        return organ->radius * screen_distance(organ->at, organ->tip);
    return PI * organ->radius * organ->rise;
}
