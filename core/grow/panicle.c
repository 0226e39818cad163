#include "core/grow/panicle.h"

#include "core/grow/strap.h"

#define RAYS_MAX 24

/* On a smaller sprite, bristles would swamp an ear of kernels. */
#define BEARDED_FROM_SIZE 56

/* Rays that lie side by side are lighter by turns, or they would merge. */
#define STRAND_TONE 1.4f

/* An awn or a hair is dark enough to need no outline. */
#define AWN_TONE (-1.45f)

/* But one that ends a ray is paler than that, and turns down by these degrees. */
#define PALE_AWN_TONE 1.0f
#define AWN_DROOP     40.0f

/* In pixels. */
#define GRAIN_PITCH      2.6f
#define EAR_RADIUS_LEAST 1.4f

struct head {
    const struct herb *herb;
    const struct panicle *rules;
    struct organ axis;
    struct random random;
    float angle;
    float nod;
};

/* The hairs must not outweigh them. */
static bool has_specks_on_hairs(const struct panicle *rules)
{
    return rules->grains > 0 && rules->ray_girth == 0 && rules->girth == 0;
}

/* Grains or down, along the outer part of a ray or of the axis. */
static void bear_grains(struct head *head, const struct organ *bearer, float count, bool is_down)
{
    struct plant *plant = head->herb->plant;
    float room = screen_distance(bearer->at, bearer->tip) / plant_pixels(plant, GRAIN_PITCH);
    int grains = floor_int(lesser(count, room + 0.5f) + random_unit(&head->random));
    for (int i = 0; i < grains; i++) {
        struct organ grain = head->axis;
        float share = 1 - 0.8f * (float)i / (float)grains;
        grain.kind = ORGAN_STAMP;
        grain.at = vec_curve(bearer->at, bearer->bend, bearer->tip, share);
        grain.at.x += random_spread(&head->random, 1.3f * bearer->radius);
        grain.bend = grain.tip = grain.at;
        grain.radius = herb_length(head->herb, head->rules->grain) / 2;
        grain.facing = (vec3){sign_of(bearer->tip.x - bearer->at.x), 0, 0};
        grain.tone = 0.6f + random_spread(&head->random, 0.6f);
        grain.ink = is_down ? INK_SEED : INK_FLOWER;
        grain.stages = is_down ? 1 << STAGE_SEED : grain.stages;
        plant_bear(plant, grain);
    }
}

/* It runs on from the ray's tip, at `angle`, and sinks to the side to which the head nods. */
static void bear_awn(struct head *head, const struct organ *ray, float angle)
{
    struct organ awn = *ray;
    awn.at = ray->tip;
    awn.radius = 0;
    awn.tone = PALE_AWN_TONE + random_spread(&head->random, 0.6f);
    float length = head->rules->awn * random_between(&head->random, 0.7f, 1.1f);
    strap_aim(&awn, length, angle, sign_of(head->nod) * AWN_DROOP);
    plant_bear(head->herb->plant, awn);
}

static void bear_ray(struct head *head, int index, int count)
{
    const struct panicle *rules = head->rules;
    float place = count > 1 ? (float)index / (float)(count - 1) : 1;
    float up = mix(rules->first, 1, place);
    float side = index % 2 ? -1.0f : 1.0f;
    if (random_chance(&head->random, rules->sided))
        side = 1;
    side *= sign_of(head->nod);

    /* The higher rays are shorter, and stand closer to the axis. */
    float fading = 1 - rules->taper * place;
    float length = herb_length(head->herb, rules->reach) * fading;
    float angle = rules->angle * (1 - rules->closing * square(place));
    length *= random_between(&head->random, 0.8f, 1.1f);
    angle *= random_between(&head->random, 0.85f, 1.15f);

    struct organ ray = head->axis;
    ray.at = vec_curve(head->axis.at, head->axis.bend, head->axis.tip, up);
    ray.radius = herb_length(head->herb, rules->ray_girth) / 2;
    ray.shape = STRAP_SPIKE;
    ray.tone = head->axis.tone + 0.2f * place - 0.4f * side + random_spread(&head->random, 0.4f);
    ray.tone += rules->sided * (index % 2 ? STRAND_TONE : 0);
    ray.tone = rules->ear == STRAP_EAR || has_specks_on_hairs(rules) ? AWN_TONE : ray.tone;
    float heading = head->angle + head->nod * up + side * angle;
    strap_aim(&ray, length, heading, side * rules->droop);
    if (rules->awn > 0)
        bear_awn(head, &ray, heading + side * rules->droop);
    plant_bear(head->herb->plant, ray);
    bear_grains(head, &ray, rules->grains, false);
    bear_grains(head, &ray, rules->down, true);
}

