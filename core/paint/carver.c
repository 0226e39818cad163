#include "core/paint/carver.h"

#include <stdlib.h>

/* In pixels. */
#define DARK_EDGE_RADIUS     1.3f
#define CREASED_RADIUS       1.6f
#define FLAT_FOOT_RADIUS_MAX 2.2f
#define OVERLAP_DEPTH        2.5f /* wood this much nearer than its neighbour is parted from it */

static bool is_hidden(const struct carver *carver, int index, float depth)
{
    return carver->layer->cells[index] && carver->surfaces[index].depth >= depth;
}

static void put(struct carver *carver, int index, int8_t cell, struct surface surface)
{
    carver->layer->cells[index] = cell;
    carver->surfaces[index] = surface;
    carver->cords[index] = 0;
}

void carver_put(struct carver *carver, int x, int y, int8_t cell, struct surface surface)
{
    int index = layer_index(carver->layer, x, y);
    if (box_holds(carver->easel->room, x, y) && !is_hidden(carver, index, surface.depth))
        put(carver, index, cell, surface);
}

/* A standing trunk's foot is the near half of an ellipse, or flat if it is slender. */
static bool is_underground(const struct carver *carver, const struct segment *segment, int x, int y)
{
    float depth = (float)(y - carver->easel->canvas.anchor_y) + 0.5f;
    if (depth < 0 || segment->node->wood == WOOD_ROOT || plant_is_fallen(carver->easel->plant))
        return false;
    float radius = segment->start_radius;
    return radius < FLAT_FOOT_RADIUS_MAX ||
           square(depth / VIEW_TILT) + square((float)x + 0.5f - segment->start.x) > square(radius);
}

static struct box capsule_box(const struct segment *segment, vec3 way, struct box room)
{
    float radius = greater(segment->start_radius, segment->end_radius) + 0.25f;
    float cap = greater(segment->start_cap, segment->end_cap);
    float wide = lesser(radius * fabsf(way.y) + cap * fabsf(way.x), radius);
    float tall = lesser(radius * fabsf(way.x) + cap * fabsf(way.y), radius);
    vec3 start = segment->start;
    vec3 end = segment->end;
    return (struct box){
        .left = greater_int(round_int(lesser(start.x, end.x) - wide), room.left),
        .top = greater_int(round_int(lesser(start.y, end.y) - tall), room.top),
        .right = lesser_int(round_int(greater(start.x, end.x) + wide), room.right),
        .bottom = lesser_int(round_int(greater(start.y, end.y) + tall), room.bottom),
    };
}

/* A segment in its own terms: distances run along it from its start, and across it. */
struct capsule {
    const struct segment *segment;
    vec3 way;
    float length;
    float thinning;   /* of the radius, in each pixel of length */
    float half_pixel; /* across it, measured along a row or column */
};

static void carve_pixel(struct carver *carver, const struct capsule *capsule, int x, int y,
                        float along, float offset)
{
    const struct segment *segment = capsule->segment;
    float within = clamp(along, 0, capsule->length);

    /* Widths are whole pixels along rows or columns, so that the two edges step together. */
    float radius = segment->start_radius + capsule->thinning * within;
    radius = (float)(int)(radius / capsule->half_pixel + 0.5f) * capsule->half_pixel;
    float bulge = square(radius) - square(offset) - square(along - within);
    if (bulge <= 0 || is_underground(carver, segment, x, y))
        return;

    int index = layer_index(carver->layer, x, y);
    float depth = segment->start.z + capsule->way.z * within + sqrtf(bulge);
    if (is_hidden(carver, index, depth))
        return;

    struct bark_point point = {
        .node = segment->node,
        .radius = radius,
        .across = offset / radius,
        .along = segment->path + along,
        .side_light =
            -capsule->way.y * carver->easel->sun.way.x - capsule->way.x * carver->easel->sun.way.y,
        .barkless = segment->barkless,
    };
    float outlined_as = segment->always_outlined ? greater(radius, OUTLINED_RADIUS) : radius;
    put(carver, index, bark_cell(&carver->bark, &point), (struct surface){depth, outlined_as});
    carver->cords[index] = segment->cord;
}

