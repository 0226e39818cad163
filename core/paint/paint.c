#include "core/paint/paint.h"

#include "core/paint/climbers.h"
#include "core/paint/finish.h"
#include "core/paint/ground.h"
#include "core/paint/organs.h"
#include "core/paint/orphans.h"
#include "core/paint/shade.h"
#include "core/paint/snow.h"
#include "core/paint/stencil.h"
#include "core/paint/wood.h"

/* Higher foliage counts as nearer, by this much of its height. */
#define DEPTH_BY_HEIGHT 0.3f

/* The share of the wind that reaches the heart of a crown. */
#define SHELTERED 0.35f

/* The inside, the litter, the climbers and two of wood. */
#define OTHER_LAYERS_MAX 5

/* In a smaller sprite, or a woodless plant, a single pixel may be a whole feature. */
#define ORPHANS_FROM_SIZE 20

/* From this size loose sprigs go without an outline, which would turn them into scraps. */
#define OPEN_SPRIGS_FROM_SIZE 40

/* On bare twigs, an outline would swamp anything narrower. */
#define OUTLINED_ORNAMENT_WIDTH 4

/* In pixels, at any size. */
#define SOFT_OVERHANG 2

/* In loops: each row of blades or strands sways this long after the one behind it. */
#define LAYER_DELAY 0.14f

static organ_painter *const PAINTERS[] = {
    [ORGAN_CLUMP] = paint_clump,       [ORGAN_BOUGH] = paint_bough,
    [ORGAN_SKIRT] = paint_skirt,       [ORGAN_FROND] = paint_frond,
    [ORGAN_FAN] = paint_fan,           [ORGAN_BLADE] = paint_blade,
    [ORGAN_PAD] = paint_pad,           [ORGAN_PRISM] = paint_prism,
    [ORGAN_WALL] = paint_wall,         [ORGAN_HEAD] = paint_head,
    [ORGAN_BALL] = paint_sheared,      [ORGAN_CONE] = paint_sheared,
    [ORGAN_ORNAMENT] = paint_ornament, [ORGAN_SOIL] = paint_soil,
    [ORGAN_STALK] = paint_stalk,       [ORGAN_LEAF] = paint_leaf,
    [ORGAN_FLOWER] = paint_flower,     [ORGAN_MUSHROOM] = paint_mushroom,
    [ORGAN_STRAP] = paint_strap,       [ORGAN_STAMP] = paint_stamp,
    [ORGAN_DISC] = paint_disc,         [ORGAN_CUSHION] = paint_cushion,
};

static enum motion leaf_motion(const struct organ *leaf)
{
    vec3 span = vec_sub(leaf->tip, leaf->at);
    if (leaf->dry && leaf->kind == ORGAN_BLADE)
        return MOTION_BEND;
    return fabsf(span.x) > fabsf(span.y) ? MOTION_FLAP : MOTION_WAVE;
}

static enum motion motion_of(const struct organ *organ)
{
    switch (organ->kind) {
    case ORGAN_SOIL:
    case ORGAN_WALL:
    case ORGAN_DISC:
    case ORGAN_CUSHION:
        return MOTION_FIXED;
    case ORGAN_FROND:
    case ORGAN_FAN:
    case ORGAN_BLADE:
        return leaf_motion(organ);
    case ORGAN_PAD:
    case ORGAN_PRISM:
    case ORGAN_BALL:
    case ORGAN_CONE:
    case ORGAN_STALK:
    case ORGAN_LEAF:
    case ORGAN_MUSHROOM:
    case ORGAN_STRAP:
    case ORGAN_STAMP:
    case ORGAN_ORNAMENT:
        return MOTION_BEND;
    case ORGAN_CLUMP:
        return organ->fall > 0 ? MOTION_SWING : MOTION_FLUTTER;
    default:
        return MOTION_FLUTTER;
    }
}

/* A skirt that is behind lies only behind the boughs of its own layer. */
static float depth_of(const struct organ *organ)
{
    if (organ->behind && organ->kind != ORGAN_SKIRT)
        return -1;
    return greater(organ->at.z, 0) + DEPTH_BY_HEIGHT * (1 + organ->at.y);
}

