/* The foliage of a bushy herb: lit leaves over a dark heart, or else over dark leaves. */
#include "core/grow/herb.h"

#define LEAVES_LEAST 6

#define HEART_RADIUS 0.23f /* of each of its masses, in the mound's width */

#define MIDDLE_TONE 0.75f
#define RIM_TONE    0.15f
#define DARK_TONE   (-1.65f)

/* A leaf leans by this share of its angle round the mound. */
#define SPLAY 0.55f

/* In degrees. */
#define STRAY 25.0f
#define DROOP 25.0f

/* `out` is a point of the unit disc, and the result lies at least `inset` within the mound. */
static vec3 mound_point(const struct herb *herb, vec3 out, float inset)
{
    const struct soft *soft = herb->soft;
    float half_width = greater(herb->width / 2 * soft->mound.width - inset, 0);
    float bottom = soft->mound.base + inset * 0.6f;
    float half_height = greater(soft->mound.top - inset - bottom, 0) / 2;
    vec3 place = {out.x * half_width * (1 - 0.25f * out.y), bottom + (1 + out.y) * half_height, 0};
    return vec_add(herb->foot, place);
}

/* Masses of small leaves in shade, so that no sky shows between the lit ones. */
static void bear_heart(const struct herb *herb)
{
    static const vec3 PLACES[] = {{-0.45f, 0.8f, 0},
                                  {0.45f, 0.7f, 0},
                                  {-0.58f, -0.5f, 0},
                                  {0.58f, -0.55f, 0},
                                  {0, -0.85f, 0}};
    const struct soft *soft = herb->soft;
    float span =
        lesser(herb->width * soft->mound.width, 1.3f * (soft->mound.top - soft->mound.base));
    float radius = span * HEART_RADIUS;
    for (int i = 0; i < (int)COUNT_OF(PLACES); i++) {
        uint32_t id = part_id(herb->id + 2, i);
        struct organ mass = {
            .kind = ORGAN_STAMP,
            .soft = soft,
            .id = id,
            .at = mound_point(herb, PLACES[i], radius * 1.35f),
            .radius = radius * mix(0.85f, 1.1f, random_lot(herb->plant->seed, FOR_TWIG, id)),
            .tone = BEHIND_TONE,
            .rank = RANK_OF_ROOT,
            .massed = true,
        };
        mass.rise = 2 * mass.radius;
        mass.bend = mass.tip = mass.at;
        plant_bear(herb->plant, mass);
    }
}

/* Leaves lie on Vogel's spiral, and point outward and up. */
static void bear_leaf(const struct herb *herb, int index, int count, bool is_lit)
{
    uint32_t id = part_id(herb->id + 1, index);
    struct random random = plant_random(herb->plant, FOR_TWIG, id);
    float first = random_lot(herb->plant->seed, FOR_CLUMPS, herb->id + 1);
    float angle = 360 * fraction(first + (float)index * GOLDEN_ANGLE) - 180;
    float out = sqrtf(((float)index + 0.3f) / (float)count) * random_between(&random, 0.88f, 1.05f);
    float heading = angle * SPLAY + random_spread(&random, STRAY);
    float length = herb_length(herb, herb->soft->mound.length);

    vec3 way = vec_scale(herb_way(angle), out);
    vec3 foot = vec_step(mound_point(herb, way, length / 2), herb_way(heading), -0.52f * length);
    float tone = is_lit ? mix(MIDDLE_TONE, RIM_TONE, out) : DARK_TONE;
    struct organ leaf = {
        .id = id,
        .at = {foot.x, greater(foot.y, 0), 0},
        .rank = RANK_OF_ROOT,
        .tone = tone + 0.35f * way.y - 0.4f * way.x,
        .massed = true,
    };
    herb_bear_leaf(herb, leaf, length, heading, sign_of(angle) * DROOP);
}

/* Three in seven, so that they form no arms of the spiral. */
static bool may_be_dark(int index)
{
    return index % 7 % 2 == 1;
}

void herb_bear_mound(const struct herb *herb)
{
    int count = herb_count(herb, herb->soft->mound.count, LEAVES_LEAST);
    bool has_heart = count > 0 && herb->plant->form->foliage.pattern;
    if (has_heart)
        bear_heart(herb);
    for (int i = count - 1; i >= 0 && !has_heart; i--) {
        if (may_be_dark(i))
            bear_leaf(herb, i, count, false);
    }
    for (int i = count - 1; i >= 0; i--) {
        if (has_heart || !may_be_dark(i))
            bear_leaf(herb, i, count, true);
    }
}
