#include "core/paint/carver.h"

#include <float.h>
#include <stdlib.h>

/* In pixels. */
#define DARK_EDGE_RADIUS     0.95f
#define CREASED_RADIUS       1.6f
#define FLAT_FOOT_RADIUS_MAX 2.2f
#define OVERLAP_DEPTH        2.5f /* wood this much nearer than its neighbour is parted from it */

#define HITS_MAX 64

bool carver_create(struct carver *out, struct layer *layer, const struct easel *easel)
{
    struct arena *arena = easel->plant->arena;
    if (!layer_create(layer, easel->room, arena))
        return false;
    size_t count = (size_t)layer_cell_count(layer);
    *out = (struct carver){.easel = easel, .layer = layer, .bark = bark_of(easel)};
    out->depths = arena_take(arena, count, sizeof *out->depths);
    out->radii = arena_take_zeroed(arena, count, sizeof *out->radii);
    out->cords = arena_take_zeroed(arena, count, sizeof *out->cords);
    if (!out->depths || !out->radii || !out->cords)
        return false;
    for (size_t i = 0; i < count; i += QUAD_COUNT)
        quad_store(out->depths + i, quad_all(-INFINITY));
    return true;
}

static void put(struct carver *carver, int index, int8_t cell, struct surface surface)
{
    carver->layer->cells[index] = cell;
    carver->depths[index] = surface.depth;
    carver->radii[index] = surface.radius;
    carver->cords[index] = 0;
}

void carver_put(struct carver *carver, int x, int y, int8_t cell, struct surface surface)
{
    int index = layer_index(carver->layer, x, y);
    if (box_holds(carver->easel->room, x, y) && carver->depths[index] < surface.depth)
        put(carver, index, cell, surface);
}

/* A standing trunk's foot is the near half of an ellipse, or flat if it is slender. */
static int_quad is_underground(const struct carver *carver, const struct segment *segment,
                               quad right, int y)
{
    float depth = (float)(y - carver->easel->canvas.anchor_y) + 0.5f;
    if (depth < 0 || segment->node->wood == WOOD_ROOT || plant_is_fallen(carver->easel->plant))
        return int_quad_all(0);
    float radius = segment->start_radius;
    if (radius < FLAT_FOOT_RADIUS_MAX)
        return int_quad_all(-1);
    return square(depth / VIEW_TILT) + quad_square(right) > square(radius);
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
    float side_light; /* as in struct bark_points */
};

/* Pixels that a capsule has won. They wait to be inked together, four to a quad. */
struct hits {
    int count;
    int indices[HITS_MAX + QUAD_COUNT];
    float radii[HITS_MAX + QUAD_COUNT];
    float alongs[HITS_MAX + QUAD_COUNT];
    float offsets[HITS_MAX + QUAD_COUNT];
};

static void ink_hits(const struct carver *carver, const struct capsule *capsule, struct hits *hits)
{
    /* Harmless numbers fill out the last quad. */
    int count = hits->count;
    quad_store(hits->radii + count, quad_all(1));
    quad_store(hits->alongs + count, quad_all(0));
    quad_store(hits->offsets + count, quad_all(0));

    const struct segment *segment = capsule->segment;
    struct bark_points points = {
        .node = segment->node,
        .side_light = capsule->side_light,
        .barkless = segment->barkless,
    };
    int_quad inks[HITS_MAX / QUAD_COUNT];
    for (int i = 0; i < count; i += QUAD_COUNT) {
        points.radius = quad_load(hits->radii + i);
        points.across = quad_load(hits->offsets + i) / points.radius;
        points.along = segment->path + quad_load(hits->alongs + i);
        inks[i / QUAD_COUNT] = bark_cells(&carver->bark, &points);
    }

    float least_radius = segment->always_outlined ? OUTLINED_RADIUS : 0;
    for (int i = 0; i < count; i++) {
        int index = hits->indices[i];
        carver->layer->cells[index] = (int8_t)inks[i / QUAD_COUNT][i % QUAD_COUNT];
        carver->radii[index] = greater(hits->radii[i], least_radius);
        carver->cords[index] = (int8_t)segment->cord;
    }
    hits->count = 0;
}

/* Wins those of four pixels that are `wanted`, lie on the capsule and have nothing nearer. */
static void carve_quad(const struct carver *carver, const struct capsule *capsule,
                       struct hits *hits, int index, int_quad wanted, quad along, quad offset)
{
    const struct segment *segment = capsule->segment;
    quad within = quad_clamp(along, 0, capsule->length);

    /* Widths are whole pixels along rows or columns, so that the two edges step together. */
    quad radius = segment->start_radius + capsule->thinning * within;
    radius = quad_of(quad_truncate(radius / capsule->half_pixel + 0.5f)) * capsule->half_pixel;
    quad bulge = quad_square(radius) - quad_square(offset) - quad_square(along - within);
    quad depth = segment->start.z + capsule->way.z * within + quad_root(bulge);

    quad old_depth = quad_load(carver->depths + index);
    int_quad won = wanted & (bulge > 0) & (old_depth < depth);
    quad_store(carver->depths + index, quad_pick(won, depth, old_depth));

