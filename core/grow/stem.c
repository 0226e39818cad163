#include "core/grow/stem.h"

#define STEPS_MAX 64

/* The depth of a zigzag, in segment lengths, at full gnarl. */
#define KINK_DEPTH 1.1f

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

    /* A stem that carries on from a tip keeps more of its parent's heading than a side shoot. */
    float loyalty = from->children == 0 ? 0.9f : 0.15f;
    vec3 way = vec_unit(vec_step(vec_unit(span), plant_heading(plant, parent), loyalty));
    vec3 bend = vec_step(from->at, way, length / 2);
    bend.y -= style->rise * fabsf(span.x) * 0.6f;
    bend.x += style->rise * span.x * 0.25f;
    return stem_follow(plant, parent, bend, end, style);
}
