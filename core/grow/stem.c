#include "core/grow/stem.h"

#define STEPS_MAX 64

/* The depth of a zigzag, in segment lengths, at full gnarl. */
#define KINK_DEPTH 1.1f

/* On a small sprite, a zigzag would be only a jagged line. */
#define SMOOTH_SIZE  20.0f
#define GNARLED_SIZE 48.0f

/* The extra cost of leaving from a fork, so that limbs do not all spring from one point. */
#define CROWDING_COST 0.022f

/* How far a limb runs on past its clump's heart, in the clump's radii. */
#define OVERSHOOT 0.55f

/* How much of its parent's heading a stem sets out with. Twigs fork more sharply than limbs. */
#define TIP_LOYALTY  0.9f
#define TWIG_LOYALTY 0.5f
#define LIMB_LOYALTY 0.15f

#define LEADER_HEIGHT_MAX 0.9f

int stem_raise_trunk(struct plant *plant, const struct envelope *envelope, float height)
{
    struct random random = plant_random(plant, FOR_TRUNK, 0);
    float bend = plant->form->trunk.bend * random_between(&random, 0.5f, 1);
    bend *= random_sign(&random);
    float waves = random_between(&random, 1.3f, 2.1f);

    int top = 0;
    int steps = greater_int(round_int(height / LIMB_STEP), 1);
    for (int step = 1; step <= steps; step++) {
        float y = height * (float)step / (float)steps;
        float x = envelope->lean * y + bend * sine(y * waves) * progress(y, 0, 0.12f);
        top = plant_extend(plant, top, (vec3){x, y, 0}, WOOD_LIMB);
    }
    return top;
}

int stem_raise_leader(struct plant *plant, const struct envelope *envelope)
{
    const struct form *form = plant->form;
    float height = mix(form->trunk.fork, LEADER_HEIGHT_MAX, form->trunk.leader);
    return stem_raise_trunk(plant, envelope, height);
}

int stem_follow(struct plant *plant, int parent, vec3 bend, vec3 end,
                const struct stem_style *style)
{
    const struct node *from = &plant->nodes[parent];
    struct random random = plant_random(plant, FOR_LIMB, part_id(from->id, from->children));
    vec3 start = from->at;
    float length = screen_distance(start, end);
    int steps = clamp_int(round_int(length / style->step), 1, STEPS_MAX);
    vec3 across = vec_across(vec_unit(vec_flat(vec_sub(end, start))));

    /* The stem swerves from side to side, reaching each new offset at a knot. */
    float side = random_sign(&random);
    float offset = 0;
    float aim = 0;
    int to_knot = 0;
    for (int step = 1; step < steps; step++) {
        if (to_knot == 0) {
            to_knot = 2 + random_below(&random, 2);
            side = -side;
            aim = side * style->gnarl * KINK_DEPTH * style->step * random_between(&random, 0.4f, 1);
        }
        offset += (aim - offset) / (float)to_knot--;
        vec3 point = vec_curve(start, bend, end, (float)step / (float)steps);
        parent = plant_extend(plant, parent, vec_step(point, across, offset), style->wood);
    }
    return plant_extend(plant, parent, end, style->wood);
}

int stem_grow(struct plant *plant, int parent, vec3 end, const struct stem_style *style)
{
    const struct node *from = &plant->nodes[parent];
    vec3 span = vec_sub(end, from->at);
    float length = screen_distance(from->at, end);

    float loyalty = style->wood == WOOD_TWIG ? TWIG_LOYALTY : LIMB_LOYALTY;
    if (from->children == 0)
        loyalty = TIP_LOYALTY;
    vec3 way = vec_unit(vec_step(vec_unit(span), plant_heading(plant, parent), loyalty));
    vec3 bend = vec_step(from->at, way, length / 2);
    bend.y -= style->rise * fabsf(span.x) * 0.6f;
    bend.x += style->rise * span.x * 0.25f;
    return stem_follow(plant, parent, bend, end, style);
}

static int best_parent(const struct plant *plant, vec3 target)
{
    float thrift = cosine(plant->form->limbs.angle * DEGREE);
    float lowest = plant->form->trunk.fork - LIMB_STEP / 2;
    int best = plant->node_count - 1;
    float least = INFINITY;
    for (int i = 0; i < plant->node_count; i++) {
        const struct node *node = &plant->nodes[i];
        float cost = stem_cost(node, target, thrift);
        if (node->children > 1)
            cost += CROWDING_COST * (float)(node->children - 1);
        if (node->path >= lowest && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

void stem_serve(struct plant *plant, const struct organ *clump)
{
    const struct form *form = plant->form;
    int parent = best_parent(plant, clump->at);
    vec3 way = vec_unit(vec_flat(vec_sub(clump->at, plant->nodes[parent].at)));
    vec3 end = {
        clump->at.x + way.x * clump->radius * OVERSHOOT,
        clump->at.y + way.y * clump->rise * OVERSHOOT,
        clump->at.z * VIEW_TILT,
    };
    float gnarl = form->limbs.gnarl * progress((float)plant->size, SMOOTH_SIZE, GNARLED_SIZE);
    struct stem_style style = {WOOD_LIMB, LIMB_STEP, form->limbs.rise, gnarl};
    stem_grow(plant, parent, end, &style);
}

int stem_find_fork(const struct plant *plant, int top)
{
    int fork = 0;
    while (fork < top && plant->nodes[fork].at.y < plant->form->trunk.fork - LIMB_STEP / 2)
        fork++;
    return fork;
}

vec3 stem_point_under(const struct plant *plant, const struct node *node, float depth)
{
    float path = node->path - depth;
    for (; node->parent != NO_NODE; node = &plant->nodes[node->parent]) {
        const struct node *parent = &plant->nodes[node->parent];
        if (parent->path < path)
            return vec_mix(parent->at, node->at,
                           (path - parent->path) / greater(node->path - parent->path, 1e-6f));
    }
    return node->at;
}
