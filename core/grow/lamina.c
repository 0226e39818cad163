#include "core/grow/lamina.h"

#define SAMPLES 5

/* A leaf's breadth is half a sine wave. It starts this many turns in, and so is never nothing. */
#define FROND_START 0.05f
#define BLADE_START 0.13f

/* Near enough to power(), which would be a sixth of the cost of a palm. */
static float narrowed(float fullness, float wedge)
{
    if (wedge >= 1)
        return mix(fullness, square(fullness), wedge - 1);
    float root = sqrtf(fullness);
    return wedge >= 0.5f ? mix(root, fullness, 2 * wedge - 1)
                         : mix(root, sqrtf(root), 2 - 4 * wedge);
}

struct section lamina_section(const struct organ *leaf, float share)
{
    float along = mix(leaf->stalk, 1, share);
    vec3 before = vec_mix(leaf->at, leaf->bend, along);
    vec3 after = vec_mix(leaf->bend, leaf->tip, along);
    vec3 way = vec_unit(vec_flat(vec_sub(after, before)));

    float start = leaf->kind == ORGAN_BLADE ? BLADE_START : FROND_START;
    float breadth = leaf->radius * narrowed(sine(mix(start, 0.5f, share)), leaf->wedge);
    vec3 spine = vec_mix(before, after, along);
    vec3 middle = vec_step(spine, way, leaf->sweep * breadth);
    middle.y -= leaf->sag * breadth;
    return (struct section){
        spine,
        {vec_step(middle, vec_across(way), -breadth), vec_step(middle, vec_across(way), breadth)},
        vec_scale(vec_flat(vec_sub(after, before)), 2 * (1 - leaf->stalk)),
    };
}

vec3 lamina_rim(const struct organ *fan, float turns)
{
    vec3 way = vec_unit(vec_flat(vec_sub(fan->tip, fan->bend)));
    vec3 out = vec_turn(way, (vec3){cosine(turns), sine(turns), 0});
    float drop = fan->sag * fan->radius * square(out.x);
    return vec_add(fan->tip, (vec3){out.x * fan->radius, out.y * fan->rise - drop, 0});
}

struct bounds lamina_bounds(const struct organ *leaf)
{
    struct bounds bounds = bounds_around(leaf->at, 0, 0);
    if (leaf->kind == ORGAN_FAN) {
        bounds_include(&bounds, bounds_around(leaf->tip, leaf->radius, leaf->rise));
        bounds_include(&bounds, bounds_around(vec_mix(leaf->at, leaf->bend, 0.75f), 0, 0));
        return bounds;
    }

    for (int i = 1; i <= SAMPLES; i++) {
        float share = (float)i / SAMPLES;
        if (leaf->kind == ORGAN_BLADE) {
            /* Blades are many, and this is near enough. */
            float reach = leaf->radius * lesser(2 * (1 - share), 1);
            bounds_include(&bounds, bounds_around(vec_curve(leaf->at, leaf->bend, leaf->tip, share),
                                                  reach, reach));
            continue;
        }
        struct section section = lamina_section(leaf, share);
        bounds_include(&bounds, bounds_around(section.spine, 0, 0));
        bounds_include(&bounds, bounds_around(section.edges[0], 0, 0));
        bounds_include(&bounds, bounds_around(section.edges[1], 0, 0));
    }
    return bounds;
}
