#include "core/style/relief.h"

#include "core/base/quads.h"

/* Paint on or past a solid's edge faces as this share of its radius does, never quite sideways. */
#define RIM 0.92f

#define RADIUS_LEAST 0.7f

#define CLOSED (-1.0f) /* a gap that no solid can better */

bool relief_create(struct relief *out, int cells, float overhang, struct arena *arena)
{
    *out = (struct relief){.overhang = overhang};
    out->facets = arena_take(arena, (size_t)cells, sizeof *out->facets);
    out->gaps = arena_take_zeroed(arena, (size_t)cells + QUAD_COUNT, sizeof *out->gaps);
    return out->facets && out->gaps;
}

void relief_clear(const struct relief *relief)
{
    const struct layer *layer = relief->layer;
    int count = layer_cell_count(layer);
    for (int i = 0; i < count; i += QUAD_COUNT)
        quad_store(relief->gaps + i, quad_all(CLOSED));
    for (int i = layer_next_paint(layer, 0); i < count; i = layer_next_paint(layer, i + 1)) {
        relief->facets[i] = (struct facet){.normal = TOWARD_VIEWER};
        relief->gaps[i] = INFINITY;
    }
}

bool relief_settle(const struct relief *relief)
{
    int_quad any_open = {0};
    for (int i = 0; i < layer_cell_count(relief->layer); i += QUAD_COUNT) {
        quad gaps = quad_load(relief->gaps + i);
        int_quad is_open = gaps > relief->overhang;
        quad_store(relief->gaps + i, quad_pick(is_open, gaps, quad_all(CLOSED)));
        any_open |= is_open;
    }
    return !int_quad_any(any_open);
}

static struct box box_round(const struct relief *relief, vec3 a, vec3 b, float radius)
{
    float reach = radius + relief->overhang;
    struct box box = {
        .left = floor_int(lesser(a.x, b.x) - reach),
        .top = floor_int(lesser(a.y, b.y) - reach),
        .right = ceil_int(greater(a.x, b.x) + reach),
        .bottom = ceil_int(greater(a.y, b.y) + reach),
    };
    return box_overlap(box, relief->layer->box);
}

static vec3 middle_of(int x, int y)
{
    return (vec3){(float)x + 0.5f, (float)y + 0.5f, 0};
}

/* The surface over a point that lies `out` radii from the spine of a round body. */
static inline struct facet facet_at(vec3 out, float radius, vec3 facing, float roundness)
{
    float distance = vec_length(out);
    float held = lesser(distance, RIM);
    float bulge = sqrtf(1 - square(held));
    vec3 round = vec_step(vec_scale(facing, bulge), out, distance > RIM ? RIM / distance : 1);
    return (struct facet){
        .normal = vec_mix(facing, round, roundness),
        .height = radius * bulge * roundness,
    };
}

/* A cell belongs to the foremost solid that covers it, or else to the nearest. */
static inline void offer(const struct relief *relief, int x, int y, struct facet facet, float gap)
{
    int index = layer_index(relief->layer, x, y);
    float held_gap = relief->gaps[index];
    if (gap < held_gap || (gap == held_gap && facet.height > relief->facets[index].height)) {
        relief->facets[index] = facet;
        relief->gaps[index] = gap;
    }
}

void relief_add_dome(const struct relief *relief, struct dome dome)
{
    float half_width = greater(dome.half_width, RADIUS_LEAST);
    float half_height = greater(dome.half_height, RADIUS_LEAST);
    float radius = lesser(half_width, half_height);
    vec3 per_pixel = {1 / half_width, 1 / half_height, 0};
    struct box box = box_round(relief, dome.centre, dome.centre, greater(half_width, half_height));
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            if (!*layer_at(relief->layer, x, y))
                continue;
            vec3 out = vec_stretch(vec_sub(middle_of(x, y), dome.centre), per_pixel);
            struct facet facet = facet_at(out, radius, dome.facing, dome.roundness);
            facet.height += dome.centre.z;
            offer(relief, x, y, facet, greater(vec_length(out) - 1, 0) * radius);
        }
    }
}

/* What is the same for every pixel of a rod. */
struct axis {
    vec3 span;
    vec3 way;
    vec3 facing;
    float length; /* on screen */
    float taper;
};

static struct axis axis_of(const struct rod *rod)
{
    struct axis axis = {.span = vec_sub(rod->end, rod->start)};
    axis.way = vec_unit(axis.span);
    axis.length = greater(vec_length(vec_flat(axis.span)), RADIUS_LEAST);

    /* Its face tips back as it leans toward us, and toward its end as it narrows. */
    axis.facing = vec_unit(vec_step(TOWARD_VIEWER, axis.way, -axis.way.z * RIM));
    axis.taper = clamp((rod->start_radius - rod->end_radius) / axis.length, -1, 1);
    return axis;
}

/* Offers the rod to those of four cells that are `wanted`, and that have no solid nearer. */
static void offer_rod(const struct relief *relief, const struct rod *rod, const struct axis *axis,
                      int x, int y, int_quad wanted)
{
    vec3 span = axis->span;
    quad across = quad_of(int_quad_from(x)) + 0.5f;
    float down = (float)y + 0.5f;
    quad share = (across - rod->start.x) * span.x + (down - rod->start.y) * span.y;
    share = quad_clamp(share / square(axis->length), 0, 1);
    quad radius = rod->start_radius + (rod->end_radius - rod->start_radius) * share;
    radius = quad_greater(radius, RADIUS_LEAST);

    quad out_x = (across - (rod->start.x + span.x * share)) * (1 / radius);
    quad out_y = (down - (rod->start.y + span.y * share)) * (1 / radius);
    if (rod->is_cut) {
        quad beyond = (out_x * span.x + out_y * span.y) / square(axis->length);
        out_x -= span.x * beyond;
        out_y -= span.y * beyond;
    }

    quad gap = quad_greater(quad_root(quad_square(out_x) + quad_square(out_y)) - 1, 0) * radius;
    int_quad may_win = wanted & (gap <= quad_load(relief->gaps + layer_index(relief->layer, x, y)));
    for (int i = 0; int_quad_any(may_win) && i < QUAD_COUNT; i++) {
        if (!may_win[i])
            continue;
        struct facet facet =
            facet_at((vec3){out_x[i], out_y[i], 0}, radius[i], axis->facing, rod->roundness);
        facet.normal = vec_step(facet.normal, axis->way, axis->taper * rod->roundness);
        facet.height += rod->start.z + span.z * share[i];
        offer(relief, x + i, y, facet, gap[i]);
    }
}

void relief_add_rod(const struct relief *relief, struct rod rod)
{
    float radius = greater(rod.start_radius, rod.end_radius);
    struct box box = box_round(relief, rod.start, rod.end, radius);
    struct axis axis = axis_of(&rod);
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x += QUAD_COUNT) {
            quad held_gap = quad_load(relief->gaps + layer_index(relief->layer, x, y));
            int_quad wanted = (int_quad_from(x) < box.right) & (held_gap >= 0);
            if (int_quad_any(wanted))
                offer_rod(relief, &rod, &axis, x, y, wanted);
        }
    }
}
