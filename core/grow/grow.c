#include "core/grow/grow.h"

#include "core/grow/girth.h"
#include "core/grow/methods.h"
#include "core/grow/miniature.h"
#include "core/grow/skeleton.h"

static growth_method *const METHODS[] = {
    [METHOD_CROWN_FIRST] = grow_crown_first, [METHOD_WHORLS] = grow_whorls,
    [METHOD_WEBER_PENN] = grow_weber_penn,   [METHOD_COLONIZATION] = grow_colonization,
    [METHOD_L_SYSTEM] = grow_l_system,       [METHOD_PARTICLE_FLOW] = grow_particle_flow,
    [METHOD_TRANSPORT] = grow_transport,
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

static vec3 stretch(vec3 point, vec3 factors)
{
    return (vec3){point.x * factors.x, point.y * factors.y, point.z * factors.z};
}

static void fit(struct plant *plant)
{
    struct bounds bounds = measure(plant);
    float reach = greater(-bounds.left, bounds.right);
    float across = lesser(plant->form->crown.width / 2 / reach, 1 / bounds.top);
    vec3 factors = {across, 1 / bounds.top, across};

    for (int i = 1; i < plant->node_count; i++)
        plant->nodes[i].at = stretch(plant->nodes[i].at, factors);
    skeleton_measure(plant);
    for (int i = 0; i < plant->organ_count; i++) {
        struct organ *organ = &plant->organs[i];
        organ->at = stretch(organ->at, factors);
        organ->bend = stretch(organ->bend, factors);
        organ->tip = stretch(organ->tip, factors);
        organ->radius *= factors.x;
        organ->rise *= factors.y;
        organ->slope *= factors.y / factors.x;
        organ->fall *= factors.y;
    }
}

bool plant_grow(struct plant *plant)
{
    struct envelope envelope = envelope_of(plant);
    if (!plant_sow(plant) || !METHODS[plant->form->growth.method](plant, &envelope))
        return false;
    fit(plant);
    if (miniature_suits(plant)) {
        miniature_regrow(plant, &envelope);
        fit(plant);
    }
    return girth_thicken_limbs(plant);
}
