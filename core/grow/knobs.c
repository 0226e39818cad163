#include "core/grow/knobs.h"

#include "core/grow/stem.h"

#define PITCH_LEAST 4.0f /* pixels */

/* A side knob's way, to 1 along its stem. */
#define OUTWARD 1.5f
#define UPWARD  0.4f

static void add_knob(struct plant *plant, const struct rosette_rules *rules, vec3 root, vec3 way,
                     float bulk)
{
    struct organ knob = {
        .kind = ORGAN_PAD,
        .id = (uint32_t)plant->organ_count,
        .group = plant_new_group(plant),
        .radius = rules->length * rules->breadth * mix(0.4f, 1, bulk),
    };
    knob.at = vec_step(root, way, -knob.radius);
    knob.tip = vec_step(knob.at, way, rules->length * bulk);
    knob.bend = vec_mix(knob.at, knob.tip, 0.5f);
    plant_bear(plant, knob);
}

static float length_from_fork(const struct plant *plant, const struct node *tip)
{
    const struct node *fork = tip;
    while (fork->parent > 0 && fork->children < 2)
        fork = &plant->nodes[fork->parent];
    return tip->path - fork->path;
}

void knobs_bear(struct plant *plant, int node, const struct rosette_rules *rules,
                struct random *random)
{
    const struct node *tip = &plant->nodes[node];
    vec3 heading = plant_heading(plant, node);
    add_knob(plant, rules, tip->at, heading, 1);

    float pitch = greater(rules->length / 2, plant_pixels(plant, PITCH_LEAST));
    int count = lesser_int((int)rules->count, round_int(length_from_fork(plant, tip) / pitch));
    float side = random_sign(random);
    for (int i = 1; i < count; i++) {
        vec3 root = stem_point_under(plant, tip, pitch * ((float)i + random_spread(random, 0.3f)));
        vec3 way = vec_step(heading, vec_across(heading), side * OUTWARD);
        way = vec_unit(vec_step(way, VEC_UP, UPWARD));
        root = vec_step(root, way, rules->length * rules->breadth);
        add_knob(plant, rules, root, way, random_between(random, 0.55f, 0.85f));
        side = -side;
    }
}
