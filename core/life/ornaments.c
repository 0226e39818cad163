#include "core/life/ornaments.h"

#include "core/grow/stem.h"

#define REFERENCE_SIZE 64.0f

/* Ornaments stand at least this many of their own widths apart. */
#define SPACING 1.15f

/* Leaves reach this share of their clump's radius. */
#define COVER 1.2f

#define BARREL_RADIUS 0.3f

#define SPIRE_FOOT 0.88f /* a conifer bears nothing above it */

/* The shares of a plume's length between which it bears cones. */
#define PLUME_CONES_FROM 0.45f
#define PLUME_CONES_TO   0.85f

/* Under this mean fullness, foliage is too thin to carry ornaments. */
#define LEAFY 0.45f

/* The cap on those that growing tips bear, each and in all. */
#define ON_SHOOT_MAX  12
#define ON_SHOOTS_MAX 64

struct placer {
    struct plant *plant;
    int first; /* ornament */
    int wanted;
    float gap;
};

static void add_ornament(struct plant *plant, struct organ ornament)
{
    const struct look *look = &plant->look;
    ornament.kind = look->ornament.radius > 0 ? ORGAN_HEAD : ORGAN_ORNAMENT;
    float lot = random_lot(plant->seed, FOR_ORNAMENT, part_id(ornament.id, 1));
    float least = look->ornament.lobes > 0 ? 0.65f : 0.85f;
    ornament.radius = look->ornament.radius * mix(1.1f, least, lot);
    ornament.rise = ornament.radius * look->ornament.squash;
    if (ornament.kind == ORGAN_HEAD) {
        float room = greater(plant->form->crown.width / 2 - ornament.radius, 0);
        ornament.at.x = clamp(ornament.at.x, -room, room);
        ornament.at.y = lesser(ornament.at.y, 1 - ornament.rise - plant_pixels(plant, 1));
    }
    ornament.fall = lot < look->ornament.bud ? 2.5f * ornament.radius : 0;
    plant_bear(plant, ornament);
}

static void try_place(struct placer *placer, struct organ ornament)
{
    struct plant *plant = placer->plant;
    if (ornament.at.y < plant->look.ornament.above)
        return;
    for (int i = placer->first; i < plant->organ_count; i++) {
        if (screen_distance(plant->organs[i].at, ornament.at) < placer->gap)
            return;
    }
    ornament.tip = ornament.at;
    if (plant->look.ornament.radius > 0) {
        /* A head stands out before the leaves, and casts its shadow on them. */
        ornament.group = plant_new_group(plant);
        ornament.at.z = 2;
    }
    add_ornament(plant, ornament);
}

static bool is_done(const struct placer *placer, int tries)
{
    return placer->plant->organ_count - placer->first >= placer->wanted ||
           tries > 8 * placer->wanted;
}

/* A pad flowers in an arc round its end, and a barrel in a ring whose near side we look down on. */
static vec3 point_on_end(const struct organ *pad, float round)
{
    vec3 way = vec_unit(vec_flat(vec_sub(pad->tip, pad->bend)));
    if (pad->radius > BARREL_RADIUS) {
        vec3 side = vec_step(pad->tip, vec_across(way), pad->radius * 0.5f * cosine(round));
        return vec_step(side, way, -pad->radius * (0.22f + 0.16f * sine(round)));
    }
    float across = 2 * round - 1;
    vec3 point = vec_step(pad->tip, vec_across(way), across * pad->radius * 0.62f);
    return vec_step(point, way, -pad->radius * (0.05f + 0.2f * square(across)));
}

/* Where clumps overlap, an ornament goes on the nearest, or only scraps of it would show. */
static int group_showing(const struct placer *placer, const struct organ *bearer, vec3 at)
{
    const struct organ *organs = placer->plant->organs;
    for (int i = 0; bearer->kind == ORGAN_CLUMP && i < placer->first; i++) {
        const struct organ *other = &organs[i];
        if (other->kind == ORGAN_CLUMP && !other->behind &&
            organ_nearness(other) > organ_nearness(bearer) && clump_holds(other, at, COVER))
            bearer = other;
    }
    return bearer->group;
}

/* A cone would look pasted on a plume's face, so it goes near the tip of one seen from the side. */
static bool move_to_plume_edge(const struct organ *plume, float lot, vec3 *at)
{
    *at = vec_curve(plume->at, plume->bend, plume->tip, mix(PLUME_CONES_FROM, PLUME_CONES_TO, lot));
    return fabsf(plume->tip.x - plume->at.x) > plume->tip.z - plume->at.z;
}

