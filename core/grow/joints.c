/*
 * Jointed growth: solid bodies fan out from one foot. Each may raise elbowed arms, or bud further
 * joints from its end. A core of wood runs through them all.
 */
#include "core/grow/methods.h"
#include "core/grow/rubble.h"
#include "core/grow/stem.h"

#define JOINTS_MAX 96

/* Smaller sprites than this have fewer, larger joints. Under half of it, they have fewer still. */
#define FULL_DETAIL_SIZE 42

/* In pixels. */
#define SEGMENT_LEAST 4
#define RADIUS_LEAST  1.7f

#define CORE_SHARE   0.86f /* of a body's length */
#define TILT_MAX     0.29f /* turns from upright */
#define ARM_GIRTH    0.74f
#define FALLEN_GIRTH 0.8f
#define TURNED_MOST  0.3f
#define BUD_TRIES    5

/* Of this many stems, two stand behind the rest, in their shade. */
#define CROWD      5
#define REAR_SPLAY 0.7f

/* Tones by which a stem is lighter. The oldest joints, on a bole, have browned. */
#define REAR_TONE (-1.2f)
#define NEAR_TONE 0.3f
#define BOLE_TONE (-0.7f)

/* These leave room for buds behind the stems, and for fruit before them. */
#define MIDDLE_DEPTH 0.8f
#define RANK_DEPTH   0.3f

struct joint {
    float tilt;
    float length;
    float radius;
    float tone;
    int node; /* the end of its core */
    int round;
};

struct builder {
    struct plant *plant;
    const struct joints *rules;
    struct random random;
    struct joint joints[JOINTS_MAX]; /* by organ */
};

static void bear_body(struct builder *builder, struct organ body, float radius)
{
    body.kind = builder->rules->body == BODY_PRISM ? ORGAN_PRISM : ORGAN_PAD;
    body.id = (uint32_t)builder->plant->organ_count;
    body.group = builder->plant->organ_count;
    /* A flat body may be turned aside, and so look narrower. */
    float turned = square(random_lot(builder->plant->seed, FOR_TWIG, body.id));
    body.radius = radius * (1 - TURNED_MOST * turned * (1 - builder->plant->form->flesh.roundness));
    body.shaded = builder->rules->rounds > 0 ? 1 : 0;
    plant_bear(builder->plant, body);
}

static void add_body(struct builder *builder, struct organ body, struct joint joint)
{
    struct plant *plant = builder->plant;
    if (plant->organ_count == JOINTS_MAX)
        return;
    struct stem_style style = {WOOD_LIMB, LIMB_STEP * 2, 0, 0};

    vec3 end = vec_step(body.tip, vec_unit(vec_sub(body.bend, body.tip)),
                        lesser(joint.radius, joint.length * (1 - CORE_SHARE)));
    joint.node = plant_extend(plant, joint.node, vec_flat(body.at), WOOD_LIMB);
    vec3 past_bend = vec_flat(vec_mix(body.bend, end, 0.35f));
    joint.node = stem_follow(plant, joint.node, vec_flat(body.bend), past_bend, &style);
    joint.node = stem_follow(plant, joint.node, past_bend, vec_flat(end), &style);

    builder->joints[plant->organ_count] = joint;
    bear_body(builder, body, joint.radius);
}

static struct organ straight_body(vec3 at, const struct joint *joint)
{
    struct organ body = {
        .at = at, .tone = joint->tone, .tip = vec_step(at, vec_tilted(joint->tilt), joint->length)};
    body.bend = vec_mix(body.at, body.tip, 0.5f);
    return body;
}

/* The segment walker: it stacks segments of one height, and nudges each sideways. */
static void walk_stem(struct builder *builder, vec3 at, struct joint stem)
{
    const struct joints *rules = builder->rules;
    struct plant *plant = builder->plant;
    int count = round_int(rules->segments * stem.length / rules->length);
    count = clamp_int(count, 1, 1 + (int)(stem.length / plant_pixels(plant, SEGMENT_LEAST)));

    struct joint segment = stem;
    segment.length = stem.length / (float)count;
    struct random random = plant_random(plant, FOR_LIMB, (uint32_t)plant->organ_count + 1);
    for (int i = 0; i < count; i++) {
        segment.radius =
            stem.radius * mix(1, rules->narrowing, (float)i / greater((float)count - 1, 1.5f));
        struct organ body = straight_body(at, &segment);
        add_body(builder, body, segment);

        segment.node = builder->joints[plant->organ_count - 1].node;
        at = body.tip;
        at.x += random_spread(&random, rules->nudge * segment.radius);
    }
}

