#include "core/grow/roots.h"

#include "core/grow/girth.h"

#define SEGMENTS_LEAST     4
#define SEGMENTS_MOST      8
#define SEGMENT_PIXELS     4.0f
#define ROOTED_RADIUS_MIN  1.75f /* pixels */
#define PLANKED_RADIUS_MIN 1.2f
#define ROOTS_FROM_SIZE    20
#define TOED_ROOTS_MIN     2.2f
#define TOES_FROM_SIZE     14
#define SPREADING_LEAST    2.6f
#define SPREADING_MOST     5.0f
#define WEAKEST_ROOT       0.66f /* its reach, as a share of the strongest one's */
#define MIDDLE_TURN        0.04f
#define PLANK_HEIGHT_MIN   5.0f /* in trunk radii */
#define PLANK_RIBS         3
#define PLANK_HOLLOW       0.7f  /* how far its edge curves in toward the foot of the trunk */
#define ROOT_TIP_GIRTH     0.27f /* in trunk radii */
#define AERIAL_DEPTH       0.1f  /* how far before or behind the trunk a root may land */

#define STILT_REACH        0.33f /* of the crown's width */
#define STILT_FORK         0.62f /* of a forked stilt's reach, where its first arch lands */
#define FORKED_STILTS_FROM 40
#define REFERENCE_SIZE     64.0f

/* This many stilts carry a trunk. It narrows from this share of its fork, to this of its girth. */
#define BEARING_STILTS 3
#define STILTED_HEIGHT 0.75f
#define STILTED_GIRTH  0.2f

/* In a pillar's radii. */
#define PILLAR_HEAD  1.35f
#define PILLAR_ANKLE 5.0f
#define PILLAR_TOE   2.1f

#define PILLAR_LEAN       0.045f
#define PILLAR_RADIUS_MIN 1.0f /* pixels */

/* One root: a curve that thins from its start to its end. */
struct root {
    vec3 start;
    vec3 bend;
    vec3 end;
    float start_radius;
    float end_radius;
};

static float spreading_reach(const struct form *form, int size)
{
    return girth_of_trunk(form, size) * greater(form->trunk.roots, 1 + form->trunk.flare);
}

float roots_reach(const struct form *form, int size)
{
    float stilts = form->trunk.stilts > 0 ? form->crown.width * STILT_REACH : 0;
    return greater(spreading_reach(form, size) + 1 / (float)size, stilts);
}

float roots_depth(const struct form *form, int size)
{
    float girth = girth_of_trunk(form, size);
    float spreading = spreading_reach(form, size) * VIEW_TILT + girth * ROOT_TIP_GIRTH;
    bool has_aerial = form->trunk.stilts > 0 || form->trunk.pillars > 0;
    return greater(spreading, has_aerial ? AERIAL_DEPTH * VIEW_TILT + girth * 0.7f : 0);
}

static void add_root(struct plant *plant, int parent, const struct root *root)
{
    float pixels = screen_distance(root->start, root->end) * (float)plant->size;
    int segments = clamp_int(round_int(pixels / SEGMENT_PIXELS), SEGMENTS_LEAST, SEGMENTS_MOST);
    for (int i = 0; i <= segments; i++) {
        float share = (float)i / (float)segments;
        vec3 at = vec_curve(root->start, root->bend, root->end, share);
        int node = plant_extend(plant, parent, at, WOOD_ROOT);
        if (node != parent)
            plant->nodes[node].radius =
                mix(root->start_radius, root->end_radius, share * sqrtf(share));
        parent = node;
    }
}

static int trunk_node_under(const struct plant *plant, float height)
{
    int node = 0;
    while (node + 1 < plant->node_count && plant->nodes[node + 1].parent == node &&
           plant->nodes[node + 1].path < height)
        node++;
    return node;
}

/* Roots fan over the near half of the foot, from the sides inward. */
static float azimuth_of(int index, int count, struct random *random)
{
    int from_side = index / 2;
    float place = 1 - 2 * (float)from_side / (float)greater_int(count - 1, 1);
    float stray = random_spread(random, mix(0.22f, 0.1f, place) / (float)count);

    /* One that pointed straight at the viewer would be a spike, so it turns aside. */
    if (place == 0)
        stray += sign_of(stray) * MIDDLE_TURN;
    return (index % 2 ? 0.235f : -0.235f) * place + stray;
}

static bool has_planks(const struct form *form)
{
    return form->trunk.buttress >= PLANK_HEIGHT_MIN;
}

