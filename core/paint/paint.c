#include "core/paint/paint.h"

#include "core/paint/finish.h"
#include "core/paint/organs.h"
#include "core/paint/shade.h"
#include "core/paint/snow.h"
#include "core/paint/wood.h"

/* Higher foliage counts as nearer, by this much of its height. */
#define DEPTH_BY_HEIGHT 0.3f

/* The share of the wind that reaches the heart of a crown. */
#define SHELTERED 0.35f

static organ_painter *const PAINTERS[] = {
    [ORGAN_CLUMP] = paint_clump,
    [ORGAN_BOUGH] = paint_bough,
    [ORGAN_SKIRT] = paint_skirt,
    [ORGAN_ORNAMENT] = paint_ornament,
};

/* Sets how a layer moves and how near it is, from the first organ of its group. */
static void hang(struct layer *layer, const struct easel *easel, const struct organ *organ)
{
    const struct form *form = easel->plant->form;
    vec3 pivot = easel_place(easel, organ->at);
    layer->pivot_x = round_int(pivot.x);
    layer->pivot_y = round_int(pivot.y);
    layer->depth = organ->behind && organ->kind == ORGAN_CLUMP
                       ? -1
                       : organ->at.z + DEPTH_BY_HEIGHT * organ->at.y;
    layer->motion = organ->kind == ORGAN_CLUMP && organ->fall > 0 ? MOTION_SWING : MOTION_FLUTTER;

    float across = organ->at.x / (form->crown.width / 2);
    float up = progress(organ->at.y, form->crown.base, 1);
    layer->weight = mix(SHELTERED, 1, lesser(sqrtf(square(across) + square(up)), 1));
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
    int overhang = greater_int(brush->texture->width, brush->texture->height) / 2 + 1;
    brush->room = easel_box(easel, bounds, overhang);
    brush->layer = out;
    if (!layer_create(out, brush->room, plant->arena))
        return false;

    for (const struct organ *organ = leader; organ < end; organ++) {
        if (organ->group != leader->group)
            continue;
        brush->random = plant_random(plant, FOR_LEAVES, organ->id);
        PAINTERS[organ->kind](brush, organ);
    }
    finish_tidy(out);
    hang(out, easel, leader);
    return true;
}

/* Groups are numbered in the order in which they first appear. */
static bool paint_foliage(struct painting *painting, const struct easel *easel)
{
    const struct plant *plant = easel->plant;
    struct brush *brush = arena_take(plant->arena, 1, sizeof *brush);
    if (!brush)
        return false;
    memset(brush, 0, offsetof(struct brush, dabs));
    brush->easel = easel;
    brush->texture = pattern_texture(plant->look.pattern, plant->size);

    int newest = -1;
    for (int i = 0; brush->texture && i < plant->organ_count; i++) {
        if (plant->organs[i].group <= newest)
            continue;
        newest = plant->organs[i].group;
        if (!paint_group(&painting->layers[painting->count++], brush, i))
            return false;
    }
    return true;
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
    out->layers = arena_take(plant->arena, (size_t)plant->organ_count + 2, sizeof *out->layers);
    if (!out->layers || !paint_foliage(out, &easel))
        return false;

    int leafy = out->count;
    bool dense = leafy > 0 && plant->look.leaves == 1 && plant->form->foliage.inside > 0;
    if (dense && !shade_inside(&out->layers[out->count++], out->layers, leafy, &easel))
        return false;

    struct layer *wood = &out->layers[out->count++];
    if (!paint_wood(wood, &easel))
        return false;
    if (plant->look.snow > 0)
        snow_on_wood(wood, &easel);

    sort_by_depth(out->layers, out->count);
    if (leafy > 0 && !shade_cast(out->layers, out->count, &easel))
        return false;
    for (int i = 0; i < out->count; i++) {
        bool is_inside = dense && i == 0;
        if (is_inside || out->layers[i].motion != MOTION_BEND)
            finish_outline(&out->layers[i]);
    }
    inks_mix(&out->inks, plant);
    return true;
}