/* A thinner spike stands on the ear, or a gap above it. */
static void bear_spike(struct head *head, float length)
{
    struct organ spike = head->axis;
    spike.at = head->axis.tip;
    spike.radius = 0;
    spike.shape = STRAP_STEM;
    spike.ink = INK_LEAF;
    strap_aim(&spike, length * head->rules->gap, head->angle + head->nod, 0);
    plant_bear(head->herb->plant, spike);

    spike.at = spike.tip;
    spike.radius = head->axis.radius * 0.42f;
    spike.shape = STRAP_BLADE;
    spike.ink = INK_SEED;
    spike.tone = -0.6f;
    strap_aim(&spike, length * head->rules->spike, head->angle + head->nod, 0);
    plant_bear(head->herb->plant, spike);
}

/* A drawn head stands on a lower corner. False when the head is too long to be one. */
static bool bear_icon(const struct head *head, float length)
{
    struct plant *plant = head->herb->plant;
    float pixels = length * (float)plant->size;
    const struct texture *drawing =
        pattern_texture(plant->look.ornament.pattern, round_int(pixels));
    if (!drawing || pixels >= head->rules->icon)
        return false;

    float side = sign_of(head->nod);
    vec3 middle = {side * (float)(drawing->width - 1) / 2, (float)drawing->height / 2 - 1, 0};
    struct organ icon = head->axis;
    icon.kind = ORGAN_STAMP;
    icon.at = icon.bend = icon.tip = vec_step(icon.at, middle, plant_pixels(plant, 1));
    icon.radius = length / 2;
    icon.facing = (vec3){side, 0, 0};
    plant_bear(plant, icon);
    return true;
}

void panicle_bear(const struct herb *herb, const struct organ *stalk, float angle, float nod)
{
    const struct panicle *rules = &herb->soft->panicle;
    struct head head = {herb,  rules, *stalk, plant_random(herb->plant, FOR_ORNAMENT, stalk->id),
                        angle, nod};
    float length = herb_length(herb, rules->length);
    head.axis.at = stalk->tip;
    head.axis.radius = herb_length(herb, rules->girth) / 2;
    if (rules->ear == STRAP_EAR && rules->girth > 0)
        head.axis.radius = greater(head.axis.radius, plant_pixels(herb->plant, EAR_RADIUS_LEAST));
    head.axis.shape = rules->girth > 0 ? (uint8_t)rules->ear : STRAP_STEM;
    head.axis.ink = INK_FLOWER;
    head.axis.airy = rules->airy >= 0.5f;
    head.axis.stages = STAGES_ALL;
    head.axis.ripeness = 1 - 0.99f * stalk->rank;
    head.axis.tone = has_specks_on_hairs(rules) ? AWN_TONE : stalk->tone * 0.7f + 0.25f;
    if (bear_icon(&head, length))
        return;
    strap_aim(&head.axis, length * greater(1 - rules->spike - rules->gap, 0.1f), angle, nod);

    if (rules->spike > 0)
        bear_spike(&head, length);
    int count = rules->rays > 3 ? herb_count(herb, rules->rays, 3) : round_int(rules->rays);
    bool is_beardless = rules->ear == STRAP_EAR && herb->plant->size < BEARDED_FROM_SIZE;
    count = is_beardless ? 0 : lesser_int(count, RAYS_MAX);
    for (int i = 0; i < count; i++)
        bear_ray(&head, i, count);
    plant_bear(herb->plant, head.axis);
    if (count == 0)
        bear_grains(&head, &head.axis, rules->down, true);
}
