#include "core/paint/easel.h"

#include "core/grow/girth.h"
#include "core/species/sway.h"

/* One pixel for the outline, and one that stays clear. */
#define EDGE 2

/* How far past its canvas a plant that tiles is painted, so that no leaf ends at the seam. */
#define BLEED 16

/* Further than any plant reaches. */
#define FAR 4096

static const struct sun SUNS[COPPICE_LIGHT_COUNT] = {
    [COPPICE_LIGHT_LEFT] = {USUAL_SUN, 1},
    [COPPICE_LIGHT_TOP] = {{0, 0.86f, 0.5f}, 0},
    [COPPICE_LIGHT_RIGHT] = {{0.55f, 0.68f, 0.48f}, -1},
};

/* Room for the leaves that stand out from a clump. */
static int leaf_room(int size)
{
    return (size + 16) / 48;
}

static struct bounds measure_crown(const struct plant *plant)
{
    const struct form *form = plant->form;
    if (plant_is_fallen(plant))
        return (struct bounds){form->crown.base, 1, plant->extent.bottom, plant->extent.top};
    return (struct bounds){-form->crown.width / 2, form->crown.width / 2, form->crown.base, 1};
}

struct easel easel_for(const struct plant *plant)
{
    struct sway sway = wind_sway_limit(plant->form, plant->size);
    float size = (float)plant->size;
    bool tiles = form_tiles(plant->form);

    /* On the isometric slope, what the wind brings in across the seam stands higher. */
    int climb = tiles ? (sway.across + 1) / 2 : 0;
    int top = sway.up + climb + EDGE;
    int side = sway.across + EDGE;
    int leaves = leaf_room(plant->size);
    int margin = tiles ? 0 : leaves + side;
    int inset = tiles ? -BLEED : side;

    coppice_canvas canvas = {
        .anchor_x = ceil_int(-plant->extent.left * size) + margin,
        .anchor_y = ceil_int(plant->extent.top * size) - 1 + leaves + top,
    };
    canvas.width = canvas.anchor_x + ceil_int(plant->extent.right * size) + margin;

    /* Seen from the side, the ground hides whatever would lie before the foot. */
    bool is_cut = plant_is_side_on(plant) && plant->form->soft.stance != STANCE_HANGING;
    canvas.height = canvas.anchor_y + (is_cut ? 0 : round_int(-plant->extent.bottom * size)) + 1;

    struct easel easel = {
        .plant = plant,
        .canvas = canvas,
        .room = {inset, top, canvas.width - inset, canvas.height - 1},
        .crown = measure_crown(plant),
        .sun = SUNS[plant->light],
        .scale = size - 1, /* the outline adds the last pixel */
    };

    easel.limit = (struct box){
        .left = tiles ? easel.room.left : -FAR,
        .top = -FAR,
        .right = tiles ? easel.room.right : FAR,
        .bottom = is_cut ? easel.room.bottom : FAR,
    };

    /* A trunk of odd width must stand on the middle of a pixel. */
    int trunk_width = round_int(2 * girth_of_trunk(plant->form, plant->size) * (float)plant->size);
    easel.origin_x = (float)canvas.anchor_x - (trunk_width % 2 ? 0.5f : 0);
    return easel;
}

struct box easel_box(const struct easel *easel, struct bounds bounds, int margin)
{
    vec3 first = easel_place(easel, (vec3){bounds.left, bounds.top, 0});
    vec3 last = easel_place(easel, (vec3){bounds.right, bounds.bottom, 0});
    struct box box = {floor_int(first.x), floor_int(first.y), ceil_int(last.x), ceil_int(last.y)};
    return box_within(box_grown(box, margin + easel->spare), easel->limit);
}

bool easel_may_have_cut(const struct easel *easel, struct box paint, struct box box)
{
    struct box limit = easel->limit;
    return (paint.left <= box.left && box.left > limit.left) ||
           (paint.top <= box.top && box.top > limit.top) ||
           (paint.right >= box.right && box.right < limit.right) ||
           (paint.bottom >= box.bottom && box.bottom < limit.bottom);
}
