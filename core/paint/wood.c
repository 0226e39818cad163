/* Thick wood is drawn as tapering capsules through a depth buffer, and thin wood as clean lines. */
#include "core/paint/wood.h"

#include <stdlib.h>

#include "core/paint/bark.h"

/* Radii in pixels. Wood holds its outline within its own width, so that it tapers evenly. */
#define CAPSULE_RADIUS       0.72f
#define DARK_EDGE_RADIUS     1.3f
#define OUTLINED_RADIUS      1.9f
#define FLAT_FOOT_RADIUS_MAX 2.2f

/* A side shoot starts no thicker than this many times its first node. */
#define COLLAR 1.3f

/* Wood this many pixels nearer than its neighbour is parted from it by a line. */
#define OVERLAP_DEPTH 2.5f

#define SPLINTERED_RADIUS 1.1f
#define SPLINTER_LENGTH   2.6f /* in radii */
#define SPLINTERS_MAX     5

struct surface {
    float depth;
    float radius;
};

struct carver {
    const struct easel *easel;
    struct layer *layer;
    struct surface *surfaces; /* by cell; set only where there is paint */
    struct bark bark;
};

/* In pixels. */
struct segment {
    vec3 start;
    vec3 end;
    float start_radius;
    float end_radius;
    float path;
    const struct node *node;
    bool is_cut;  /* ends flat */
    bool is_pale; /* bare of bark */
};

static void put(struct carver *carver, int index, int8_t cell, struct surface surface)
{
    carver->layer->cells[index] = cell;
    carver->surfaces[index] = surface;
}

/* The foot's outline is the near half of an ellipse, or flat on a slender trunk. */
static bool is_underground(const struct carver *carver, const struct segment *segment, float x,
                           float y)
{
    float depth = y - (float)carver->easel->canvas.anchor_y;
    if (depth < 0 || segment->node->wood == WOOD_ROOT)
        return false;
    float radius = segment->start_radius;
    return radius < FLAT_FOOT_RADIUS_MAX ||
           square(depth / VIEW_TILT) + square(x - segment->start.x) > square(radius);
}

static void draw_capsule(struct carver *carver, const struct segment *segment)
{
    vec3 start = segment->start;
    vec3 span = vec_sub(segment->end, start);
    float length = greater(screen_distance(start, segment->end), 1e-3f);
    vec3 way = {span.x / length, span.y / length, 0};
    float side_light = -way.y * SUNLIGHT.x - way.x * SUNLIGHT.y;

    /* Widths are whole pixels along rows or columns, so that the two edges step together. */
    float half_pixel = greater(greater(fabsf(way.x), fabsf(way.y)), 0.7f) / 2;

    float reach = greater(segment->start_radius, segment->end_radius) + 0.25f;
    struct box room = carver->easel->room;
    int left = greater_int(round_int(lesser(start.x, segment->end.x) - reach), room.left);
    int right = lesser_int(round_int(greater(start.x, segment->end.x) + reach), room.right);
    int top = greater_int(round_int(lesser(start.y, segment->end.y) - reach), room.top);
    int bottom = lesser_int(round_int(greater(start.y, segment->end.y) + reach), room.bottom);

    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            vec3 from_start = {(float)x + 0.5f - start.x, (float)y + 0.5f - start.y, 0};
            float along = from_start.x * way.x + from_start.y * way.y;
            float offset = from_start.y * way.x - from_start.x * way.y;
            float within = clamp(along, 0, length);
            float radius = mix(segment->start_radius, segment->end_radius, within / length);
            radius = (float)round_int(radius / half_pixel) * half_pixel;
            float bulge = square(radius) - square(offset) - square(along - within);
            if (bulge < 0 || is_underground(carver, segment, (float)x + 0.5f, (float)y + 0.5f))
                continue;
            if (segment->is_cut && along > length)
                continue;

            int index = layer_index(carver->layer, x, y);
            float depth = start.z + span.z * within / length + sqrtf(bulge);
            if (carver->layer->cells[index] && carver->surfaces[index].depth >= depth)
                continue;
            struct bark_point point = {radius, offset / radius, segment->path + along, side_light};
            put(carver, index,
                segment->is_pale ? cell_of(ROLE_BARK, TONE_BRIGHT - (point.across * side_light < 0))
                                 : bark_cell(&carver->bark, &point),
                (struct surface){depth, segment->node->wood == WOOD_ROOT
                                            ? greater(radius, OUTLINED_RADIUS)
                                            : radius});
        }
    }
}

static void draw_line(struct carver *carver, const struct segment *segment)
{
    int x = floor_int(segment->start.x);
    int y = floor_int(segment->start.y);
    int across = floor_int(segment->end.x) - x;
    int down = floor_int(segment->end.y) - y;
    int steps = greater_int(greater_int(abs(across), abs(down)), 1);

    /* Twigs at the back are darker, and all are lighter toward the sun. */
    vec3 at = segment->node->at;
    int tone = at.z < 0 ? TONE_DEEP : TONE_SHADE;
    tone += segment->node->wood == WOOD_TWIG && segment->node->children < 2 && at.z >= 0 &&
            at.y - at.x > 0.75f;
    int8_t cell = cell_of(bark_role(&carver->bark, segment->end_radius), tone);

    for (int step = 0; step <= steps; step++) {
        float share = (float)step / (float)steps;
        int column = x + round_int((float)across * share);
        int row = y + round_int((float)down * share);
        if (!box_holds(carver->easel->room, column, row) || *layer_at(carver->layer, column, row))
            continue;
        put(carver, layer_index(carver->layer, column, row), cell,
            (struct surface){segment->end.z, 0});
    }
}

