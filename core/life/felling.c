#include "core/life/felling.h"

#include "core/grow/girth.h"
#include "core/grow/stem.h"
#include "core/life/axes.h"

/* How much of its width a fallen crown keeps: the side in the air, and the side crushed. */
#define UPPER_SIDE 0.62f
#define LOWER_SIDE 0.26f

#define PLATE_SQUASH 0.5f
#define PLATE_ROOTS  9
#define ROOTS_OUT    1.3f /* of the plate's radius */

#define LOG_LENGTH  0.62f
#define LOG_TAPER   0.42f /* a log ends where it is this much as thick as its butt */
#define STUB_LENGTH 0.045f
#define LOG_WOBBLE  0.3f /* how much of the trunk's bend a log keeps */

static float plate_radius(const struct plant *plant)
{
    return girth_of_trunk(plant->form, plant->size) * 1.9f + 0.09f;
}

static float cut_height(const struct plant *plant)
{
    return greater(girth_of_trunk(plant->form, plant->size) * 1.5f + 0.035f,
                   plant_pixels(plant, 2));
}

struct bounds felling_extent(const struct plant *plant)
{
    float girth = girth_of_trunk(plant->form, plant->size) * (1 + plant->form->trunk.flare);
    if (plant->damage == COPPICE_FELLED) {
        float stubs = girth + STUB_LENGTH + 2 * LIMB_STEP;
        return (struct bounds){-girth, LOG_LENGTH + stubs, girth / 2 - stubs, girth + stubs};
    }
    float plate = plate_radius(plant) * ROOTS_OUT;
    float half_width = plant->form->crown.width / 2;
    float top = greater(half_width * UPPER_SIDE + plate, plate * 1.7f);
    return (struct bounds){-plate, 1.03f, -greater(half_width * LOWER_SIDE, plate * 0.4f), top};
}

/* The plate holds the butt up, and the top rests on the ground. */
static vec3 lay_down(vec3 point, float butt_height)
{
    float side = point.x < 0 ? UPPER_SIDE : LOWER_SIDE;
    return (vec3){point.y, butt_height * (1 - 0.6f * point.y) - point.x * side, point.z};
}

static void add_plate(struct plant *plant, float radius)
{
    struct organ soil = {.kind = ORGAN_SOIL, .group = plant_new_group(plant), .behind = true};
    soil.at = plant->nodes[0].at;
    soil.at.x -= radius * 0.22f;
    soil.radius = radius * PLATE_SQUASH;
    soil.rise = radius;
    plant_bear(plant, soil);

    struct random random = plant_random(plant, FOR_DAMAGE, 0);
    struct stem_style style = {WOOD_ROOT, radius / 3, 0, 0.6f};
    int count = lesser_int(PLATE_ROOTS, 3 + plant->size / 12);
    for (int i = 0; i < count; i++) {
        float turn = mix(0.17f, 0.72f, ((float)i + random_unit(&random) / 2) / (float)count);
        float reach = radius * ROOTS_OUT * random_between(&random, 0.85f, 1);
        vec3 out = {cosine(turn) * 0.72f, greater(sine(turn), -0.75f), 0};
        vec3 end = vec_step(plant->nodes[0].at, out, reach);

        int first = plant->node_count;
        stem_follow(plant, 0, vec_mix(plant->nodes[0].at, end, 0.5f), end, &style);
        for (int k = first; k < plant->node_count; k++)
            plant->nodes[k].radius =
                plant->nodes[0].radius * 0.4f * (1.1f - plant->nodes[k].path / reach);
    }
}

void felling_uproot(struct plant *plant)
{
    float radius = plate_radius(plant);
    float butt_height = radius * 0.65f;
    for (int i = 0; i < plant->node_count; i++) {
        struct node *node = &plant->nodes[i];
        bool is_root = node->wood == WOOD_ROOT;
        if (is_root) /* They are torn off, or lost in the plate. */
            *node = (struct node){.at = plant->nodes[0].at, .wood = WOOD_ROOT};
        else
            node->at = lay_down(node->at, butt_height);
        node->radius = lesser(node->radius, girth_of_trunk(plant->form, plant->size) * 1.1f);
    }
    for (int i = 0; i < plant->organ_count; i++) {
        struct organ *organ = &plant->organs[i];
        organ->at = lay_down(organ->at, butt_height);
        organ->bend = lay_down(organ->bend, butt_height);
        organ->tip = lay_down(organ->tip, butt_height);
        organ->radius *= organ->kind == ORGAN_SKIRT ? UPPER_SIDE : 0.8f;
        organ->rise *= 0.7f;
        organ->slope = 0;
        organ->fall *= 0.25f;
    }
    add_plate(plant, radius);
}

