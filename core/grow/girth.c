#include "core/grow/girth.h"

#define STOUT_UNDER_SIZE 64.0f
#define STOUTNESS        0.2f

/* The length of twigs that a limb is taken to carry beyond its tip. */
#define TIP_LOAD 0.05f

/* In trunk radii: a twig that carries a length of 1, and the most that its load asks for. */
#define TWIG_GIRTH     0.48f
#define TWIG_GIRTH_MAX 0.27f

/* A trunk that is stouter than this has no stouter twigs. */
#define TWIGGY_GIRTH_MAX 0.08f

/* Wood that tapers less than the pipe model also keeps its thin limbs as stout as twigs. */
#define PIPE_TAPER 0.5f

/* A thin limb will carry twigs this many times its own length. */
#define TWIGS_PER_LIMB 2.0f

/* Dead wood narrows to a point where it carries less than this. */
#define DEAD_POINT 0.11f

#define FLARE_HEIGHT 3.0f /* in trunk radii */

/* In pixels. */
#define FLARED_RADIUS_MIN 1.4f
#define DEAD_PIXELS       1.0f
#define BOUGH_RADIUS      0.95f
#define BOUGH_LOAD        10.0f /* the length of twigs that a bough carries, at the least */

float girth_of_trunk(const struct form *form, int size)
{
    float smallness = greater(STOUT_UNDER_SIZE / (float)size, 1);
    float least_pixels = size < 12 ? 0.5f : 1.0f;
    return greater(form->trunk.girth * power(smallness, STOUTNESS), least_pixels / (float)size);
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

/*
 * Thin wood is stouter than the pipe model would have it, so that it tapers and is not wire. Even
 * on a small sprite, boughs two pixels wide come between the trunk and the lines.
 */
static float twig_radius(const struct plant *plant, float girth, float load)
{
    float radius =
        lesser(girth, TWIGGY_GIRTH_MAX) * lesser(TWIG_GIRTH * sqrtf(load), TWIG_GIRTH_MAX);
    if (load < plant_pixels(plant, BOUGH_LOAD))
        return radius;
    return greater(radius, lesser(plant_pixels(plant, BOUGH_RADIUS), girth));
}

static void add_knots(struct plant *plant)
{
    struct random random = plant_random(plant, FOR_BARK, 1);
    int count = floor_int(plant->form->trunk.knots + random_unit(&random));
    float top = greater(plant->form->trunk.fork, plant->form->crown.base);
    for (int knot = 0; knot < count; knot++) {
        float height =
            top * mix(0.55f, 1.3f, ((float)knot + random_unit(&random) / 2) / (float)count);
        int node = 0;
        while (node + 1 < plant->node_count && plant->nodes[node + 1].path < height)
            node++;
        plant->nodes[node].knotted = true;
    }
}

bool girth_thicken_limbs(struct plant *plant)
{
    const struct form *form = plant->form;
    const float *loads = measure_loads(plant, 0, TIP_LOAD);
    if (!loads)
        return false;

    float girth = girth_of_trunk(form, plant->size);
    float dead = clamp(plant_pixels(plant, DEAD_PIXELS), DEAD_RADIUS, 2 * DEAD_RADIUS);
    float swelling = girth < plant_pixels(plant, FLARED_RADIUS_MIN) ? 0 : form->trunk.flare;
    for (int i = 0; i < plant->node_count; i++) {
        struct node *node = &plant->nodes[i];
        float flare = swelling * square(progress(node->path, girth * FLARE_HEIGHT, 0));
        float belly = form->trunk.belly * sine(progress(node->path, 0, form->trunk.fork) / 2);
        float piped = girth * (power(loads[i] / loads[0], form->trunk.taper) + flare + belly);
        if (form->trunk.taper < PIPE_TAPER)
            piped = greater(piped, twig_radius(plant, girth, loads[i] * TWIGS_PER_LIMB));
        node->radius = greater(node->radius, piped);
        if (node->dead && node->children > 0)
            node->radius = greater(node->radius, dead * progress(loads[i], 0, DEAD_POINT));
    }
    add_knots(plant);
    return true;
}

bool girth_thicken_twigs(struct plant *plant, int first)
{
    const float *loads = measure_loads(plant, first, 0);
    float girth = girth_of_trunk(plant->form, plant->size);
    for (int i = first; loads && i < plant->node_count; i++) {
        struct node *node = &plant->nodes[i];
        node->radius =
            lesser(twig_radius(plant, girth, loads[i]), plant->nodes[node->parent].radius);
    }
    return loads != NULL;
}
