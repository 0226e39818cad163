/* Climbers follow whatever wood a tree has left, so they suit it in any state. */
#include "core/paint/climbers.h"

#include "core/paint/figure.h"

/* A crown that starts lower than this would hide them, so they lie over it. */
#define LOW_CROWN 0.2f
#define OVER_WOOD 0.001f

#define IVY_REACH_LEAST 0.55f /* along the wood, from the foot */
#define IVY_REACH_MOST  0.8f
#define IVY_WINDING     0.27f /* the length of wood in which it goes round once */
#define IVY_DENSITY     1.05f /* leaves in a square of their pitch */

#define HITCHES_MOST    5 /* places at which vines hold on */
#define SIZE_PER_HITCH  15
#define VINE_SPAN       0.42f /* of the crown's width, to each side */
#define VINE_CLEARANCE  0.03f /* over the ground */
#define VINE_LEAF_PITCH 1.6f  /* in the pattern's */

/* Dense at the foot, ivy thins to one winding band. `across` runs from -1 to 1. */
static bool ivy_covers(float path, float across, float reach, float turn)
{
    float band = sine(path / IVY_WINDING + 0.2f * across + turn);
    return path < reach && band > mix(-0.9f, 0.35f, sqrtf(path / reach));
}

static void clothe_segment(struct brush *brush, const struct node *node, float reach, float turn)
{
    const struct easel *easel = brush->easel;
    const struct node *parent = &easel->plant->nodes[node->parent];
    float pitch = brush->texture->pitch / easel->scale;
    float half_width = node->radius + pitch / 3;
    float area = 2 * half_width * screen_distance(parent->at, node->at);
    vec3 side = vec_across(vec_unit(vec_flat(vec_sub(node->at, parent->at))));

    brush->random = plant_random(easel->plant, FOR_OVERGROWTH, node->id);
    float offset = random_unit(&brush->random);
    int count = floor_int(IVY_DENSITY * area / square(pitch) + offset);
    for (int i = 0; i < count; i++) {
        float along = ((float)i + 0.5f) / (float)count;
        float across = 2 * fraction(offset + (float)i * GOLDEN_ANGLE) - 1;
        if (!ivy_covers(mix(parent->path, node->path, along), across, reach, turn))
            continue;
        vec3 out = vec_scale(side, across);
        vec3 at = vec_step(vec_mix(parent->at, node->at, along), out, half_width);
        float tone = TONE_MID + 0.3f + 1.2f * vec_dot(out, easel->sun.way) +
                     random_spread(&brush->random, 0.9f);
        brush_dab(brush, easel_place(easel, at), out,
                  cell_of(ROLE_ACCENT, clamp_int(round_int(tone), TONE_SHADE, TONE_LIGHT)));
    }
}

static void paint_ivy(struct brush *brush)
{
    const struct plant *plant = brush->easel->plant;
    float reach = random_between(&brush->random, IVY_REACH_LEAST, IVY_REACH_MOST);
    float turn = random_unit(&brush->random);
    for (int i = 1; i < plant->node_count; i++) {
        if (plant->nodes[i].wood == WOOD_LIMB)
            clothe_segment(brush, &plant->nodes[i], reach, turn);
    }
}

/* A string with leaves to either side by turns. */
static void paint_vine(struct brush *brush, vec3 start, vec3 bend, vec3 end)
{
    const struct easel *easel = brush->easel;
    start = easel_place(easel, start);
    bend = easel_place(easel, bend);
    end = easel_place(easel, end);
    figure_curve(brush, start, bend, end, cell_of(ROLE_ACCENT, TONE_DEEP));

    vec3 middle = vec_curve(start, bend, end, 0.5f);
    float length = screen_distance(start, middle) + screen_distance(middle, end);
    int count = (int)(length / greater(VINE_LEAF_PITCH * brush->texture->pitch, 3));
    for (int i = 1; i <= count; i++) {
        vec3 way = {i % 2 ? -1.0f : 1.0f, 0, 0};
        vec3 at = vec_curve(start, bend, end, (float)i / (float)count);
        at = vec_step(at, way, (float)brush->texture->width / 3);
        brush_dab(brush, at, way, cell_of(ROLE_ACCENT, TONE_MID + random_below(&brush->random, 2)));
    }
}

/* A height under both this point and the crown, where a vine will be seen. */
static float vine_bottom(struct brush *brush, float under, float least, float most)
{
    float eaves = greater(brush->easel->crown.bottom, LOW_CROWN);
    float share = random_between(&brush->random, least, most);
    return greater(greater(lesser(under, eaves) * share, under - 0.5f), VINE_CLEARANCE);
}

/* Loops sag from hitch to hitch, leaving the trunk clear, and loose ends hang from the outermost.
 */
static void paint_vines(struct brush *brush)
{
    const struct plant *plant = brush->easel->plant;
    struct bounds crown = brush->easel->crown;
    int count = clamp_int(plant->size / SIZE_PER_HITCH, 2, HITCHES_MOST);
    vec3 last = {0};
    for (int i = 0; i < count; i++) {
        float place = ((float)i + random_between(&brush->random, 0.2f, 0.8f)) / (float)count;
        vec3 wanted = {mix(crown.left, crown.right, 0.5f + VINE_SPAN * (2 * place - 1)),
                       mix(crown.bottom, crown.top, random_between(&brush->random, 0.2f, 0.5f)), 0};
        vec3 hitch = plant->nodes[plant_nearest_limb(plant, wanted)].at;

        if (i > 0 && (count < HITCHES_MOST - 1 || i != count / 2)) {
            vec3 bend = vec_mix(last, hitch, 0.5f);
            bend.y = 2 * vine_bottom(brush, lesser(last.y, hitch.y), 0.7f, 0.95f) - bend.y;
            paint_vine(brush, last, bend, hitch);
        }
        if (i == 0 || i == count - 1) {
            vec3 end = {hitch.x, vine_bottom(brush, hitch.y, 0.15f, 0.6f), 0};
            vec3 bend = vec_mix(hitch, end, 0.5f);
            bend.x += random_spread(&brush->random, 0.03f);
            paint_vine(brush, hitch, bend, end);
        }
        last = hitch;
    }
}

bool paint_climbers(struct layer *out, const struct easel *easel)
{
    const struct plant *plant = easel->plant;
    struct brush *brush = arena_take_zeroed(plant->arena, 1, sizeof *brush);
    if (!brush || !layer_create(out, easel->room, plant->arena))
        return false;
    brush->easel = easel;
    brush->layer = out;
    brush->room = easel->room;
    brush->random = plant_random(plant, FOR_OVERGROWTH, 0);
    /* With nothing to hang from, vines cling as ivy does. */
    bool is_low = plant_is_fallen(plant) || plant->damage == COPPICE_STUMP;
    bool clings = plant->overgrowth == COPPICE_IVY || is_low;
    brush->texture =
        pattern_texture(plant->look.accent.pattern, clings ? plant->size : plant->size * 3 / 4);
    if (!brush->texture)
        brush->texture = plant->look.accent.pattern->textures;

    if (clings) {
        paint_ivy(brush);
    } else {
        paint_vines(brush);
        out->matter = MATTER_LITTER;
    }
    brush_flush(brush);
    out->depth = plant->form->crown.base < LOW_CROWN ? INFINITY : OVER_WOOD;
    return true;
}