void carver_capsule(struct carver *carver, const struct segment *segment)
{
    vec3 start = segment->start;
    struct capsule capsule = {.segment = segment, .length = screen_distance(start, segment->end)};
    if (capsule.length == 0)
        return;
    vec3 way = vec_scale(vec_sub(segment->end, start), 1 / capsule.length);
    capsule.way = way;
    capsule.thinning = (segment->end_radius - segment->start_radius) / capsule.length;
    capsule.half_pixel = greater(fabsf(way.x), fabsf(way.y)) / 2;

    float widest = greater(segment->start_radius, segment->end_radius) + capsule.half_pixel / 2;
    float first = -segment->start_cap;
    float last = capsule.length + segment->end_cap;
    struct box box = capsule_box(segment, way, carver->easel->room);
    for (int y = box.top; y < box.bottom; y++) {
        float down = (float)y + 0.5f - start.y;
        for (int x = box.left; x < box.right; x++) {
            float right = (float)x + 0.5f - start.x;
            float along = right * way.x + down * way.y;
            float offset = down * way.x - right * way.y;
            if (along >= first && along <= last && fabsf(offset) < widest)
                carve_pixel(carver, &capsule, x, y, along, offset);
        }
    }
}

void carver_line(struct carver *carver, const struct segment *segment)
{
    int x = floor_int(segment->start.x);
    int y = floor_int(segment->start.y);
    int across = floor_int(segment->end.x) - x;
    int down = floor_int(segment->end.y) - y;
    int steps = greater_int(greater_int(abs(across), abs(down)), 1);
    int8_t cell = bark_line_cell(&carver->bark, segment->node, segment->end_radius);
    const struct easel *easel = carver->easel;
    bool stands = !plant_is_fallen(easel->plant) && segment->node->wood != WOOD_ROOT &&
                  segment->node->at.y >= 0;
    int ground = stands ? easel->canvas.anchor_y : easel->room.bottom;

    for (int step = 0; step <= steps; step++) {
        float share = (float)step / (float)steps;
        int column = x + round_int((float)across * share);
        int row = lesser_int(y + round_int((float)down * share), ground - 1);
        if (box_holds(carver->easel->room, column, row) && !*layer_at(carver->layer, column, row))
            put(carver, layer_index(carver->layer, column, row), cell,
                (struct surface){segment->end.z, 0});
    }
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
    if (!carver->layer->cells[neighbour])
        return true;
    struct surface near = carver->surfaces[index];
    struct surface far = carver->surfaces[neighbour];
    return far.radius == 0 || far.depth < near.depth - OVERLAP_DEPTH - near.radius * 0.35f;
}

/* A root runs up the trunk as a cord, and a crease follows its shaded side. */
static bool is_creased(const struct carver *carver, int index, int side)
{
    uint8_t cord = carver->cords[index];
    return cord > 0 && cord != carver->cords[index + side] &&
           carver->surfaces[index].radius >= CREASED_RADIUS;
}

static int8_t outlined(const struct carver *carver, int index, int stride)
{
    int8_t cell = carver->layer->cells[index];
    float radius = carver->surfaces[index].radius;
    int side = sun_dark_side(carver->easel->sun);
    bool shade_edge = stands_clear_of(carver, index, index + side) ||
                      stands_clear_of(carver, index, index + stride);
    bool lit_edge = stands_clear_of(carver, index, index - side) ||
                    stands_clear_of(carver, index, index - stride);

    if (shade_edge && radius < DARK_EDGE_RADIUS)
        return cell_of(cell_role(cell), lit_edge ? TONE_SHADE : TONE_DEEP);
    if (shade_edge)
        return cell_of(cell_role(cell), TONE_OUTLINE);
    if (lit_edge && radius >= OUTLINED_RADIUS)
        return cell_of(cell_role(cell), TONE_DEEP);
    return is_creased(carver, index, side) ? cell_of(cell_role(cell), TONE_DEEP) : cell;
}

void carver_finish(struct carver *carver)
{
    int8_t *cells = carver->layer->cells;
    int stride = layer_stride(carver->layer);
    int count = layer_cell_count(carver->layer);
    for (int index = layer_next_paint(carver->layer, 0); index < count;
         index = layer_next_paint(carver->layer, index + 1)) {
        if (carver->surfaces[index].radius > 0)
            cells[index] = outlined(carver, index, stride);
        else if (is_doubled_corner(&cells[index], stride))
            cells[index] = CELL_EMPTY;
    }
}