/* Sets how a layer moves and how near it is, from the first organ of its group. */
static void hang(struct layer *layer, const struct easel *easel, const struct organ *organ)
{
    const struct form *form = easel->plant->form;
    vec3 pivot = easel_place(easel, organ->at);
    layer->pivot_x = round_int(pivot.x);
    layer->pivot_y = round_int(pivot.y);
    bool is_tier = organ->kind == ORGAN_SKIRT || (organ->kind == ORGAN_BOUGH && !organ->behind);
    layer->depth =
        (is_tier && !organ->withered) || (organ->kind == ORGAN_ORNAMENT && organ->at.z < 1)
            ? DEPTH_BY_HEIGHT * (1 + (float)organ->group / ORGANS_MAX)
            : depth_of(organ);
    layer->motion = motion_of(organ);
    layer->delay = organ->kind >= ORGAN_STRAP ? LAYER_DELAY * (float)organ->group : 0;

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
    if (organ_is_soft(leader))
        return SOFT_OVERHANG + (int)(leader->radius * brush->easel->scale / 2) + plant->size / 16;

    bool is_accented = leader->accent > 0.5f && plant->look.accent.place == ACCENT_ON_CLUMPS;
    brush->texture =
        pattern_texture(is_accented ? plant->look.accent.pattern : plant->look.pattern,
                        round_int((float)plant->size * greater(plant->form->foliage.scale, 1)));
    const struct texture *ornament = pattern_texture(plant->look.ornament.pattern, plant->size);
    if (!brush->texture)
        brush->texture = &plant->look.pattern->textures[0];
    return greater_int(texture_span(brush->texture), ornament ? texture_span(ornament) : 0) / 2 + 1;
}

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
    brush->layer = out;
    if (!layer_create(out, brush->room, plant->arena))
        return false;

    for (const struct organ *organ = leader; organ < end; organ++) {
        if (organ->group != leader->group)
            continue;
        brush->random = plant_random(plant, FOR_LEAVES, organ->id);
        PAINTERS[organ->kind](brush, organ);
    }

    hang(out, easel, leader);
    if (leader->kind == ORGAN_CLUMP && leader->leaves < SOLID_LEAVES &&
        plant->size >= OPEN_SPRIGS_FROM_SIZE)
        out->matter = MATTER_SOFT;
    const struct texture *ornament = pattern_texture(plant->look.ornament.pattern, plant->size);
    if (leader->kind == ORGAN_ORNAMENT && ornament && ornament->width < OUTLINED_ORNAMENT_WIDTH)
        out->matter = MATTER_LITTER;
    if (organ_is_soft(leader))
        out->matter = MATTER_SOFT;
    return true;
}

static bool paint_foliage(struct painting *painting, const struct easel *easel)
{
    const struct plant *plant = easel->plant;
    struct brush *brush = arena_take(plant->arena, 1, sizeof *brush);
    bool *painted =
        arena_take_zeroed(plant->arena, (size_t)plant_new_group(plant), sizeof *painted);
    if (!brush || !painted)
        return false;
    memset(brush, 0, offsetof(struct brush, dabs));
    brush->easel = easel;
    if (form_is_woodless(plant->form) && !stencil_prepare(brush))
        return false;

    for (int i = 0; i < plant->organ_count; i++) {
        if (painted[plant->organs[i].group])
            continue;
        painted[plant->organs[i].group] = true;
        if (!paint_group(&painting->layers[painting->count++], brush, i))
            return false;
    }
    return true;
}

static bool has_dark_inside(const struct plant *plant)
{
    bool is_full = plant->form->foliage.inside > 0 && plant->organ_count > 0;
    for (int i = 0; is_full && i < plant->organ_count; i++) {
        const struct organ *organ = &plant->organs[i];
        is_full = organ->leaves >= SOLID_LEAVES || (i > 0 && organ->withered) ||
                  (i > 0 && organ->kind >= ORGAN_ORNAMENT);
    }
    return is_full;
}

static bool has_wood_in_front(const struct plant *plant)
{
    return plant->damage == COPPICE_STORM || plant->damage == COPPICE_LIGHTNING;
}

static struct layer *add_layer(struct painting *painting)
{
    return &painting->layers[painting->count++];
}

static bool paint_layers(struct painting *painting, const struct easel *easel)
{
    const struct plant *plant = easel->plant;
    if (!paint_foliage(painting, easel))
        return false;
    if (form_is_woodless(plant->form))
        return true;
    int leafy = painting->count;
    if (has_dark_inside(plant) &&
        !shade_inside(add_layer(painting), painting->layers, leafy, easel))
        return false;
    if (plant->look.litter > 0 && !paint_litter(add_layer(painting), easel))
        return false;
    bool has_climbers = plant->overgrowth == COPPICE_IVY || plant->overgrowth == COPPICE_VINES;
    if (has_climbers && !paint_climbers(add_layer(painting), easel))
        return false;
    if (has_wood_in_front(plant) && !paint_wood(add_layer(painting), easel, true))
        return false;
    return paint_wood(add_layer(painting), easel, false);
}

/* Stable, so that equal depths keep their order on every machine. */
static void sort_by_depth(struct layer *layers, int count)
{
    for (int i = 1; i < count; i++) {
        struct layer layer = layers[i];
        int place = i;
        for (; place > 0 && layers[place - 1].depth > layer.depth; place--)
            layers[place] = layers[place - 1];
        layers[place] = layer;
    }
}

bool paint_plant(struct painting *out, const struct plant *plant)
{
    struct easel easel = easel_for(plant);
    out->canvas = easel.canvas;
    out->count = 0;
    size_t most = (size_t)plant->organ_count + OTHER_LAYERS_MAX;
    out->layers = arena_take(plant->arena, most, sizeof *out->layers);
    if (!out->layers || !paint_layers(out, &easel))
        return false;

    sort_by_depth(out->layers, out->count);
    if (plant->organ_count > 0 && !shade_cast(out->layers, out->count, &easel))
        return false;
    for (int i = 0; i < out->count; i++) {
        struct layer *layer = &out->layers[i];
        if (layer->matter == MATTER_FOLIAGE)
            finish_pinholes(layer);
        if (layer->matter == MATTER_FOLIAGE || layer->matter == MATTER_INSIDE)
            finish_outline(layer);
        if (layer->matter == MATTER_SOFT && plant->look.snow > 0)
            snow_on_wood(layer, &easel);
    }
    inks_mix(&out->inks, plant);
    return plant->size < ORPHANS_FROM_SIZE || form_is_woodless(plant->form) ||
           orphans_adopt(out->layers, out->count, &easel);
}
