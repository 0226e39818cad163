#include "core/grow/miniature.h"

#define MINIATURE_UNDER_SIZE 14
#define SLIM_UNDER_SIZE      19

/* In pixels. */
#define LIMB_GAP    3  /* between limbs on one side */
#define SLIM_PIXELS 11 /* the width of a slim crown */
#define BOLE_LEAST  2

bool miniature_suits(const struct plant *plant)
{
    bool is_slim = plant->form->crown.width < plant_pixels(plant, SLIM_PIXELS);
    return plant->size < (is_slim ? SLIM_UNDER_SIZE : MINIATURE_UNDER_SIZE) &&
           plant->organ_count > 0 && plant->organs[0].kind == ORGAN_CLUMP;
}

/* The middle of a pixel, counted from the foot. */
static vec3 pixel_at(const struct plant *plant, int x, int y)
{
    return vec_scale((vec3){(float)x, (float)y + 0.5f, 0}, 1 / (float)(plant->size - 1));
}

static bool is_under_crown(const struct envelope *envelope, vec3 point)
{
    float share = progress(point.y, envelope->base, 1);
    return point.y < 1 && fabsf(point.x) <= envelope_reach(envelope, share, point.x);
}

/* A limb climbs at 45 degrees to the crown's edge, and then turns up. */
static void add_limb(struct plant *plant, const struct envelope *envelope, int node, int y,
                     int side)
{
    int x = 0;
    do {
        x += side;
        node = plant_extend(plant, node, pixel_at(plant, x, ++y), WOOD_LIMB);
    } while (is_under_crown(envelope, pixel_at(plant, x + side, y + 1)));

    vec3 tip = pixel_at(plant, x, y + 1);
    if (x != side && tip.y < 1)
        plant_extend(plant, node, tip, WOOD_LIMB);
}

void miniature_regrow(struct plant *plant, const struct envelope *envelope)
{
    plant->nodes[0].children = 0;
    plant->node_count = 1;
    int top = plant->size - 2;
    for (int y = 1; y <= top; y++)
        plant_extend(plant, y - 1, pixel_at(plant, 0, y), WOOD_LIMB);

    int lowest =
        clamp_int(round_int(plant->form->trunk.fork * (float)plant->size), BOLE_LEAST, top - 2);
    int side = random_lot(plant->seed, FOR_LIMB, 0) < 0.5f ? -1 : 1;
    for (int y = lowest; y < top; y += LIMB_GAP) {
        add_limb(plant, envelope, y, y, side);
        if (y + 1 < top)
            add_limb(plant, envelope, y + 1, y + 1, -side);
    }
}