/* Splinters stand in a row across a broken end, the tallest at one side. */
static void draw_splinters(struct carver *carver, const struct segment *stump)
{
    struct random random = plant_random(carver->easel->plant, FOR_DECAY, stump->node->id);
    float radius = stump->end_radius;
    vec3 way = vec_unit(vec_flat(vec_sub(stump->end, stump->start)));
    vec3 across = vec_scale(vec_across(way), random_sign(&random));
    int count = clamp_int(round_int(radius * 0.8f), 2, SPLINTERS_MAX);
    float width = radius / (float)count * 1.25f;

    for (int i = 0; i < count; i++) {
        float place = (float)i / (float)(count - 1);
        float length = radius * mix(0.7f, SPLINTER_LENGTH, square(place)) *
                       random_between(&random, 0.7f, 1) * (i % 2 || i == count - 1 ? 1 : 1.4f);
        struct segment splinter = *stump;
        splinter.start = vec_step(stump->end, across, (2 * place - 1) * (radius - width));
        splinter.end =
            vec_step(vec_step(splinter.start, way, length), across, (2 * place - 1) * width / 2);
        splinter.start_radius = width;
        splinter.end_radius = 0.4f;
        splinter.is_cut = false;
        splinter.is_pale = true;
        draw_capsule(carver, &splinter);
    }
}

static struct segment segment_to(const struct easel *easel, const struct node *node)
{
    const struct node *parent = &easel->plant->nodes[node->parent];
    float pixels = (float)easel->plant->size;
    return (struct segment){
        .start = easel_place(easel, parent->at),
        .end = easel_place(easel, node->at),
        .start_radius = lesser(parent->radius, node->radius * COLLAR) * pixels,
        .end_radius = node->radius * pixels,
        .path = parent->path * easel->scale,
        .node = node,
        .is_cut = node->broken,
    };
}

/* Where two pieces of a line meet in an L, the corner is not needed. */
static bool is_doubled_corner(const int8_t *cell, int stride)
{
    int across = (cell[1] != 0) - (cell[-1] != 0);
    int down = (cell[stride] != 0) - (cell[-stride] != 0);
    return across && down && !cell[-across - down * stride];
}

static bool stands_clear_of(const struct carver *carver, int index, int neighbour)
{
    return !carver->layer->cells[neighbour] || carver->surfaces[neighbour].radius == 0 ||
           carver->surfaces[neighbour].depth < carver->surfaces[index].depth - OVERLAP_DEPTH -
                                                   carver->surfaces[index].radius * 0.35f;
}

static void finish_cell(struct carver *carver, int index)
{
    int stride = layer_stride(carver->layer);
    int8_t *cell = &carver->layer->cells[index];
    float radius = carver->surfaces[index].radius;
    int tone = *cell & CELL_TONE;

    if (radius == 0) {
        if (is_doubled_corner(cell, stride))
            *cell = CELL_EMPTY;
        return;
    }
    bool shade_edge =
        stands_clear_of(carver, index, index + 1) || stands_clear_of(carver, index, index + stride);
    bool lit_edge =
        stands_clear_of(carver, index, index - 1) || stands_clear_of(carver, index, index - stride);
    if (radius < DARK_EDGE_RADIUS)
        tone = shade_edge ? (lit_edge ? TONE_SHADE : TONE_DEEP) : tone;
    else if (shade_edge)
        tone = TONE_OUTLINE;
    else if (lit_edge && radius >= OUTLINED_RADIUS)
        tone = TONE_DEEP;
    *cell = cell_of(cell_role(*cell), tone);
}

bool paint_wood(struct layer *out, const struct easel *easel)
{
    const struct plant *plant = easel->plant;
    if (!layer_create(out, easel->room, plant->arena))
        return false;
    int count = layer_cell_count(out);
    struct carver carver = {.easel = easel, .layer = out, .bark = bark_of(easel)};
    carver.surfaces = arena_take(plant->arena, (size_t)count, sizeof *carver.surfaces);
    if (!carver.surfaces)
        return false;

    for (int i = 1; i < plant->node_count; i++) {
        struct segment segment = segment_to(easel, &plant->nodes[i]);
        if (segment.end_radius >= CAPSULE_RADIUS)
            draw_capsule(&carver, &segment);
        else
            draw_line(&carver, &segment);
        if (segment.is_cut && segment.end_radius >= SPLINTERED_RADIUS)
            draw_splinters(&carver, &segment);
    }
    for (int index = 0; index < count; index++) {
        if (out->cells[index])
            finish_cell(&carver, index);
    }
    return true;
}
