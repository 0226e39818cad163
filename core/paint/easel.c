#include "core/paint/easel.h"

#include "core/grow/girth.h"
#include "core/motion/wind.h"

/* One pixel for the outline, and one that stays clear. */
#define EDGE 2

/* Room for the leaves that stand out from a clump. */
static int leaf_room(int size)
{
    return (size + 16) / 48;
}

static int depth_under_anchor(const struct form *form, int size)
{
    float roots = girth_root_reach(form, size) * VIEW_TILT;
    float low_boughs = form->crown.width / 2 * VIEW_TILT - form->crown.base;
    return round_int(greater(roots, low_boughs) * (float)size);
}

coppice_canvas easel_canvas(const struct form *form, int size)
{
    struct sway sway = wind_sway_limit(form, size);
    float reach = greater(form->crown.width / 2, girth_root_reach(form, size));
    int half_width = ceil_int(reach * (float)size) + leaf_room(size) + sway.across + EDGE;
    int above = size + leaf_room(size) + sway.up + EDGE - 1;
    return (coppice_canvas){
        .width = 2 * half_width,
        .height = above + depth_under_anchor(form, size) + 1,
        .anchor_x = half_width,
        .anchor_y = above,
    };
}

struct easel easel_for(const struct plant *plant)
{
    struct sway sway = wind_sway_limit(plant->form, plant->size);
    coppice_canvas canvas = easel_canvas(plant->form, plant->size);
    int side = sway.across + EDGE;
    struct easel easel = {
        .plant = plant,
        .canvas = canvas,
        .room = {side, sway.up + EDGE, canvas.width - side, canvas.height - 1},
        .scale = (float)plant->size - 1, /* the outline adds the last pixel */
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
    struct box room = easel->room;
    struct box box;
    box.left = clamp_int(floor_int(first.x) - margin, room.left, room.right - 1);
    box.top = clamp_int(floor_int(first.y) - margin, room.top, room.bottom - 1);
    box.right = clamp_int(ceil_int(last.x) + margin, box.left + 1, room.right);
    box.bottom = clamp_int(ceil_int(last.y) + margin, box.top + 1, room.bottom);
    return box;
}
