/*
 * Pachycaul growth: a few thick stems, each of which ends in a rosette. The architectural model
 * says whether there is one stem (Corner), a clump (Tomlinson) or forks (Schoute, Leeuwenberg).
 */
#include "core/grow/methods.h"
#include "core/grow/rosette.h"
#include "core/grow/rubble.h"
#include "core/grow/stem.h"

/* Under each of these sizes, a crown loses one round of forks. */
static const int COARSE_SIZES[] = {36, 20};

#define THREE_ARMS_CHANCE 0.3f
#define RUBBLE_REACH      2.6f /* in the trunk's radii */
#define MAST_ARM          0.13f

/* A sprite has room for one sucker for every so many pixels of its size. */
#define SIZE_PER_SUCKER 14
#define FRONT_SUCKERS   2 /* the shortest; the rest stand behind */
#define REAR_NEARNESS   (-0.5f)
#define SUCKER_LEAST    6.0f  /* pixels */
#define SUCKER_FOOT     0.22f /* where one leaves the ground, as a share of its reach */
#define RUNNER_FOOT     0.85f /* likewise, at the end of a runner */

struct grower {
    struct plant *plant;
    const struct pachycaul *rules;
    struct random random;
    vec3 fork;
    int rounds;
    float scale; /* of the leaves */
    float phase; /* steps by the golden angle from tip to tip */
};

/* The part of the crown's width, from -1 to 1, that one arm and its heirs may fill. */
struct sector {
    float middle;
    float half;
};

static int extend(struct plant *plant, int parent, vec3 bend, vec3 end)
{
    struct stem_style style = {WOOD_LIMB, LIMB_STEP, 0, plant->form->limbs.gnarl};
    return stem_follow(plant, parent, bend, end, &style);
}

/* A flower stalk. Its arms alternate and shorten toward the top. */
static void raise_mast(struct grower *grower, int node)
{
    struct plant *plant = grower->plant;
    float height = grower->rules->mast;
    vec3 start = plant->nodes[node].at;
    vec3 end = vec_add(start, (vec3){random_spread(&grower->random, 0.08f), height, 0});
    int top = extend(plant, node, vec_step(start, VEC_UP, height / 2), end);
    plant->nodes[top].fertile = true;

    int arms = lesser_int((int)grower->rules->mast_arms, plant->size / 6);
    float side = random_sign(&grower->random);
    for (int i = 0; i < arms; i++) {
        float share = (float)(i + 1) / (float)arms;
        vec3 from = stem_point_under(plant, &plant->nodes[top], height * mix(0.1f, 0.45f, share));
        vec3 elbow = vec_add(from, (vec3){side * MAST_ARM * mix(0.45f, 1.2f, share), 0, 0});
        int parent = plant_nearest_limb(plant, from);
        int tip = extend(plant, parent, elbow, vec_step(elbow, VEC_UP, MAST_ARM * 0.4f));
        plant->nodes[tip].fertile = true;
        side = -side;
    }
}

static void finish_tip(struct grower *grower, int node, float scale, float near)
{
    rosette_bear(grower->plant, node, scale * grower->scale, near);
    bool is_grown = scale == 1 && grower->plant->age != COPPICE_SAPLING;
    grower->plant->nodes[node].fertile = is_grown && grower->rules->mast == 0;
}

/* Tips lie on a dome, or as far under it as the crown is deep. Forks aim under most of them. */
static vec3 aim_of(struct grower *grower, struct sector sector, bool is_last)
{
    const struct form *form = grower->plant->form;
    float leaves = form->growth.rosette.length;
    float dome = sqrtf(greater(1 - square(sector.middle), 0));
    if (is_last) {
        grower->phase = fraction(grower->phase + GOLDEN_ANGLE);
        dome *= 1 - grower->rules->depth * progress(grower->phase, 0.3f, 1);
    } else {
        dome *= 1 - grower->rules->depth * 0.7f;
    }
    return (vec3){
        grower->fork.x + sector.middle * greater(form->crown.width / 2 - leaves, 0.05f),
        mix(form->crown.base, greater(1 - leaves, form->crown.base), dome),
        is_last ? grower->phase * 0.5f : 0,
    };
}

