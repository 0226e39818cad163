#include "core/grow/girth.h"

#define STOUT_UNDER_SIZE 64.0f
#define STOUTNESS        0.2f

/* The length of twigs that a limb is taken to carry beyond its tip. */
#define TIP_LOAD 0.05f

/* A twig's radius when it carries a length of 1. */
#define TWIG_GIRTH 0.011f

#define FLARE_HEIGHT  2.6f /* in trunk radii */
#define ROOT_SEGMENTS 5
/* In pixels. */
#define FLARED_RADIUS_MIN 1.4f
#define ROOTED_RADIUS_MIN 2.1f

float girth_of_trunk(const struct form *form, int size)
{
    float smallness = greater(STOUT_UNDER_SIZE / (float)size, 1);
    float least_pixels = size < 12 ? 0.5f : 1.0f;
    return greater(form->trunk.girth * power(smallness, STOUTNESS), least_pixels / (float)size);
}

float girth_root_reach(const struct form *form, int size)
{
    return girth_of_trunk(form, size) * greater(form->trunk.roots, 1 + form->trunk.flare);
}

/* For each node from `first` on, the length of its segment and of all beyond it. */
static float *measure_loads(const struct plant *plant, int first, float tip_load)
{
    float *loads = arena_take_zeroed(plant->arena, (size_t)plant->node_count, sizeof *loads);
    for (int i = plant->node_count - 1; loads && i >= greater_int(first, 1); i--) {
        const struct node *node = &plant->nodes[i];
        loads[i] += node->children == 0 ? tip_load : 0;
        loads[node->parent] += loads[i] + node->path - plant->nodes[node->parent].path;
    }
    return loads;
}

/* A root leaves the trunk above the ground and curves out along it. */
static void add_root(struct plant *plant, float girth, float azimuth, float reach)
{
    int parent = 0;
    while (parent + 1 < plant->node_count && plant->nodes[parent + 1].path < girth * 2.2f &&
           plant->nodes[parent + 1].parent == parent)
        parent++;

    vec3 out = {sine(azimuth), -VIEW_TILT * cosine(azimuth), cosine(azimuth)};
    vec3 start = vec_step(plant->nodes[parent].at, out, girth * 0.35f);
    vec3 bend = vec_step((vec3){0, girth * 0.35f, 0}, out, girth * 0.9f);
    vec3 end = vec_scale(out, reach);
    for (int i = 0; i <= ROOT_SEGMENTS; i++) {
        float share = (float)i / ROOT_SEGMENTS;
        int node = plant_extend(plant, parent, vec_curve(start, bend, end, share), WOOD_ROOT);
        if (node != parent)
            plant->nodes[node].radius =
                greater(girth * mix(0.62f, 0.2f, share), plant_pixels(plant, 1));
        parent = node;
    }
}

static void add_roots(struct plant *plant, float girth)
{
    static const float AZIMUTHS[] = {-0.235f, 0.235f, -0.1f, 0.06f};
    if (girth < plant_pixels(plant, ROOTED_RADIUS_MIN) || plant->form->trunk.roots <= 1)
        return;

    for (size_t i = 0; i < COUNT_OF(AZIMUTHS); i++) {
        struct random random = plant_random(plant, FOR_ROOT, (uint32_t)i);
        float azimuth = AZIMUTHS[i] + random_spread(&random, 0.03f);
        float reach = girth * plant->form->trunk.roots * random_between(&random, 0.75f, 1);
        add_root(plant, girth, azimuth, reach);
    }
}

bool girth_thicken_limbs(struct plant *plant)
{
    const struct form *form = plant->form;
    const float *loads = measure_loads(plant, 0, TIP_LOAD);
    if (!loads)
        return false;

    float girth = girth_of_trunk(form, plant->size);
    float swelling = girth < plant_pixels(plant, FLARED_RADIUS_MIN) ? 0 : form->trunk.flare;
    for (int i = 0; i < plant->node_count; i++) {
        struct node *node = &plant->nodes[i];
        float flare = swelling * square(progress(node->path, girth * FLARE_HEIGHT, 0));
        node->radius = girth * (power(loads[i] / loads[0], form->trunk.taper) + flare);
    }
    add_roots(plant, girth);
    return true;
}

bool girth_thicken_twigs(struct plant *plant, int first)
{
    const float *loads = measure_loads(plant, first, 0);
    for (int i = first; loads && i < plant->node_count; i++) {
        struct node *node = &plant->nodes[i];
        node->radius = lesser(TWIG_GIRTH * sqrtf(loads[i]), plant->nodes[node->parent].radius);
    }
    return loads != NULL;
}
