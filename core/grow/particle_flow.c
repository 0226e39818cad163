#include "core/grow/particle_flow.h"

#include "core/grow/clumps.h"
#include "core/grow/methods.h"
#include "core/grow/skeleton.h"
#include "core/grow/stem.h"

#define TICKS_MAX 96

/* Every step is at least this much toward the trunk, so that no particle goes into orbit. */
#define HEADWAY 0.35f

#define EDDIES_PER_HEIGHT 4.5f

/* In steps: how fast the front comes down, and how near the trunk a particle drains into it. */
#define FRONT_SPEED 0.9f
#define DRAIN_REACH 1.5f

#define NO_MARK (-1)

/* A point on a trail. It is recorded before the one that it flows into. */
struct mark {
    vec3 at;
    int next;
    int node; /* the trunk's node that it drains into, and later its own */
};

struct particle {
    vec3 at;
    vec3 velocity; /* in steps */
    float mass;
    float phase;   /* of the eddies that it meets */
    float release; /* it rests until the flow has come this near to the fork */
    int mark;
};

struct flow {
    struct plant *plant;
    const struct particle_flow *rules;
    int fork;
    int top;
    float descent; /* how far a limb drops for each unit that it nears the trunk */
    struct particle *particles;
    int count;
    float front; /* how far from the fork the flow has come down to */
    struct mark *marks;
    int mark_count;
};

static bool is_moving(const struct flow *flow, const struct particle *particle)
{
    return particle->release >= flow->front;
}

/* The node of the trunk that a limb from here would meet at the species' angle. */
static int outlet(const struct flow *flow, vec3 from)
{
    const struct node *top = &flow->plant->nodes[flow->top];
    float height = from.y - fabsf(from.x - top->at.x) * flow->descent;
    return clamp_int(floor_int(height / top->at.y * (float)flow->top), flow->fork, flow->top);
}

/*
 * Each of the others pulls in proportion to its mass, and inversely to its distance. Only
 * neighbours count: if all did, the whole crown would shrink to one stream at once.
 */
static vec3 pull_on(const struct flow *flow, const struct particle *particle)
{
    vec3 pull = {0, 0, 0};
    float mass = 0;
    for (int i = 0; i < flow->count; i++) {
        const struct particle *other = &flow->particles[i];
        vec3 offset = vec_flat(vec_sub(other->at, particle->at));
        float distance_squared = vec_dot(offset, offset);
        if (distance_squared > square(flow->rules->range) || !is_moving(flow, other))
            continue;
        pull = vec_step(pull, offset, other->mass / (distance_squared + square(LIMB_STEP)));
        mass += other->mass;
    }
    return vec_scale(pull, flow->rules->attraction / mass);
}

/* Drag holds every particle to one step a tick, so the forces only steer. */
static void steer(const struct flow *flow, struct particle *particle)
{
    vec3 drain = flow->plant->nodes[outlet(flow, particle->at)].at;
    vec3 home = vec_unit(vec_sub(drain, particle->at));
    vec3 force = vec_step(vec_add(home, pull_on(flow, particle)), VEC_UP, -flow->rules->gravity);
    float eddy = sine(particle->phase + flow->front * EDDIES_PER_HEIGHT);
    force = vec_step(force, vec_across(home), eddy * flow->plant->form->limbs.gnarl);

    vec3 velocity = vec_unit(vec_mix(vec_unit(force), particle->velocity, flow->rules->inertia));
    float shortfall = greater(HEADWAY - vec_dot(velocity, home), 0);
    particle->velocity = vec_unit(vec_step(velocity, home, shortfall));
}

static void leave_mark(struct flow *flow, struct particle *particle)
{
    if (particle->mark != NO_MARK)
        flow->marks[particle->mark].next = flow->mark_count;
    particle->mark = flow->mark_count++;
    flow->marks[particle->mark] = (struct mark){particle->at, NO_MARK, outlet(flow, particle->at)};
}

