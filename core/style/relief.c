#include "core/style/relief.h"

/* Paint on or past a solid's edge faces as this share of its radius does, never quite sideways. */
#define RIM 0.92f

#define RADIUS_LEAST 0.7f

void relief_clear(const struct relief *relief)
{
    for (int i = 0; i < layer_cell_count(relief->layer); i++)
        relief->facets[i] = (struct facet){.normal = TOWARD_VIEWER, .gap = INFINITY};
}

static struct box box_round(const struct relief *relief, vec3 a, vec3 b, float radius)
{
    struct box whole = relief->layer->box;
    float reach = radius + relief->overhang;
    return (struct box){
        .left = greater_int(floor_int(lesser(a.x, b.x) - reach), whole.left),
        .top = greater_int(floor_int(lesser(a.y, b.y) - reach), whole.top),
        .right = lesser_int(ceil_int(greater(a.x, b.x) + reach), whole.right),
        .bottom = lesser_int(ceil_int(greater(a.y, b.y) + reach), whole.bottom),
    };
}

static vec3 middle_of(int x, int y)
{
    return (vec3){(float)x + 0.5f, (float)y + 0.5f, 0};
}

/* The surface over a point that lies `out` radii from the spine of a round body. */
static struct facet facet_at(vec3 out, float radius, vec3 facing, float roundness)
{
    float distance = vec_length(out);
    float held = lesser(distance, RIM);
    float bulge = sqrtf(1 - square(held));
    vec3 round = vec_step(vec_scale(facing, bulge), out, distance > RIM ? RIM / distance : 1);
    return (struct facet){
        .normal = vec_mix(facing, round, roundness),
        .height = radius * bulge * roundness,
        .gap = greater(distance - 1, 0) * radius,
    };
}

/* A cell belongs to the foremost solid that covers it, or else to the nearest. */
static void offer(const struct relief *relief, int x, int y, struct facet facet)
{
    struct facet *held = &relief->facets[layer_index(relief->layer, x, y)];
    if (facet.gap < held->gap || (facet.gap == held->gap && facet.height > held->height))
        *held = facet;
}

void relief_add_dome(const struct relief *relief, struct dome dome)
{
    float half_width = greater(dome.half_width, RADIUS_LEAST);
    float half_height = greater(dome.half_height, RADIUS_LEAST);
    vec3 per_pixel = {1 / half_width, 1 / half_height, 0};
    struct box box = box_round(relief, dome.centre, dome.centre, greater(half_width, half_height));
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            if (!*layer_at(relief->layer, x, y))
                continue;
            vec3 out = vec_stretch(vec_sub(middle_of(x, y), dome.centre), per_pixel);
            struct facet facet =
                facet_at(out, lesser(half_width, half_height), dome.facing, dome.roundness);
            facet.height += dome.centre.z;
            offer(relief, x, y, facet);
        }
    }
}

static struct facet facet_on_rod(const struct rod *rod, vec3 point)
{
    vec3 span = vec_sub(rod->end, rod->start);
    vec3 way = vec_unit(span);
    vec3 flat = vec_flat(span);
    float length = greater(vec_length(flat), RADIUS_LEAST);
    float share = clamp(vec_dot(vec_sub(point, rod->start), flat) / square(length), 0, 1);
    vec3 spine = vec_step(rod->start, span, share);
    float radius = greater(mix(rod->start_radius, rod->end_radius, share), RADIUS_LEAST);

    vec3 out = vec_scale(vec_flat(vec_sub(point, spine)), 1 / radius);
    if (rod->is_cut)
        out = vec_step(out, flat, -vec_dot(out, flat) / square(length));

    /* Its face tips back as it leans toward us, and toward its end as it narrows. */
    vec3 facing = vec_step(TOWARD_VIEWER, way, -way.z * RIM);
    struct facet facet = facet_at(out, radius, vec_unit(facing), rod->roundness);
    float taper = clamp((rod->start_radius - rod->end_radius) / length, -1, 1);
    facet.normal = vec_step(facet.normal, way, taper * rod->roundness);
    facet.height += spine.z;
    return facet;
}

void relief_add_rod(const struct relief *relief, struct rod rod)
{
    float radius = greater(rod.start_radius, rod.end_radius);
    struct box box = box_round(relief, rod.start, rod.end, radius);
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            if (*layer_at(relief->layer, x, y))
                offer(relief, x, y, facet_on_rod(&rod, middle_of(x, y)));
        }
    }
}