/* The first is the tallest. The rest stand to either side by turns, ever lower and nearer. */
static void add_stems(struct builder *builder, const struct envelope *envelope, float scale)
{
    struct plant *plant = builder->plant;
    const struct joints *rules = builder->rules;
    struct random *random = &builder->random;
    float stray = plant->form->crown.irregularity;
    int count = round_int(rules->stems * (1 + random_spread(random, stray)));
    count = clamp_int(count, 1, 1 + plant->size / 6);
    int foot = rules->bole > 0 ? stem_raise_trunk(plant, envelope, rules->bole) : 0;

    float side = random_sign(random);
    for (int i = 0; i < count; i++) {
        float rank = (float)i / greater((float)count - 1, 2);
        float out = i == 0 ? 0 : side * (i < CROWD ? mix(0.55f, 1.15f, rank) : 0.35f);
        float share = mix(1, rules->least, sqrtf(rank)) * random_between(random, 0.88f, 1);
        struct joint joint = {.node = foot, .length = rules->length * share * scale};
        joint.tilt = envelope->lean / (2 * PI);
        joint.tilt += out * rules->splay * DEGREE * random_between(random, 0.75f, 1.1f);
        joint.radius = rules->length * rules->breadth * scale * mix(0.35f, 1, share);
        joint.radius *= 1 + random_spread(random, 0.25f * stray);
        joint.radius = greater(joint.radius, plant_pixels(plant, RADIUS_LEAST));

        bool is_rear = count >= CROWD && (i == 1 || i == 2);
        float near = is_rear ? -1 : rank;
        joint.tilt *= is_rear ? REAR_SPLAY : 1;
        joint.tone = (is_rear ? REAR_TONE : NEAR_TONE * rank) + (rules->bole > 0 ? BOLE_TONE : 0);

        vec3 offset = {out * rules->scatter, rubble_depth(plant), MIDDLE_DEPTH + RANK_DEPTH * near};
        offset.y -= greater(near, 0) * rules->scatter * VIEW_TILT * 0.4f;
        walk_stem(builder, vec_add(plant->nodes[foot].at, offset), joint);
        side = -side;
    }
}

/* Arms go out level and turn up. Those of a second pair start lower and reach round the first. */
static void add_arms(struct builder *builder)
{
    struct plant *plant = builder->plant;
    struct random *random = &builder->random;
    const struct joint *trunk = &builder->joints[0];
    int count = round_int(builder->rules->arms * random_between(random, 0.55f, 1.55f));
    count = lesser_int(count, plant->size < FULL_DETAIL_SIZE / 2 ? 2 : 4);

    float side = random_sign(random);
    for (int i = 0; i < count; i++) {
        bool is_outer = i >= 2;
        float height = is_outer ? 0.2f : (i ? 0.5f : 0.37f);
        height = trunk->length * (height + random_spread(random, is_outer ? 0.03f : 0.07f));
        struct joint arm = {.radius = trunk->radius * ARM_GIRTH, .round = INT8_MAX};
        arm.length = trunk->length * random_between(random, 0.24f, is_outer ? 0.3f : 0.4f);
        float gap = greater(arm.radius * 1, plant_pixels(plant, 2));
        float reach = trunk->radius + gap + arm.radius * (is_outer ? 3.3f : 1);

        struct organ body = {.at = vec_step(plant->organs[0].at, vec_tilted(trunk->tilt), height)};
        arm.node = plant_nearest_limb(plant, body.at);
        body.bend = vec_add(body.at, (vec3){side * reach, 0, 0});
        body.tip = vec_step(body.bend, VEC_UP, arm.length);
        body.at.z = -1;
        add_body(builder, body, arm);
        side = -side;
    }
    plant->organs[0].at.z += count > 0 ? 0.5f : 0;
}