static void place_among_leaves(struct placer *placer)
{
    struct plant *plant = placer->plant;
    struct random random = plant_random(plant, FOR_ORNAMENT, 0);
    for (int tries = 0; !is_done(placer, tries); tries++) {
        const struct organ *bearer = &plant->organs[random_below(&random, placer->first)];
        float out = random_between(&random, 0.3f, 0.9f);
        float round = random_unit(&random);
        vec3 at =
            organ_is_solid(bearer) ? point_on_end(bearer, round) : organ_point(bearer, out, round);
        if (bearer->plumed && !move_to_plume_edge(bearer, round, &at))
            continue;
        bool on_spire = bearer->kind == ORGAN_BOUGH && at.y > SPIRE_FOOT;
        if (!on_spire && !bearer->behind && bearer->kind != ORGAN_SKIRT)
            try_place(placer, (struct organ){.id = (uint32_t)tries,
                                             .group = group_showing(placer, bearer, at),
                                             .at = at});
    }
}

static void place_on_tips(struct placer *placer)
{
    struct plant *plant = placer->plant;
    struct random random = plant_random(plant, FOR_ORNAMENT, 0);
    int group = plant_new_group(plant);
    for (int tries = 0; !is_done(placer, tries / 4); tries++) {
        const struct node *node = &plant->nodes[random_below(&random, plant->node_count)];
        if (node->children == 0 && node->wood != WOOD_ROOT && !node->dead)
            try_place(placer, (struct organ){.id = node->id, .group = group, .at = node->at});
    }
}

/* They stand to either side of the stem by turns, the lowest first. Many on a mast make a cone. */
static void place_on_shoot(struct plant *plant, const struct node *tip, int group)
{
    const struct look *look = &plant->look;
    struct random random = plant_random(plant, FOR_ORNAMENT, tip->id);
    float coarseness = lesser(sqrtf((float)plant->size / REFERENCE_SIZE), 1);
    int count = lesser_int(ceil_int(look->ornament.count * coarseness), ON_SHOOT_MAX);
    if (!random_chance(&random, look->ornament.count))
        return;
    bool is_cone = plant->form->growth.pachycaul.mast > 0 && count > 3;
    float turn = tip->at.x < 0 ? 0.5f : 0; /* the first hangs under the lean */
    for (int i = count - 1; i >= 0; i--) {
        float depth = look->ornament.run * (float)i / (float)count;
        struct organ ornament = {.id = part_id(tip->id, i), .group = group};
        ornament.tip = stem_point_under(plant, tip, depth);
        float spread = look->ornament.spread * cosine(turn);
        if (is_cone)
            spread = look->ornament.spread * (float)(i % 3 - 1) * sqrtf((float)i / (float)count);
        ornament.at = vec_add(ornament.tip, (vec3){spread, -look->ornament.drop, 1});
        add_ornament(plant, ornament);
        turn += count > 2 ? GOLDEN_ANGLE : 0.5f;
    }
}

static void place_on_shoots(struct plant *plant)
{
    int group = plant_new_group(plant);
    int limit = plant->organ_count + ON_SHOOTS_MAX;
    for (int i = 0; i < plant->node_count && plant->organ_count < limit; i++) {
        if (plant->nodes[i].fertile && plant->nodes[i].at.y >= plant->look.ornament.above)
            place_on_shoot(plant, &plant->nodes[i], group++);
    }
}

void ornaments_add(struct plant *plant)
{
    const struct texture *texture = pattern_texture(plant->look.ornament.pattern, plant->size);
    if (!texture)
        return;

    if (plant->look.ornament.place == ORNAMENT_ON_SHOOTS) {
        place_on_shoots(plant);
        return;
    }

    struct placer placer = {
        .plant = plant,
        .first = plant->organ_count,
        .wanted = round_int(plant->look.ornament.count * (float)plant->size / REFERENCE_SIZE),
        .gap = plant_pixels(plant, SPACING * (float)(texture->width + texture->height) / 2),
    };
    if (plant->look.ornament.radius > 0) {
        /* Heads grow with the sprite, so their number does not. */
        placer.wanted = round_int(plant->look.ornament.count);
        placer.gap = greater(1.7f * plant->look.ornament.radius, plant_pixels(plant, 3));
    }
    float leaves = 0;
    for (int i = 0; i < plant->organ_count; i++)
        leaves += plant->organs[i].leaves;

    if (leaves > LEAFY * (float)plant->organ_count)
        place_among_leaves(&placer);
    else
        place_on_tips(&placer);
}
