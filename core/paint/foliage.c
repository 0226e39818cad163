#include "core/paint/foliage.h"

#include "core/paint/organs.h"
#include "core/paint/stencil.h"

/* The share of the wind that reaches the heart of a crown. */
#define SHELTERED 0.35f

/* From this size loose sprigs go without an outline, which would turn them into scraps. */
#define OPEN_SPRIGS_FROM_SIZE 40

/* On bare twigs, an outline would swamp anything narrower. */
#define OUTLINED_ORNAMENT_WIDTH 4

/* Paint may pass an organ's bounds by this many pixels, and by more on a large sprite. */
#define OVERHANG          4
#define SIZE_PER_OVERHANG 64

/* Of the pixels between one mark of a painter and its next. */
#define GAP_MAX 2

/* Pixels all round a layer that has proved too small. */
#define FIRST_ENLARGEMENT 8
#define LAST_ENLARGEMENT  256

/* In loops: each row of blades or strands sways this long after the one behind it. */
#define LAYER_DELAY 0.14f

static const struct {
    organ_painter *paint;
    enum motion motion;
    float delay; /* for each group */
} KINDS[] = {
    [ORGAN_CLUMP] = {paint_clump, MOTION_FLUTTER, 0},
    [ORGAN_BOUGH] = {paint_bough, MOTION_FLUTTER, 0},
    [ORGAN_SKIRT] = {paint_skirt, MOTION_FLUTTER, 0},
    [ORGAN_FROND] = {paint_frond, MOTION_WAVE, 0},
    [ORGAN_FAN] = {paint_fan, MOTION_WAVE, 0},
    [ORGAN_BLADE] = {paint_blade, MOTION_WAVE, 0},
    [ORGAN_PAD] = {paint_pad, MOTION_BEND, 0},
    [ORGAN_PRISM] = {paint_prism, MOTION_BEND, 0},
    [ORGAN_BALL] = {paint_sheared, MOTION_BEND, 0},
    [ORGAN_CONE] = {paint_sheared, MOTION_BEND, 0},
    [ORGAN_WALL] = {paint_wall, MOTION_FIXED, 0},
    [ORGAN_ORNAMENT] = {paint_ornament, MOTION_BEND, 0},
    [ORGAN_HEAD] = {paint_head, MOTION_FLUTTER, 0},
    [ORGAN_SOIL] = {paint_soil, MOTION_FIXED, 0},
    [ORGAN_STALK] = {paint_stalk, MOTION_BEND, 0},
    [ORGAN_LEAF] = {paint_leaf, MOTION_BEND, 0},
    [ORGAN_FLOWER] = {paint_flower, MOTION_FLUTTER, 0},
    [ORGAN_MUSHROOM] = {paint_mushroom, MOTION_BEND, 0},
    [ORGAN_STRAP] = {paint_strap, MOTION_BEND, LAYER_DELAY},
    [ORGAN_STAMP] = {paint_stamp, MOTION_BEND, LAYER_DELAY},
    [ORGAN_DISC] = {paint_disc, MOTION_FIXED, 0},
    [ORGAN_CUSHION] = {paint_cushion, MOTION_FIXED, 0},
};

static enum motion motion_of(const struct organ *organ)
{
    if (organ->kind == ORGAN_CLUMP && organ->fall > 0)
        return MOTION_SWING;
    if (!organ_is_leaf(organ))
        return KINDS[organ->kind].motion;

    if (organ->dry && organ->kind == ORGAN_BLADE)
        return MOTION_BEND;
    vec3 span = vec_sub(organ->tip, organ->at);
    return fabsf(span.x) > fabsf(span.y) ? MOTION_FLAP : KINDS[organ->kind].motion;
}

static enum matter matter_of(const struct plant *plant, const struct organ *organ)
{
    bool is_sprigs = organ->kind == ORGAN_CLUMP && organ->leaves < SOLID_LEAVES;
    if (organ_is_soft(organ) || (is_sprigs && plant->size >= OPEN_SPRIGS_FROM_SIZE))
        return MATTER_SOFT;

    const struct texture *ornament = pattern_texture(plant->look.ornament.pattern, plant->size);
    bool is_speck =
        organ->kind == ORGAN_ORNAMENT && ornament && ornament->width < OUTLINED_ORNAMENT_WIDTH;
    return is_speck ? MATTER_LITTER : MATTER_FOLIAGE;
}

/* Tiers, and ornaments on bare twigs, lie over each other in the order of their groups. */
static float depth_of(const struct organ *organ)
{
    /* A skirt that is behind lies only behind the boughs of its own layer. */
    bool is_tier = organ->kind == ORGAN_SKIRT || (organ->kind == ORGAN_BOUGH && !organ->behind);
    if ((is_tier && !organ->withered) || (organ->kind == ORGAN_ORNAMENT && organ->at.z < 1))
        return DEPTH_BY_HEIGHT * (1 + (float)organ->group / ORGANS_MAX);
    if (organ->behind && !is_tier)
        return -1;
    return organ_nearness(organ);
}

