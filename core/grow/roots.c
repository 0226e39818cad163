#include "core/grow/roots.h"

#include "core/grow/girth.h"

#define SEGMENTS_LEAST    4
#define SEGMENTS_MOST     8
#define SEGMENT_PIXELS    4.0f
#define ROOTED_RADIUS_MIN 1.75f /* pixels */
#define SPREADING_ROOTS   4
#define PLANK_HEIGHT_MIN  5.0f /* in trunk radii */
#define PLANK_RIBS        3
#define ROOT_TIP_GIRTH    0.27f /* in trunk radii */
#define AERIAL_DEPTH      0.1f  /* how far before or behind the trunk a root may land */
#define PILLAR_FOOT       1.3f
#define STILT_REACH       0.33f /* of the crown's width */
#define REFERENCE_SIZE    64.0f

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
    return (index % 2 ? 0.235f : -0.235f) * place + random_spread(random, 0.1f / (float)count);
}

static bool has_planks(const struct form *form)
{
    return form->trunk.buttress >= PLANK_HEIGHT_MIN;
}

/* A plank is a root with nearly straight edges, and lower ones that fill the space beneath it. */
static void add_plank(struct plant *plant, struct root root)
{
    float top = root.start.y;
    for (int i = PLANK_RIBS; i > 0; i--) {
        root.start.y = top * (float)i / PLANK_RIBS;
        root.bend = vec_mix(root.start, root.end, 0.5f);
        root.bend = vec_mix(root.bend, (vec3){root.start.x, root.end.y, root.start.z}, 0.35f);
        add_root(plant, trunk_node_under(plant, root.start.y), &root);
    }
}

/* A root leaves the trunk above the ground and curves out along it. */
static void add_spreading(struct plant *plant, float girth)
{
    const struct form *form = plant->form;
    int count = greater_int(SPREADING_ROOTS, round_int(form->trunk.flutes * 0.75f));
    for (int i = 0; i < count; i++) {
        struct random random = plant_random(plant, FOR_ROOT, (uint32_t)i);
        float height = girth * form->trunk.buttress * random_between(&random, 0.75f, 1.2f);
        int parent = trunk_node_under(plant, height);
        float azimuth = azimuth_of(i, count, &random);
        vec3 out = {sine(azimuth), -ground_tilt(plant) * cosine(azimuth), cosine(azimuth)};
        struct root root = {
            .start = vec_step(plant->nodes[parent].at, out, girth * 0.36f),
            .bend = vec_step((vec3){0, girth * 0.55f, 0}, out, girth),
            .end = vec_scale(out, girth * form->trunk.roots * random_between(&random, 0.75f, 1)),
            .start_radius = girth * 0.6f,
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

/* Small sprites have room for fewer. */
static int count_at_size(const struct plant *plant, float count)
{
    return round_int(count * lesser(sqrtf((float)plant->size / REFERENCE_SIZE), 1.4f));
}

static void add_stilts(struct plant *plant, float girth)
{
    const struct form *form = plant->form;
    int count = count_at_size(plant, form->trunk.stilts);
    for (int i = 0; i < count; i++) {
        struct random random = plant_random(plant, FOR_ROOT, part_id(1, i));
        float outer = (1 - (float)(i - i % 2) / (float)count) * random_between(&random, 0.7f, 1);
        int parent = trunk_node_under(plant, form->trunk.fork * mix(0.4f, 1.05f, outer));
        vec3 start = plant->nodes[parent].at;
        float x = (i % 2 ? outer : -outer) * form->crown.width * STILT_REACH;
        float z = random_spread(&random, AERIAL_DEPTH);
        struct root root = {
            .start = start,
            .bend = {x * 0.85f, start.y * 1.05f, z},
            .end = {x, -ground_tilt(plant) * z, z},
            .start_radius = girth * 0.55f,
            .end_radius = girth * 0.36f,
        };
        add_root(plant, parent, &root);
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

/* Every other root has reached the ground and thickened. The rest still dangle. */
static void add_pillars(struct plant *plant, float girth)
{
    int count = 2 * count_at_size(plant, plant->form->trunk.pillars);
    for (int i = 0; i < count; i++) {
        struct random random = plant_random(plant, FOR_ROOT, part_id(2, i));
        float across = 2 * ((float)i + random_unit(&random)) / (float)count - 1;
        float x =
            sign_of(across) * mix(girth * 1.5f, plant->form->crown.width * 0.4f, fabsf(across));
        int parent = limb_above(plant, x);
        if (parent == NO_NODE)
            return;

        bool landed = (i < count / 2 ? i : count - 1 - i) % 2;
        vec3 start = plant->nodes[parent].at;
        float z = random_spread(&random, AERIAL_DEPTH);
        float lot = random_unit(&random);
        struct root root = {.start = start, .end = {start.x, start.y * mix(0.25f, 0.6f, lot), z}};
        if (landed) {
            root.end.y = -ground_tilt(plant) * z;
            root.end.x += random_spread(&random, 0.035f);
            root.end_radius = girth * mix(0.2f, 0.55f, square(lot) * (1 - fabsf(across) / 2));
            root.start_radius = root.end_radius * 0.5f;
        }
        root.bend = vec_mix(root.start, root.end, 0.5f);
        root.bend.x += random_spread(&random, landed ? 0.04f : 0.008f);
        int first = plant->node_count;
        add_root(plant, parent, &root);
        if (landed && plant->node_count > first)
            plant->nodes[plant->node_count - 1].radius *= PILLAR_FOOT;
    }
}

void roots_grow(struct plant *plant)
{
    float girth = girth_of_trunk(plant->form, plant->size);
    if (girth >= plant_pixels(plant, has_planks(plant->form) ? 1.2f : ROOTED_RADIUS_MIN) &&
        plant->form->trunk.roots > 1)
        add_spreading(plant, girth);
    add_stilts(plant, girth);
    add_pillars(plant, girth);
}