/* A plank is a root with a long, hollow edge, and lower ones that fill the space beneath it. */
static void add_plank(struct plant *plant, struct root root)
{
    float top = root.start.y;
    for (int i = PLANK_RIBS; i > 0; i--) {
        root.start.y = top * (float)i / PLANK_RIBS;
        root.bend = vec_mix(root.start, root.end, 0.5f);
        root.bend =
            vec_mix(root.bend, (vec3){root.start.x, root.end.y, root.start.z}, PLANK_HOLLOW);
        add_root(plant, trunk_node_under(plant, root.start.y), &root);
    }
}

/*
 * A root leaves the trunk above the ground and curves out along it. One side's outermost is the
 * strongest, and a weaker root starts lower, is thinner and ends sooner.
 */
static void add_spreading(struct plant *plant, float girth)
{
    const struct form *form = plant->form;
    /* Trees of one seed often stand side by side, so the growth method also picks the foot. */
    uint32_t kind = part_id(3, form->growth.method);
    struct random foot = plant_random(plant, FOR_ROOT, kind);
    float wanted = random_between(&foot, SPREADING_LEAST, SPREADING_MOST);
    int count = round_int(greater(wanted, form->trunk.flutes * 0.75f));
    int strongest = random_below(&foot, 2);
    for (int i = 0; i < count; i++) {
        struct random random = plant_random(plant, FOR_ROOT, part_id(kind, i));
        float vigour = i == strongest ? 1 : random_between(&random, 0, 0.9f);
        float height = girth * form->trunk.buttress * mix(0.6f, 1.1f, vigour);
        int parent = trunk_node_under(plant, height);
        float azimuth = azimuth_of(i, count, &random);
        vec3 out = {sine(azimuth), -ground_tilt(plant) * cosine(azimuth), cosine(azimuth)};
        float reach = greater(form->trunk.roots * mix(WEAKEST_ROOT, 1, vigour), 1);
        struct root root = {
            .start = vec_step(plant->nodes[parent].at, out, girth * 0.36f),
            .bend = vec_step((vec3){0, girth * mix(0.35f, 0.6f, vigour), 0}, out, girth),
            .end = vec_scale(out, girth * reach),
            .start_radius = girth * mix(0.48f, 0.64f, vigour),
            .end_radius = greater(girth * ROOT_TIP_GIRTH, plant_pixels(plant, 1)),
        };
        /* Each humps or sinks on its way, so that no two feet are alike. */
        root.bend.y += girth * random_between(&random, -0.3f, 0.25f);
        if (has_planks(form))
            add_plank(plant, root);
        else
            add_root(plant, parent, &root);
    }
}

/* A trunk too slender for roots stands on a toe to either side. */
static void add_toes(struct plant *plant, float girth)
{
    float pixel = plant_pixels(plant, 1);
    float reach = (float)round_int(2 * girth / pixel) / 2 + 0.5f;
    for (int side = -1; side <= 1; side += 2)
        plant_extend(plant, 0, vec_scale((vec3){(float)side * reach, 0.5f, 0}, pixel), WOOD_ROOT);
}

/* Small sprites have room for fewer. */
static int count_at_size(const struct plant *plant, float count)
{
    return round_int(count * lesser(sqrtf((float)plant->size / REFERENCE_SIZE), 1.4f));
}

/* A long stilt lands short, and a second arch springs from its shoulder to go the rest. */
static void add_stilt(struct plant *plant, int parent, struct root root, bool is_forked)
{
    struct root arch = root;
    if (is_forked) {
        root.bend.x *= STILT_FORK;
        root.end.x *= STILT_FORK;
    }
    int first = plant->node_count;
    add_root(plant, parent, &root);
    if (!is_forked || plant->node_count == first)
        return;

    int shoulder = (first + plant->node_count) / 2;
    arch.start = plant->nodes[shoulder].at;
    arch.bend = (vec3){mix(arch.start.x, arch.end.x, 0.75f), arch.start.y * 0.95f, arch.end.z};
    arch.start_radius = arch.end_radius;
    add_root(plant, shoulder, &arch);
}

/* Stilts take the weight, so the trunk dwindles among them until it is one more root. */
static void narrow_foot(struct plant *plant, float girth)
{
    float height = plant->form->trunk.fork * STILTED_HEIGHT;
    float least = greater(girth * STILTED_GIRTH, plant_pixels(plant, 1));
    for (int i = trunk_node_under(plant, height); i >= 0; i--) {
        struct node *node = &plant->nodes[i];
        float narrowed = mix(least, node->radius, progress(node->path, 0, height));
        node->radius = lesser(node->radius, narrowed);
    }
}