/* Moves the trunk's first node at or past the cut back onto it, and returns that node. */
static int saw(struct plant *plant, const struct axis *axes)
{
    float height = cut_height(plant);
    int cut = 0;
    for (int i = 1; i < plant->node_count && plant->nodes[cut].path < height; i++)
        cut = axes[i].order == 0 ? i : cut;

    struct node *node = &plant->nodes[cut];
    if (node->path > height) {
        const struct node *parent = &plant->nodes[node->parent];
        node->at = vec_mix(parent->at, node->at, progress(height, parent->path, node->path));
        node->path = height;
    }
    node->end = END_SAWN;
    return cut;
}

bool felling_leave_stump(struct plant *plant)
{
    const struct axis *axes = axes_find(plant);
    bool *kept = arena_take(plant->arena, (size_t)plant->node_count, sizeof *kept);
    if (!axes || !kept)
        return false;

    int cut = saw(plant, axes);
    float top = plant->nodes[cut].at.y;
    float buttress = girth_of_trunk(plant->form, plant->size) * plant->form->trunk.buttress;
    float lowering = lesser(top / buttress, 1);
    bool has_aerial_roots = plant->form->trunk.stilts + plant->form->trunk.pillars > 0;
    kept[0] = true;
    for (int i = 1; i < plant->node_count; i++) {
        struct node *node = &plant->nodes[i];
        bool is_root = node->wood == WOOD_ROOT;
        /* Roots hold the stump by its foot, even those that left the trunk above the cut. */
        bool starts_root = is_root && plant->nodes[node->parent].wood != WOOD_ROOT;
        if (starts_root && (kept[node->parent] || !has_aerial_roots))
            node->parent = 0;
        kept[i] = kept[node->parent] && (is_root || (axes[i].order == 0 && i <= cut));
        if (is_root)
            node->at.y =
                lesser(lesser(node->at.y, node->at.y * lowering), top - node->radius * 1.6f);
    }
    plant->organ_count = 0;
    return plant_prune(plant, kept);
}

bool felling_leave_log(struct plant *plant)
{
    const struct axis *axes = axes_find(plant);
    bool *kept = arena_take(plant->arena, (size_t)plant->node_count, sizeof *kept);
    vec3 *laid = arena_take(plant->arena, (size_t)plant->node_count, sizeof *laid);
    if (!axes || !kept || !laid)
        return false;

    /* The trunk under the cut shrinks into the log's butt, and the rest is straightened. */
    const struct node butt = plant->nodes[saw(plant, axes)];
    for (int i = 0; i < plant->node_count; i++) {
        struct node *node = &plant->nodes[i];
        if (axes[i].order == 0) {
            node->radius = node->path < butt.path ? butt.radius : node->radius;
            node->end = node->path <= butt.path ? END_ROUND : node->end;
            float bend = clamp((butt.at.x - node->at.x) * LOG_WOBBLE, -LIMB_STEP, LIMB_STEP);
            laid[i] = (vec3){greater(node->path - butt.path, 0), node->radius * 0.8f + bend, 0};
            node->knotted &= laid[i].x > 2 * node->radius;
            kept[i] = i == 0 || (kept[node->parent] && laid[i].x <= LOG_LENGTH &&
                                 node->radius >= butt.radius * LOG_TAPER);
            continue;
        }
        const struct node *parent = &plant->nodes[node->parent];
        vec3 step = vec_across(vec_sub(node->at, parent->at));
        laid[i] = vec_step(laid[node->parent], step,
                           lesser(LIMB_STEP / greater(vec_length(step), 1e-6f), 1));
        kept[i] = kept[node->parent] && node->wood == WOOD_LIMB && axes[i].order == 1 &&
                  axes[i].start > butt.path && laid[i].x < LOG_LENGTH &&
                  parent->path - axes[i].start < STUB_LENGTH + parent->radius / 2;
    }
    for (int i = 0; i < plant->node_count; i++)
        plant->nodes[i].at = laid[i];
    plant->nodes[0].end = END_SAWN;
    plant->organ_count = 0;
    return axes_cut(plant, axes, kept, END_LOPPED);
}