static void fork_stem(struct grower *grower, int node, struct sector sector, int round)
{
    struct plant *plant = grower->plant;
    struct random *random = &grower->random;
    bool may_triple = grower->rules->model == ARCHITECTURE_LEEUWENBERG && round < 2;
    int arms = may_triple && random_chance(random, THREE_ARMS_CHANCE) ? 3 : 2;
    float stray = plant->form->crown.irregularity;

    for (int i = 0; i < arms; i++) {
        struct sector part = {.half = sector.half / (float)arms};
        part.middle = sector.middle + part.half * (float)(2 * i + 1 - arms);
        bool stops = random_chance(random, 0.45f * stray) && round > 0;
        bool is_last = stops || part.half * (float)(1 << grower->rounds) < 1.4f;

        float share = is_last ? 1 : power((float)(round + 1) / (float)grower->rounds, 0.8f);
        share *= 1 - 0.3f * stray * random_unit(random);
        vec3 start = plant->nodes[node].at;
        vec3 aim = aim_of(grower, part, is_last);
        vec3 end = vec_mix(grower->fork, aim, share);
        end.x = mix(grower->fork.x, aim.x, power(share, 1 - 0.6f * plant->form->limbs.rise));
        end.x += random_spread(random, 0.35f * stray * part.half);
        end.y = greater(end.y, start.y + LIMB_STEP);

        float rise = plant->form->limbs.rise / 2;
        vec3 bend = {mix(start.x, end.x, 0.5f + rise), mix(start.y, end.y, 0.5f - rise), start.z};
        int tip = extend(plant, node, bend, (vec3){end.x, end.y, 0});
        plant->nodes[tip].at.z = end.z * 0.05f;
        if (is_last || round + 1 >= grower->rounds)
            finish_tip(grower, tip, 1, 0);
        else
            fork_stem(grower, tip, part, round + 1);
    }
}

/* Returns its tip. Suckers too short to lean out so far stand upright, on buried runners. */
static int raise_sucker(struct plant *plant, vec3 end)
{
    const struct pachycaul *rules = &plant->form->growth.pachycaul;
    bool has_runner = rules->sucker_height * plant->form->trunk.fork < rules->sucker_reach;
    vec3 ground = {end.x * (has_runner ? RUNNER_FOOT : SUCKER_FOOT), 0, end.z};
    int foot = plant_extend(plant, 0, ground, WOOD_LIMB);
    plant->nodes[foot].buried = has_runner && foot > 0;
    return extend(plant, foot, (vec3){mix(ground.x, end.x, 0.3f), end.y * 0.55f, end.z}, end);
}

/* Suckers leave the foot to either side by turns, each shorter than the last. */
static void add_suckers(struct grower *grower, float side)
{
    struct plant *plant = grower->plant;
    const struct pachycaul *rules = grower->rules;
    int count = floor_int(rules->suckers + random_unit(&grower->random));
    count = lesser_int(count, plant->size / SIZE_PER_SUCKER);
    for (int i = 0; i < count; i++) {
        float rank = ((float)i + random_between(&grower->random, 0.45f, 0.8f)) /
                     (float)greater_int(count, 2);
        float share = rules->sucker_height * (1 - 0.72f * rank);
        if (share * (float)plant->size < SUCKER_LEAST)
            break;
        float out = side * rules->sucker_reach * mix(0.6f, 1, sine(rank / 2));
        vec3 end = {out, plant->form->trunk.fork * share, 0.02f * (float)(i + 1)};
        int tip = raise_sucker(plant, end);
        finish_tip(grower, tip, mix(0.35f, 0.97f, share),
                   i < count - FRONT_SUCKERS ? REAR_NEARNESS : 0);
        side = -side;
    }
}

bool grow_pachycaul(struct plant *plant, const struct envelope *envelope)
{
    const struct form *form = plant->form;
    struct grower grower = {
        .plant = plant,
        .rules = &form->growth.pachycaul,
        .random = plant_random(plant, FOR_TRUNK, 0),
        .rounds = (int)form->growth.pachycaul.forks,
    };
    grower.phase = random_lot(plant->seed, FOR_TOP, 0);
    grower.scale = 1 + random_spread(&grower.random, 0.25f * form->crown.irregularity);
    for (size_t i = 0; i < COUNT_OF(COARSE_SIZES); i++) {
        if (plant->size < COARSE_SIZES[i] && grower.rounds > 1) {
            grower.rounds--;
            grower.scale *= 1.2f;
        }
    }

    /* A leaning stem sets out at a slant, and curves back toward the light. */
    float stray = grower.rounds > 0 ? 0.5f * form->crown.irregularity : 0.1f;
    float height = form->trunk.fork * (1 + random_spread(&grower.random, stray));
    float lean = sign_of(envelope->lean) * sqrtf(fabsf(envelope->lean) * form->trunk.lean);
    grower.fork = (vec3){lean, height, 0};
    int top = extend(plant, 0, (vec3){lean * 0.95f, height * 0.42f, 0}, grower.fork);

    int model = grower.rules->model;
    if (grower.rounds > 0 && (model == ARCHITECTURE_SCHOUTE || model == ARCHITECTURE_LEEUWENBERG))
        fork_stem(&grower, top, (struct sector){0, 1}, 0);
    else
        finish_tip(&grower, top, 1, 0);
    if (grower.rules->mast > 0)
        raise_mast(&grower, top);
    if (model == ARCHITECTURE_TOMLINSON)
        add_suckers(&grower, -sign_of(lean));
    rubble_heap(plant, RUBBLE_REACH * form->trunk.girth);
    return true;
}