static void add_stilts(struct plant *plant, float girth)
{
    const struct form *form = plant->form;
    int count = count_at_size(plant, form->trunk.stilts);
    /* The saw takes the stilts off, and a narrowed stump would be only a peg. */
    bool is_sawn = plant->damage == COPPICE_STUMP || plant->damage == COPPICE_FELLED;
    if (count >= BEARING_STILTS && !is_sawn)
        narrow_foot(plant, girth);
    for (int i = 0; i < count; i++) {
        struct random random = plant_random(plant, FOR_ROOT, part_id(1, i));
        float outer = (1 - (float)(i - i % 2) / (float)count) * random_between(&random, 0.7f, 1);
        /* Heights do not follow reaches, so stilts cross instead of nesting. */
        float height = form->trunk.fork * random_between(&random, mix(0.3f, 0.6f, outer), 1.05f);
        int parent = trunk_node_under(plant, height);
        vec3 start = plant->nodes[parent].at;
        float x = (i % 2 ? outer : -outer) * form->crown.width * STILT_REACH;
        float z = random_spread(&random, AERIAL_DEPTH);
        float arching = random_unit(&random);
        struct root root = {
            .start = start,
            .bend = {x * mix(0.75f, 1, arching), start.y * mix(0.8f, 1.1f, arching), z},
            .end = {x, -ground_tilt(plant) * z, z},
            .start_radius = girth * 0.55f,
            .end_radius = girth * 0.33f,
        };
        add_stilt(plant, parent, root, i < 2 && plant->size >= FORKED_STILTS_FROM);
    }
}

/* The lowest limb over `x`. */
static int limb_above(const struct plant *plant, float x)
{
    int best = NO_NODE;
    float least = INFINITY;
    for (int i = 1; i < plant->node_count; i++) {
        const struct node *node = &plant->nodes[i];
        float cost = 6 * fabsf(node->at.x - x) + node->at.y;
        if (node->wood == WOOD_LIMB && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

/* A pillar is stout at its limb, narrows to a waist, and spreads toes where it lands. */
static void add_pillar(struct plant *plant, int parent, float radius, struct random *random)
{
    vec3 start = plant->nodes[parent].at;
    float z = AERIAL_DEPTH * random_unit(random);
    vec3 foot = {start.x + random_spread(random, PILLAR_LEAN), -ground_tilt(plant) * z, z};
    vec3 ankle = vec_step(foot, VEC_UP, radius * PILLAR_ANKLE);
    struct root root = {start, vec_mix(start, ankle, 0.5f), ankle, radius * PILLAR_HEAD, radius};
    root.bend.x += random_spread(random, PILLAR_LEAN);
    add_root(plant, parent, &root);

    int last = plant->node_count - 1;
    for (int side = -1; side <= 1; side++) {
        vec3 toe = foot;
        toe.x += (float)side * radius * random_between(random, 0.6f, 1) * PILLAR_TOE;
        add_root(plant, last,
                 &(struct root){ankle, vec_mix(foot, ankle, 0.15f), toe, radius, radius * 0.75f});
    }
}

static void add_dangling(struct plant *plant, int parent, struct random *random)
{
    struct root root = {.start = plant->nodes[parent].at};
    root.end = (vec3){root.start.x, root.start.y * random_between(random, 0.35f, 0.65f), 0};
    root.bend = vec_mix(root.start, root.end, 0.5f);
    add_root(plant, parent, &root);
}

/* Every other root has reached the ground and thickened. The rest still dangle. */
static void add_pillars(struct plant *plant, float girth)
{
    int count = 2 * count_at_size(plant, plant->form->trunk.pillars);
    for (int i = 0; i < count; i++) {
        struct random random = plant_random(plant, FOR_ROOT, part_id(2, i));
        float across = 2 * ((float)i + random_unit(&random)) / (float)count - 1;
        float x = sign_of(across) * mix(girth * 2, plant->form->crown.width * 0.4f, fabsf(across));
        int parent = limb_above(plant, x);
        if (parent == NO_NODE)
            return;

        float radius = girth * random_between(&random, 0.18f, 0.4f) * (1 - fabsf(across) / 3);
        if ((i < count / 2 ? i : count - 1 - i) % 2)
            add_pillar(plant, parent, greater(radius, plant_pixels(plant, PILLAR_RADIUS_MIN)),
                       &random);
        else
            add_dangling(plant, parent, &random);
    }
}

static bool has_room_for_roots(const struct plant *plant, float girth)
{
    if (has_planks(plant->form))
        return girth >= plant_pixels(plant, PLANKED_RADIUS_MIN);
    return girth >= plant_pixels(plant, ROOTED_RADIUS_MIN) && plant->size >= ROOTS_FROM_SIZE;
}

void roots_grow(struct plant *plant)
{
    float girth = girth_of_trunk(plant->form, plant->size);
    float roots = plant->form->trunk.roots;
    if (roots > 1 && has_room_for_roots(plant, girth))
        add_spreading(plant, girth);
    else if (roots >= TOED_ROOTS_MIN && plant->size >= TOES_FROM_SIZE)
        add_toes(plant, girth);
    add_stilts(plant, girth);
    add_pillars(plant, girth);
}