static void fuse(struct flow *flow, struct particle *into, const struct particle *other)
{
    float share = other->mass / (into->mass + other->mass);
    into->at = vec_mix(into->at, other->at, share);
    into->velocity = vec_mix(into->velocity, other->velocity, share);
    into->mass += other->mass;
    flow->marks[into->mark].at = into->at;
    flow->marks[other->mark].next = into->mark;
}

/* One of the first `count` particles that is close enough to fuse with, or NULL. */
static struct particle *find_partner(struct flow *flow, const struct particle *particle, int count)
{
    for (int i = 0; i < count; i++) {
        struct particle *other = &flow->particles[i];
        if (is_moving(flow, other) &&
            screen_distance(other->at, particle->at) < flow->rules->fusion)
            return other;
    }
    return NULL;
}

static void tick(struct flow *flow)
{
    for (int i = 0; i < flow->count; i++) {
        if (is_moving(flow, &flow->particles[i]))
            steer(flow, &flow->particles[i]);
    }

    int left = 0;
    for (int i = 0; i < flow->count; i++) {
        struct particle particle = flow->particles[i];
        if (is_moving(flow, &particle)) {
            vec3 drain = flow->plant->nodes[flow->marks[particle.mark].node].at;
            if (screen_distance(particle.at, drain) < DRAIN_REACH * LIMB_STEP)
                continue;
            particle.at = vec_step(particle.at, particle.velocity, LIMB_STEP);
            struct particle *partner = find_partner(flow, &particle, left);
            if (partner) {
                fuse(flow, partner, &particle);
                continue;
            }
            leave_mark(flow, &particle);
        }
        flow->particles[left++] = particle;
    }
    flow->count = left;
}

bool particle_flow_trace(struct plant *plant, int top, const vec3 *points, int count)
{
    float angle = plant->form->limbs.angle * DEGREE;
    struct flow flow = {
        .plant = plant,
        .rules = &plant->form->growth.particle_flow,
        .fork = stem_find_fork(plant, top),
        .top = top,
        .descent = cosine(angle) / sine(angle),
        .count = count,
    };
    flow.particles = arena_take(plant->arena, (size_t)count, sizeof *flow.particles);
    flow.marks = arena_take(plant->arena, (size_t)count * (TICKS_MAX + 1), sizeof *flow.marks);
    if (!flow.particles || !flow.marks)
        return false;

    /* The furthest set out first, so that neighbours travel abreast and trails do not cross. */
    for (int i = 0; i < count; i++) {
        float release = screen_distance(points[i], plant->nodes[flow.fork].at);
        flow.particles[i] = (struct particle){
            .at = points[i],
            .mass = 1,
            .phase = random_lot(plant->seed, FOR_TWIG, (uint32_t)i),
            .release = release,
            .mark = NO_MARK,
        };
        leave_mark(&flow, &flow.particles[i]);
        flow.front = greater(flow.front, release);
    }
    for (int i = 0; i < TICKS_MAX && flow.count > 0; i++) {
        flow.front -= FRONT_SPEED * LIMB_STEP;
        tick(&flow);
    }

    for (int i = flow.mark_count - 1; i >= 0; i--) {
        struct mark *mark = &flow.marks[i];
        int parent = mark->next == NO_MARK ? mark->node : flow.marks[mark->next].node;
        mark->node = plant_extend(plant, parent, mark->at, WOOD_LIMB);
    }
    return true;
}

bool grow_particle_flow(struct plant *plant, const struct envelope *envelope)
{
    int wanted = (int)plant->form->growth.particle_flow.particles;
    int count;
    vec3 *points = clumps_compose_targets(&count, plant, envelope, wanted);
    if (!points)
        return false;
    int top = stem_raise_leader(plant, envelope);
    return particle_flow_trace(plant, top, points, count) && skeleton_tidy(plant);
}