/* Sets what a layer is, how it moves and how near it is, from the first organ of its group. */
static void hang(struct layer *layer, const struct easel *easel, const struct organ *organ)
{
    const struct form *form = easel->plant->form;
    vec3 pivot = easel_place(easel, organ->at);
    layer->leader = organ;
    layer->pivot_x = round_int(pivot.x);
    layer->pivot_y = round_int(pivot.y);
    layer->depth = depth_of(organ);
    layer->matter = matter_of(easel->plant, organ);
    layer->motion = motion_of(organ);
    layer->delay = KINDS[organ->kind].delay * (float)organ->group;

    float across = organ->at.x / (form->crown.width / 2);
    float up = progress(organ->at.y, form->crown.base, 1);
    layer->weight = mix(SHELTERED, 1, lesser(sqrtf(square(across) + square(up)), 1));
}

static int texture_span(const struct texture *texture)
{
    return greater_int(texture->width, texture->height);
}

/* Gives the brush a group's leaf, and returns how far its paint may overhang its bounds. */
static int load_brush(struct brush *brush, const struct organ *leader)
{
    const struct plant *plant = brush->easel->plant;
    int half_radius = (int)(leader->radius * brush->easel->scale / 2);
    if (organ_is_soft(leader))
        return OVERHANG + half_radius + plant->size / 16;

    bool is_accented = leader->accent > 0.5f && plant->look.accent.place == ACCENT_ON_CLUMPS;
    brush->texture =
        pattern_texture(is_accented ? plant->look.accent.pattern : plant->look.pattern,
                        round_int((float)plant->size * greater(plant->form->foliage.scale, 1)));
    const struct texture *ornament = pattern_texture(plant->look.ornament.pattern, plant->size);
    if (!brush->texture)
        brush->texture = &plant->look.pattern->textures[0];
    int span = greater_int(texture_span(brush->texture), ornament ? texture_span(ornament) : 0);
    int foot = leader->kind == ORGAN_BLADE ? half_radius : 0;
    return OVERHANG + span / 2 + foot + plant->size / SIZE_PER_OVERHANG;
}

static bool paint_organs(struct layer *out, struct brush *brush, const struct organ *leader)
{
    const struct plant *plant = brush->easel->plant;
    brush->layer = out;
    brush->nudged = BOX_NONE;
    if (!layer_create(out, brush->room, plant->arena) ||
        (form_is_woodless(plant->form) && !stencil_prepare(brush)))
        return false;

    for (const struct organ *organ = leader; organ < plant->organs + plant->organ_count; organ++) {
        if (organ->group != leader->group)
            continue;
        brush->random = plant_random(plant, FOR_LEAVES, organ->id);
        KINDS[organ->kind].paint(brush, organ);
    }
    return true;
}

/* Bounds are an estimate. Paint that reaches its layer's edge is done again on a larger one. */
static bool paint_group(struct layer *out, struct brush *brush, int first)
{
    const struct easel *easel = brush->easel;
    const struct plant *plant = easel->plant;
    const struct organ *leader = &plant->organs[first];
    const struct organ *end = plant->organs + plant->organ_count;

    struct bounds bounds = organ_bounds(leader);
    for (const struct organ *organ = leader + 1; organ < end; organ++) {
        if (organ->group == leader->group)
            bounds_include(&bounds, organ_bounds(organ));
    }
    brush->room = easel_box(easel, bounds, load_brush(brush, leader));
    if (leader->kind == ORGAN_WALL) {
        brush->room.left = easel->room.left;
        brush->room.right = easel->room.right;
    }

    struct box paint;
    for (int more = FIRST_ENLARGEMENT;; more *= 2) {
        if (!paint_organs(out, brush, leader))
            return false;
        paint = layer_paint_box(out);
        bool is_cramped = easel_may_have_cut(easel, box_grown(paint, GAP_MAX), brush->room) ||
                          easel_may_have_cut(easel, brush->nudged, brush->room);
        if (!is_cramped || more > LAST_ENLARGEMENT)
            break;
        brush->room = box_within(box_grown(brush->room, more), easel->limit);
    }
    if (plant->look.snow == 0)
        layer_crop_rows(out, paint);
    hang(out, easel, leader);
    return true;
}

bool paint_foliage(struct layer *layers, int *count, const struct easel *easel)
{
    const struct plant *plant = easel->plant;
    struct brush *brush = arena_take(plant->arena, 1, sizeof *brush);
    bool *painted =
        arena_take_zeroed(plant->arena, (size_t)plant_new_group(plant), sizeof *painted);
    if (!brush || !painted)
        return false;
    memset(brush, 0, offsetof(struct brush, dabs));
    brush->easel = easel;

    for (int i = 0; i < plant->organ_count; i++) {
        if (painted[plant->organs[i].group])
            continue;
        painted[plant->organs[i].group] = true;
        if (!paint_group(&layers[(*count)++], brush, i))
            return false;
    }
    return true;
}
