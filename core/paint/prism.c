/* A prism shows three flat faces, and three more that meet at its point. A dry one is a stone. */
#include "core/paint/figure.h"
#include "core/paint/organs.h"

#define FACES 3

#define POINT_LENGTH 1.5f /* in the prism's radii */
#define GLOW_ACROSS  0.7f /* the shaded face */

/* In pixels. */
#define GLINTING_RADIUS 3.2f
#define FLAWED_RADIUS   4.2f
#define FLAW_PITCH      9.0f

/* From the lit side to the shaded one. */
static const float EDGES[FACES + 1] = {-1, -0.42f, 0.38f, 1};
static const float SIDE_TONES[FACES] = {3.7f, 2.6f, 1.5f};

/* Half widths, in the prism's radii. */
struct outline {
    float foot;
    float shoulder;
    float end;
};

static const struct outline CRYSTAL = {.foot = 0.72f, .shoulder = 1, .end = 0};
static const struct outline STONE = {.foot = 1, .shoulder = 0.85f, .end = 0.5f};

static int8_t facet_cell(const struct brush *brush, const struct organ *prism, float tone,
                         float upward)
{
    struct leaf facet = {.tone = tone + prism->tone, .upward = upward, .tip = 0.5f};
    return leaf_cell(brush->easel->plant, prism, &facet);
}

/* Flaws within a side catch the light in slanting slivers. Its `corners` start at the foot. */
static void add_flaws(struct brush *brush, const struct organ *prism, const vec3 corners[4],
                      float tone)
{
    int count = (int)(screen_distance(corners[0], corners[1]) / FLAW_PITCH);
    for (int i = 0; i < count; i++) {
        float step = 0.8f / (float)count;
        float low = step * ((float)i + random_between(&brush->random, 0.2f, 0.8f));
        float high = low + step * random_between(&brush->random, 0.15f, 0.5f);
        float depth = random_between(&brush->random, 0.45f, 1);
        vec3 point = vec_mix(vec_mix(corners[0], corners[1], low + step / 2),
                             vec_mix(corners[3], corners[2], low + step / 2), depth);
        vec3 sliver[] = {vec_mix(corners[0], corners[1], low - step / 4),
                         vec_mix(corners[0], corners[1], high - step / 4), point, point};
        float lift = random_chance(&brush->random, 0.25f + low) ? 1 : -1;
        figure_quad(brush, sliver, facet_cell(brush, prism, tone + lift, 0));
    }
}

/* The edges between a prism's faces, from its lit side. */
struct edges {
    vec3 feet[FACES + 1];
    vec3 shoulders[FACES + 1];
    vec3 ends[FACES + 1];
};

static struct edges edges_of(const struct easel *easel, const struct organ *prism, float radius)
{
    const struct outline *outline = prism->dry ? &STONE : &CRYSTAL;
    vec3 foot = easel_place(easel, prism->at);
    vec3 point = easel_place(easel, prism->tip);
    vec3 way = vec_unit(vec_flat(vec_sub(point, foot)));
    vec3 darkward = vec_scale(vec_across(way), -radius * (float)sun_dark_side(easel->sun));
    float taper = lesser(radius * POINT_LENGTH, screen_distance(foot, point) / 2);

    /* The nearer edges start and end lower. */
    struct edges edges;
    for (int i = 0; i <= FACES; i++) {
        float sinking = i == 0 || i == FACES ? 0 : radius * VIEW_TILT;
        edges.feet[i] = vec_step(vec_step(foot, darkward, EDGES[i] * outline->foot), way, -sinking);
        edges.shoulders[i] = vec_step(vec_step(point, darkward, EDGES[i] * outline->shoulder), way,
                                      -taper - sinking);
        edges.ends[i] = vec_step(point, darkward, EDGES[i] * outline->end);
    }
    return edges;
}

static void paint_face(struct brush *brush, const struct organ *prism, const struct edges *edges,
                       int face, bool is_flawed)
{
    const vec3 *feet = &edges->feet[face];
    const vec3 *shoulders = &edges->shoulders[face];
    const vec3 *ends = &edges->ends[face];
    const vec3 side[] = {feet[0], shoulders[0], shoulders[1], feet[1]};
    float tone = SIDE_TONES[face];
    figure_quad(brush, side, facet_cell(brush, prism, tone, 0));

    /* Little light reaches the foot, and what does is bent. */
    vec3 low = vec_mix(feet[0], shoulders[0], 0.22f);
    vec3 high = vec_mix(feet[1], shoulders[1], face % 2 ? 0.45f : 0.34f);
    figure_quad(brush, (vec3[]){feet[0], low, high, feet[1]},
                facet_cell(brush, prism, tone - 1, 0));
    if (is_flawed)
        add_flaws(brush, prism, side, tone);
    figure_quad(brush, (vec3[]){shoulders[0], ends[0], ends[1], shoulders[1]},
                facet_cell(brush, prism, tone + 1, 0.9f - 0.3f * (float)face));
}

/* The edges that meet at the lit shoulder glint, and light that passes through glows opposite. */
static void add_glints(const struct brush *brush, const struct organ *prism,
                       const struct edges *edges)
{
    const vec3 *feet = edges->feet;
    const vec3 *shoulders = edges->shoulders;
    figure_line(brush, feet[FACES], shoulders[FACES], facet_cell(brush, prism, TONE_DEEP, 0));

    vec3 glow = vec_mix(shoulders[FACES - 1], shoulders[FACES], GLOW_ACROSS);
    vec3 under = vec_mix(feet[FACES - 1], feet[FACES], GLOW_ACROSS);
    figure_line(brush, vec_mix(glow, under, 0.45f), glow, facet_cell(brush, prism, TONE_MID, 0));

    int8_t glint = facet_cell(brush, prism, TONE_BRIGHT, 0);
    figure_line(brush, shoulders[1], vec_mix(shoulders[1], feet[1], 0.5f), glint);
    figure_line(brush, shoulders[1], vec_mix(shoulders[1], shoulders[2], 0.6f), glint);
    figure_line(brush, shoulders[1], edges->ends[1], glint);
}

void paint_prism(struct brush *brush, const struct organ *prism)
{
    const struct easel *easel = brush->easel;
    float radius = greater(prism->radius * easel->scale, 1.2f);
    struct edges edges = edges_of(easel, prism, radius);
    figure_line(brush, easel_place(easel, prism->at), easel_place(easel, prism->tip),
                facet_cell(brush, prism, TONE_LIGHT, 0));
    for (int face = 0; face < FACES; face++)
        paint_face(brush, prism, &edges, face, !prism->dry && radius >= FLAWED_RADIUS);
    if (!prism->dry && radius >= GLINTING_RADIUS)
        add_glints(brush, prism, &edges);
}
