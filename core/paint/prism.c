/* A prism shows three flat faces, and three more that meet at its point. */
#include "core/paint/figure.h"
#include "core/paint/organs.h"

#define FACES 3

/* In the prism's radii. */
#define POINT_LENGTH 1.5f
#define FOOT_WIDTH   0.72f

/* In pixels. */
#define GLINTING_RADIUS 3.2f
#define FLAWED_RADIUS   5.0f
#define FLAW_PITCH      11.0f

/* From the lit side to the shaded one. */
static const float EDGES[FACES + 1] = {-1, -0.42f, 0.38f, 1};
static const float SIDE_TONES[FACES] = {TONE_LIGHT, TONE_MID, TONE_SHADE};

static int8_t facet_cell(const struct brush *brush, const struct organ *prism, float tone,
                         float upward)
{
    struct leaf facet = {.tone = tone, .upward = upward, .tip = 0.5f};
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

void paint_prism(struct brush *brush, const struct organ *prism)
{
    vec3 foot = easel_place(brush->easel, prism->at);
    vec3 point = easel_place(brush->easel, prism->tip);
    float radius = greater(prism->radius * brush->easel->scale, 1.2f);
    vec3 way = vec_unit(vec_flat(vec_sub(point, foot)));
    vec3 darkward = vec_scale(vec_across(way), -radius * (float)sun_dark_side(brush->easel->sun));
    float taper = lesser(radius * POINT_LENGTH, screen_distance(foot, point) / 2);

    /* The nearer edges start and end lower. */
    vec3 feet[FACES + 1];
    vec3 shoulders[FACES + 1];
    for (int i = 0; i <= FACES; i++) {
        float sinking = i == 0 || i == FACES ? 0 : radius * VIEW_TILT;
        feet[i] = vec_step(vec_step(foot, darkward, EDGES[i] * FOOT_WIDTH), way, -sinking);
        shoulders[i] = vec_step(vec_step(point, darkward, EDGES[i]), way, -taper - sinking);
    }

    figure_line(brush, foot, point, facet_cell(brush, prism, TONE_LIGHT, 0));
    for (int i = 0; i < FACES; i++) {
        float tone = SIDE_TONES[i];
        figure_quad(brush, (vec3[]){feet[i], shoulders[i], shoulders[i + 1], feet[i + 1]},
                    facet_cell(brush, prism, tone, 0));

        /* Little light reaches the foot, and what does is bent. */
        vec3 low = vec_mix(feet[i], shoulders[i], 0.22f);
        vec3 high = vec_mix(feet[i + 1], shoulders[i + 1], i % 2 ? 0.45f : 0.34f);
        figure_quad(brush, (vec3[]){feet[i], low, high, feet[i + 1]},
                    facet_cell(brush, prism, tone - 1, 0));
        if (radius >= FLAWED_RADIUS)
            add_flaws(brush, prism, (vec3[]){feet[i], shoulders[i], shoulders[i + 1], feet[i + 1]},
                      tone);
        figure_quad(brush, (vec3[]){shoulders[i], point, point, shoulders[i + 1]},
                    facet_cell(brush, prism, tone + 1, 0.9f - 0.3f * (float)i));
    }
    if (radius < GLINTING_RADIUS)
        return;
    figure_line(brush, feet[FACES], shoulders[FACES], facet_cell(brush, prism, TONE_DEEP, 0));
    int8_t glint = facet_cell(brush, prism, TONE_BRIGHT, 0);
    figure_line(brush, vec_mix(feet[1], shoulders[1], 0.5f), shoulders[1], glint);
}