/* Flat joints may overlap. Round ones would fuse. */
static bool has_room(const struct builder *builder, const struct organ *body, float radius)
{
    const struct plant *plant = builder->plant;
    float spacing = mix(0.72f, 1, plant->form->flesh.roundness);
    vec3 heart = vec_mix(body->at, body->tip, 0.6f);
    for (int i = 0; i < plant->organ_count; i++) {
        const struct organ *other = &plant->organs[i];
        float distance = screen_distance(vec_mix(other->at, other->tip, 0.6f), heart);
        if (distance < spacing * (radius + other->radius))
            return false;
    }
    return body->tip.y > radius;
}

static void bud(struct builder *builder, int index)
{
    const struct joints *rules = builder->rules;
    struct random *random = &builder->random;
    struct joint parent = builder->joints[index];
    const struct organ *bearer = &builder->plant->organs[index];
    int wanted = floor_int(rules->buds + random_unit(random));
    float side = random_sign(random);

    for (int tries = 0; wanted > 0 && tries < BUD_TRIES; tries++) {
        side = -side;
        float turn = side * rules->angle * DEGREE * random_between(random, 0.35f, 1);
        float shrinking = random_between(random, 0.72f, 0.92f);
        struct joint joint = {
            .tilt = clamp(parent.tilt * 0.5f + turn, -TILT_MAX, TILT_MAX),
            .length = parent.length * shrinking,
            .radius = parent.radius * shrinking,
            .node = parent.node,
            .round = parent.round + 1,
        };
        vec3 at = vec_step(bearer->tip, vec_tilted(parent.tilt), -parent.radius);
        at = vec_step(at, vec_tilted(parent.tilt + turn), parent.radius * 0.7f);

        /* Behind its bearer, a joint's shaded foot sets off that one's lit end. */
        bool is_before = random_chance(random, 0.45f * builder->plant->form->flesh.roundness);
        at.z = bearer->at.z + random_between(random, 0.15f, 0.22f) * (is_before ? 1.0f : -1.0f);
        joint.tone = 0.3f * parent.tone + (is_before ? 0.6f : 0.1f) + random_spread(random, 0.8f);

        struct organ body = straight_body(at, &joint);
        if (has_room(builder, &body, joint.radius)) {
            add_body(builder, body, joint);
            wanted--;
        }
    }
}

/* They have no core, and so rot away with the flesh. */
static void drop_joints(struct builder *builder)
{
    struct plant *plant = builder->plant;
    struct random *random = &builder->random;
    const struct joint *last = &builder->joints[plant->organ_count - 1];
    int count = floor_int(builder->rules->fallen + random_unit(random));
    float side = random_sign(random);
    for (int i = 0; i < count; i++) {
        struct joint joint = *last;
        float bulk = FALLEN_GIRTH * random_between(random, 0.8f, 1.1f);
        joint.radius *= bulk;
        joint.length *= bulk;
        joint.tilt = side * (i % 2 ? -1.0f : 1.0f) * random_between(random, 0.12f, 0.25f);
        float out = plant->form->trunk.girth * 2 +
                    joint.length * ((float)(i % 2) * 2.1f + 0.3f * random_unit(random));
        struct organ body = straight_body((vec3){side * out, joint.radius / 2, 0}, &joint);
        bear_body(builder, body, joint.radius);
        side = i % 2 ? -side : side;
    }
}

bool grow_joints(struct plant *plant, const struct envelope *envelope)
{
    struct builder builder = {
        .plant = plant,
        .rules = &plant->form->growth.joints,
        .random = plant_random(plant, FOR_LIMB, 0),
    };
    int rounds = (int)builder.rules->rounds;
    bool is_coarse = rounds > 1 && plant->size < FULL_DETAIL_SIZE;
    add_stems(&builder, envelope, is_coarse ? 1.3f : 1);
    add_arms(&builder);
    if (is_coarse)
        rounds = plant->size < FULL_DETAIL_SIZE / 2 ? 1 : rounds - 1;
    for (int i = 0; i < plant->organ_count; i++) {
        if (builder.joints[i].round < rounds)
            bud(&builder, i);
    }
    if (!is_coarse)
        drop_joints(&builder);
    rubble_heap(plant, builder.rules->scatter + 1.3f * plant->organs[0].radius);
    return true;
}
