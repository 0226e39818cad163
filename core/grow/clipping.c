/* Clipped growth: the shears set the outline, and stems compete for the room inside it. */
#include "core/grow/colonization.h"
#include "core/grow/methods.h"
#include "core/grow/stem.h"

/* The balls that a topiary may have, by likelihood. None makes a cone. */
static const int BALL_COUNTS[] = {2, 3, 0, 1, 3, 2};

#define BALL_GROWTH 1.3f /* from one ball to the next one down */
#define SPRIGS      5

/* The share of a hedge's length that its wood and sprigs keep within, clear of its neighbours. */
#define HEDGE_CORE 0.82f

static void add_figure(struct plant *plant, enum organ_kind kind, float bottom, float top,
                       float radius)
{
    struct organ figure = {
        .kind = kind,
        .id = (uint32_t)plant->organ_count,
        .group = plant->organ_count,
        .at = {0, (bottom + top) / 2, 0},
        .radius = lesser(radius, plant->form->crown.width / 2),
        .rise = (top - bottom) / 2,
    };
    plant_bear(plant, figure);
}

static void stack_balls(struct plant *plant, int count, float bottom)
{
    float gap = greater(0.04f, plant_pixels(plant, 1));
    float shares = 0;
    for (int i = 0; i < count; i++)
        shares = shares * BALL_GROWTH + 1;

    float height = greater(1 - bottom - gap * (float)(count - 1), gap) / shares;
    float top = 1;
    for (int i = 0; i < count; i++) {
        add_figure(plant, ORGAN_BALL, top - height, top, height / 2);
        top -= height + gap;
        height *= BALL_GROWTH;
    }
}

static void shape_topiary(struct plant *plant)
{
    const struct form *form = plant->form;
    struct random random = plant_random(plant, FOR_CROWN, 1);
    int balls = BALL_COUNTS[random_below(&random, COUNT_OF(BALL_COUNTS))];
    balls = lesser_int(balls, lesser_int((int)form->growth.clipping.tiers, plant->size / 8));
    float bottom = form->crown.base * random_between(&random, 0.8f, 1.2f);
    if (balls == 0)
        add_figure(plant, ORGAN_CONE, bottom * 0.7f, 1, form->crown.width * 0.46f);
    else
        stack_balls(plant, balls, balls == 1 ? greater(bottom, 1 - form->crown.width) : bottom);

    struct envelope upright = {.form = form};
    stem_raise_trunk(plant, &upright, 0.88f);
}

/* Stems stand in a row, joined under the ground. */
static void plant_row(struct plant *plant)
{
    const struct form *form = plant->form;
    int count = lesser_int((int)form->growth.colonization.stems, 1 + plant->size / 6);
    struct random random = plant_random(plant, FOR_TRUNK, 0);
    struct stem_style style = {WOOD_LIMB, LIMB_STEP * 2, 0, form->limbs.gnarl};
    for (int i = 0; i < count; i++) {
        float share = ((float)i + random_between(&random, 0.1f, 0.9f)) / (float)count;
        vec3 foot = {form->crown.width * HEDGE_CORE * (share - 0.5f), 0, 0};
        int node = plant_extend(plant, 0, foot, WOOD_LIMB);
        plant->nodes[node].buried = true;
        vec3 top = vec_step(foot, VEC_UP, form->crown.base + 0.15f);
        stem_follow(plant, node, vec_step(foot, VEC_UP, top.y / 2), top, &style);
    }
}

/* Shoots that the shears missed. They alone stir in the wind, so the ends of a hedge never do. */
static void add_sprigs(struct plant *plant)
{
    const struct form *form = plant->form;
    struct random random = plant_random(plant, FOR_CLUMPS, 0);
    for (int i = 0; i < SPRIGS; i++) {
        float across = 2 * ((float)i + random_unit(&random)) / SPRIGS - 1;
        float margin = form->clumps.radius + plant_pixels(plant, 5);
        struct organ sprig = {.kind = ORGAN_CLUMP, .id = (uint32_t)i + 1, .group = i + 1};
        sprig.at.x = across * greater(form->crown.width / 2 * HEDGE_CORE - margin, 0);
        sprig.radius = form->clumps.radius * random_between(&random, 0.6f, 1.2f);
        sprig.rise = lesser(sprig.radius * form->clumps.squash, 0.1f);
        sprig.at.y = random_between(&random, 0.97f, 0.999f) - sprig.rise;
        plant_bear(plant, sprig);
    }
}

static bool shape_hedge(struct plant *plant)
{
    const struct form *form = plant->form;
    int count = (int)form->growth.colonization.points;
    vec3 *points = arena_take(plant->arena, (size_t)count, sizeof *points);
    if (!points)
        return false;
    add_figure(plant, ORGAN_WALL, form->crown.base, 1, form->crown.width / 2);
    plant->organs[0].at.z = 1; /* before its sprigs */
    add_sprigs(plant);

    float turn = random_lot(plant->seed, FOR_LIMB, 0);
    for (int i = 0; i < count; i++) {
        turn += GOLDEN_ANGLE;
        float height = mix(form->crown.base + 0.2f, 0.85f, (float)i / (float)count);
        points[i] = (vec3){form->crown.width * HEDGE_CORE * (fraction(turn) - 0.5f), height, 0};
    }
    plant_row(plant);
    return colonization_spread(plant, 1, points, count);
}

bool grow_clipping(struct plant *plant, const struct envelope *envelope)
{
    if (form_tiles(envelope->form))
        return shape_hedge(plant);
    shape_topiary(plant);
    return true;
}