    /* Each is written down, and a loser is then overwritten: a branch would be unpredictable. */
    int count = hits->count;
#pragma GCC unroll 4
    for (int i = 0; i < QUAD_COUNT; i++) {
        hits->indices[count] = index + i;
        hits->radii[count] = radius[i];
        hits->alongs[count] = along[i];
        hits->offsets[count] = offset[i];
        count += won[i] != 0;
    }
    hits->count = count;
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
    capsule.side_light = -way.y * carver->easel->sun.way.x - way.x * carver->easel->sun.way.y;

    float widest = greater(segment->start_radius, segment->end_radius) + capsule.half_pixel / 2;
    float first = -segment->start_cap;
    float last = capsule.length + segment->end_cap;
    struct box box = capsule_box(segment, way, carver->easel->room);
    struct hits hits;
    hits.count = 0;
    for (int y = box.top; y < box.bottom; y++) {
        float down = (float)y + 0.5f - start.y;
        for (int x = box.left; x < box.right; x += QUAD_COUNT) {
            int_quad columns = int_quad_from(x);
            quad right = quad_of(columns) + 0.5f - start.x;
            quad along = right * way.x + down * way.y;
            quad offset = down * way.x - right * way.y;
            int_quad wanted = (columns < box.right) & (along >= first) & (along <= last) &
                              (quad_abs(offset) < widest) &
                              ~is_underground(carver, segment, right, y);
            if (int_quad_any(wanted))
                carve_quad(carver, &capsule, &hits, layer_index(carver->layer, x, y), wanted, along,
                           offset);
            if (hits.count > HITS_MAX - QUAD_COUNT)
                ink_hits(carver, &capsule, &hits);
        }
    }
    ink_hits(carver, &capsule, &hits);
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
    bool stands = !plant_is_fallen(easel->plant) && segment->node->at.y >= 0;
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

static inline lanes is_thicker(const float *radii, float least)
{
    int8_t mask[LANE_COUNT];
    for (int i = 0; i < LANE_COUNT; i++)
        mask[i] = radii[i] >= least ? -1 : 0;
    return lanes_load(mask);
}

/* Whether each cell's neighbour, `step` cells on, is clear, a line or far behind it. */
static inline lanes stands_clear(const struct carver *carver, int index, int step)
{
    const float *radii = carver->radii + index;
    const float *depths = carver->depths + index;
    int8_t mask[LANE_COUNT];
    for (int i = 0; i < LANE_COUNT; i++) {
        bool is_behind = depths[i + step] < depths[i] - OVERLAP_DEPTH - radii[i] * 0.35f;
        mask[i] = ((radii[i + step] == 0) | is_behind) ? -1 : 0;
    }
    return lanes_load(mask);
}

/* A root runs up the trunk as a cord, and a crease follows its shaded side. */
static lanes is_creased(const struct carver *carver, int index, int side)
{
    lanes cord = lanes_load(carver->cords + index);
    return (cord != 0) & (cord != lanes_load(carver->cords + index + side)) &
           is_thicker(carver->radii + index, CREASED_RADIUS);
}

static lanes toned(lanes cells, lanes mask, enum tone tone)
{
    return lanes_pick(mask, (cells & CELL_ROLE) | lanes_all(tone), cells);
}

static lanes outlined(const struct carver *carver, int index, lanes is_round)
{
    const float *radii = carver->radii + index;
    int stride = layer_stride(carver->layer);
    int side = sun_dark_side(carver->easel->sun);
    lanes shade_edge =
        is_round & (stands_clear(carver, index, side) | stands_clear(carver, index, stride));
    lanes lit_edge = stands_clear(carver, index, -side) | stands_clear(carver, index, -stride);
    lanes thin_edge = shade_edge & ~is_thicker(radii, DARK_EDGE_RADIUS);

    lanes cells = lanes_load(carver->layer->cells + index);
    cells = toned(cells, is_creased(carver, index, side), TONE_DEEP);
    cells = toned(cells, lit_edge & is_thicker(radii, OUTLINED_RADIUS), TONE_DEEP);
    cells = toned(cells, shade_edge, TONE_OUTLINE);
    cells = toned(cells, thin_edge, TONE_DEEP);
    return toned(cells, thin_edge & lit_edge, TONE_SHADE);
}

/* Where two pieces of a line meet in an L, the corner is not needed. */
static bool is_doubled_corner(const int8_t *cell, int stride)
{
    int across = (cell[1] != 0) - (cell[-1] != 0);
    int down = (cell[stride] != 0) - (cell[-stride] != 0);
    return (across != 0) & (down != 0) & !cell[-across - down * stride];
}

void carver_finish(struct carver *carver)
{
    int8_t *cells = carver->layer->cells;
    int stride = layer_stride(carver->layer);
    int count = layer_cell_count(carver->layer);
    for (int first = 0; first < count; first += LANE_COUNT) {
        lanes is_painted = lanes_load(cells + first) != 0;
        if (!lanes_any(is_painted))
            continue;
        lanes is_round = is_thicker(carver->radii + first, FLT_MIN);
        if (lanes_any(is_round))
            lanes_store(cells + first, outlined(carver, first, is_round));
        for (unsigned lines = lanes_bits(is_painted & ~is_round); lines;) {
            int8_t *cell = cells + first + lanes_take(&lines);
            if (is_doubled_corner(cell, stride))
                *cell = CELL_EMPTY;
        }
    }
}
