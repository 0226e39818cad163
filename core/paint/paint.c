#include "core/paint/paint.h"

#include "core/paint/climbers.h"
#include "core/paint/finish.h"
#include "core/paint/foliage.h"
#include "core/paint/ground.h"
#include "core/paint/orphans.h"
#include "core/paint/shade.h"
#include "core/paint/snow.h"
#include "core/paint/squeeze.h"
#include "core/paint/wood.h"
#include "core/paint/wounds.h"

/* The inside, the litter, the climbers and two of wood. */
#define OTHER_LAYERS_MAX 5

/* In a smaller sprite, or a woodless plant, a single pixel may be a whole feature. */
#define ORPHANS_FROM_SIZE 20

/* How far wood's paint may reach: in its radii, and then in pixels. */
#define GIRTH_ROOM        1.3f
#define WOOD_OVERHANG     2
#define SIZE_PER_OVERHANG 32
#define SIZE_PER_SAG      8 /* of a vine */

static bool has_dark_inside(const struct plant *plant)
{
    bool is_full = plant->form->foliage.inside > 0 && plant->organ_count > 0;
    for (int i = 0; is_full && i < plant->organ_count; i++) {
        const struct organ *organ = &plant->organs[i];
        bool is_extra = organ->withered || organ_is_ornament(organ) || organ->kind == ORGAN_SOIL;
        is_full = organ->leaves >= SOLID_LEAVES || (i > 0 && is_extra);
    }
    return is_full;
}

static bool has_wood_in_front(const struct plant *plant)
{
    return plant->damage == COPPICE_STORM || plant->damage == COPPICE_LIGHTNING;
}

/* Blades of grass and sprigs of leaves are too fine for a whole outline. */
static bool is_loose(const struct organ *organ)
{
    return organ->kind == ORGAN_STRAP || organ->kind == ORGAN_CLUMP;
}

static struct layer *add_layer(struct painting *painting)
{
    return &painting->layers[painting->count++];
}

/* The easel with room for all the wood, its splinters and its snow. */
static struct easel easel_for_wood(const struct easel *easel)
{
    const struct plant *plant = easel->plant;
    struct bounds bounds = bounds_around(plant->nodes[0].at, 0, 0);
    for (int i = 0; i < plant->node_count; i++) {
        const struct node *node = &plant->nodes[i];
        float reach = node->radius * (node->end == END_BROKEN ? 1 + SPLINTER_LENGTH : GIRTH_ROOM);
        bounds_include(&bounds, bounds_around(node->at, reach, reach));
    }
    struct easel roomy = *easel;
    roomy.room = easel_box(easel, bounds, WOOD_OVERHANG + plant->size / SIZE_PER_OVERHANG);
    return roomy;
}

/* They cover the wood, and hang from it to the ground. */
static struct easel easel_for_climbers(const struct easel *for_wood)
{
    struct easel roomy = *for_wood;
    int margin = STAMP_WIDTH_MAX + for_wood->plant->size / SIZE_PER_SAG;
    roomy.room = box_within(box_grown(for_wood->room, margin), for_wood->limit);
    return roomy;
}

bool paint_whole(struct painting *painting, const struct easel *easel)
{
    const struct plant *plant = easel->plant;
    size_t most = (size_t)plant->organ_count + OTHER_LAYERS_MAX;
    painting->canvas = easel->canvas;
    painting->count = 0;
    painting->layers = arena_take(plant->arena, most, sizeof *painting->layers);
    if (!painting->layers || !paint_foliage(painting->layers, &painting->count, easel))
        return false;
    if (form_is_woodless(plant->form))
        return true;
    if (plant->look.litter > 0 && !paint_litter(add_layer(painting), easel))
        return false;

    struct easel for_wood = easel_for_wood(easel);
    struct easel for_climbers = easel_for_climbers(&for_wood);
    bool has_climbers = plant->overgrowth == COPPICE_IVY || plant->overgrowth == COPPICE_VINES;
    if (has_climbers && !paint_climbers(add_layer(painting), &for_climbers))
        return false;

    if (has_wood_in_front(plant) && !paint_wood(add_layer(painting), &for_wood, true))
        return false;
    return paint_wood(add_layer(painting), &for_wood, false);
}

static bool squeeze_layers(struct painting *painting, const struct easel *easel)
{
    for (int i = 0; i < painting->count; i++) {
        struct layer *layer = &painting->layers[i];
        bool has_outline = layer->matter == MATTER_SOFT && !is_loose(layer->leader);
        if (!squeeze_into(layer, easel->room, has_outline ? 1 : 0, easel->plant->arena))
            return false;
    }
    return true;
}

/* It fills in behind the foliage, whose layers come first. It lies behind all else. */
static bool add_dark_inside(struct painting *painting, const struct easel *easel)
{
    int leafy = 0;
    while (painting->layers[leafy].leader)
        leafy++;
    return shade_inside(add_layer(painting), painting->layers, leafy, easel);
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
    if (!paint_whole(out, &easel) || !squeeze_layers(out, &easel))
        return false;
    if (!form_is_woodless(plant->form) && has_dark_inside(plant) && !add_dark_inside(out, &easel))
        return false;

    sort_by_depth(out->layers, out->count);
    if (plant->organ_count > 0 && !shade_cast(out->layers, out->count, &easel))
        return false;
    for (int i = 0; i < out->count; i++) {
        struct layer *layer = &out->layers[i];
        if (layer->matter == MATTER_FOLIAGE)
            finish_pinholes(layer);
        if (layer->matter == MATTER_FOLIAGE || layer->matter == MATTER_INSIDE)
            finish_outline(layer, easel.sun);
        if (layer->matter == MATTER_SOFT && is_loose(layer->leader))
            finish_edges(layer, easel.sun);
        if (layer->matter == MATTER_SOFT && plant->look.snow > 0)
            snow_on_wood(layer, &easel);
    }
    inks_mix(&out->inks, plant);
    return plant->size < ORPHANS_FROM_SIZE || form_is_woodless(plant->form) ||
           orphans_adopt(out->layers, out->count, &easel);
}
