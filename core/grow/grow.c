#include "core/grow/grow.h"

#include "core/grow/girth.h"
#include "core/grow/methods.h"
#include "core/grow/miniature.h"
#include "core/grow/skeleton.h"
#include "core/grow/sketch.h"

#define STATURE_SHARE 0.92f

/* Nothing is stretched from less than this. */
#define SPAN_LEAST 0.01f

static growth_method *const METHODS[] = {
    [METHOD_CROWN_FIRST] = grow_crown_first,
    [METHOD_WHORLS] = grow_whorls,
    [METHOD_WEBER_PENN] = grow_weber_penn,
    [METHOD_COLONIZATION] = grow_colonization,
    [METHOD_L_SYSTEM] = grow_l_system,
    [METHOD_PARTICLE_FLOW] = grow_particle_flow,
    [METHOD_TRANSPORT] = grow_transport,
    [METHOD_PACHYCAUL] = grow_pachycaul,
    [METHOD_JOINTS] = grow_joints,
    [METHOD_CLIPPING] = grow_clipping,
    [METHOD_FLOWER] = grow_flower,
    [METHOD_MUSHROOM] = grow_mushroom,
    [METHOD_MEADOW] = grow_meadow,
    [METHOD_TUSSOCK] = grow_tussock,
    [METHOD_SOFT_L_SYSTEM] = grow_soft_l_system,
};

static struct bounds measure(const struct plant *plant)
{
    struct bounds bounds = {0};
    for (int i = 0; i < plant->node_count; i++)
        bounds_include(&bounds, bounds_around(plant->nodes[i].at, 0, 0));
    for (int i = 0; i < plant->organ_count; i++)
        bounds_include(&bounds, organ_bounds(&plant->organs[i]));
    return bounds;
}

/* A plant takes its full size one way, and is squeezed the other way only if it must be. */
static vec3 fitting_factors(const struct plant *plant, struct bounds bounds)
{
    struct bounds extent = plant->extent;
    int stance = plant->form->soft.stance;
    float up = extent.top / greater(bounds.top, SPAN_LEAST);
    float down =
        (stance == STANCE_HANGING ? 1 : -extent.bottom) / greater(-bounds.bottom, SPAN_LEAST);
    if (stance == STANCE_CREEPING) {
        float across = 1 / greater(bounds.right - bounds.left, SPAN_LEAST);
        return (vec3){across, lesser(across, lesser(up, down)), across};
    }

    float tall = stance == STANCE_HANGING ? lesser(up, down) : 1 / greater(bounds.top, SPAN_LEAST);
    float reach = greater(greater(-bounds.left, bounds.right), SPAN_LEAST);
    float room = form_is_woodless(plant->form) ? extent.right : plant->form->crown.width / 2;
    float across = lesser(room / reach, tall);
    return (vec3){across, tall, across};
}

static void centre(struct plant *plant)
{
    struct bounds bounds = measure(plant);
    float middle = (bounds.left + bounds.right) / 2;
    for (int i = 0; i < plant->organ_count; i++) {
        plant->organs[i].at.x -= middle;
        plant->organs[i].bend.x -= middle;
        plant->organs[i].tip.x -= middle;
    }
}

static void fit(struct plant *plant)
{
    if (plant->form->soft.stance == STANCE_CREEPING)
        centre(plant);
    vec3 factors = fitting_factors(plant, measure(plant));
    for (int i = 1; i < plant->node_count; i++)
        plant->nodes[i].at = vec_stretch(plant->nodes[i].at, factors);
    skeleton_measure(plant);
    for (int i = 0; i < plant->organ_count; i++) {
        struct organ *organ = &plant->organs[i];
        organ->at = vec_stretch(organ->at, factors);
        organ->bend = vec_stretch(organ->bend, factors);
        organ->tip = vec_stretch(organ->tip, factors);
        organ->radius *= factors.x;
        organ->rise *= factors.y;
        organ->slope *= factors.y / factors.x;
        organ->fall *= factors.y;
    }
}

/* Small leaves hug their wood, but large organs stand well above it. */
static float stature_of(const struct plant *plant)
{
    const struct organ *first = &plant->organs[0];
    if (plant->organ_count == 0 || !(organ_is_leaf(first) || organ_is_solid(first)))
        return 1;
    float top = 0;
    for (int i = 0; i < plant->node_count; i++)
        top = greater(top, plant->nodes[i].at.y);
    return top * STATURE_SHARE;
}

bool plant_grow(struct plant *plant)
{
    struct envelope envelope = envelope_of(plant);
    int method = sketch_suits(plant) ? METHOD_CROWN_FIRST : plant->form->growth.method;
    if (!plant_sow(plant) || !METHODS[method](plant, &envelope))
        return false;
    fit(plant);
    if (miniature_suits(plant)) {
        miniature_regrow(plant, &envelope);
        fit(plant);
    }
    plant->stature = stature_of(plant);
    return form_is_woodless(plant->form) || girth_thicken_limbs(plant);
}
