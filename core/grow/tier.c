#include "core/grow/tier.h"

/* A limb has whorls.fans side limbs at this size, and at most twice as many at any. */
#define FANS_SIZE 64.0f

/* In limb lengths. */
#define BREADTH_MAX             0.5f
#define FRONT_PLUME_BREADTH_MAX 0.8f
#define FALL_MAX                0.7f

/* A bough that points at us shows its whole upper face, and so is broader and lighter. */
#define FRONT_BREADTH 0.35f
#define FRONT_LIGHT   0.45f

/* Its fringe is shorter by this share, or it would hide the shadow under its tier. */
#define FRONT_TRIM 0.45f

/* In gaps between tiers: how far a plume falls from stem to tip, and the front of a hem dips. */
#define SIDE_DROP  0.3f
#define FRONT_DROP 0.95f
#define HEM_DIP    0.25f

/* Values of whorls.core. The limbs of an open crown keep their own posture. */
#define UNDRAPED 0.25f
#define DRAPED   0.65f

#define PADS_MAX 6

/* The tiers of a tree whose limbs ascend are flames: convex, and rounded below. */
#define FLAME_WEDGE     1.8f
#define FLAME_TIP_WEDGE 0.5f
#define FLAME_CURL      0.6f
#define FLAME_SHADED    0.3f

float tier_drape_limb(const struct tier *tier, struct limb *limb, float density)
{
    /* The top tier has no other over it, and must leave the spire clear. */
    float gap = lesser(tier->gap, (1 - tier->at.y) / 3);
    float frontness = cosine(limb->azimuth);
    float drop = gap * density * mix(SIDE_DROP, FRONT_DROP, frontness);
    float lack = greater(drop + limb_rise(limb, 1), 0);
    limb->sag += lack * progress(density, UNDRAPED, DRAPED) / limb->length;
    return HEM_DIP * tier->gap * frontness;
}

static void add_bough(struct plant *plant, const struct tier *tier, const struct limb *limb,
                      float from, uint32_t id)
{
    const struct form *form = plant->form;
    struct organ bough = limb_bough(limb, from, 1);
    float frontness = limbs_ascend(form) ? 0 : square(greater(cosine(limb->azimuth), 0));
    bough.id = id;
    bough.behind = limb->is_rear;
    bough.group = limb->is_rear ? tier->rear_group : tier->group;
    float widest = mix(BREADTH_MAX, FRONT_PLUME_BREADTH_MAX, tier->has_plumes ? frontness : 0);
    bough.radius = lesser(form->whorls.breadth * tier->gap, limb->length * widest);
    bough.radius *= 1 + FRONT_BREADTH * frontness;
    bough.tone = FRONT_LIGHT * frontness;
    bough.fall = lesser(form->whorls.fringe * tier->gap, limb->length * FALL_MAX);
    bough.fall *= 1 - FRONT_TRIM * frontness;
    bough.fall = lesser(bough.fall, greater(bough.tip.y - bough.radius, 0));
    bough.plumed = tier->has_plumes;
    bough.rise = tier->gap;
    bough.wedge = form->sprays.wedge;
    bough.shaded = mix(0.4f, 1, form->whorls.core);
    plant_bear(plant, bough);
}

static void add_sprays(struct plant *plant, const struct tier *tier, const struct limb *limb,
                       uint32_t id)
{
    const struct form *form = plant->form;
    float reach = limb->length * cosine(limb->angle) / (form->crown.width / 2);
    float room = lesser(reach * (float)plant->size / FANS_SIZE, 2);
    int fans = limb->is_rear ? 0 : floor_int(form->whorls.fans * room);

    add_bough(plant, tier, limb, form->whorls.bare, id);
    for (int i = fans - 1; i >= 0; i--) {
        struct limb fan = limb_fan(limb, i, fans);
        add_bough(plant, tier, &fan, 0, part_id(id, i));
    }
}

/* Pads overlap along the limb, from its tip inward, and make one plate. The top ones meet. */
static void add_pads(struct plant *plant, const struct tier *tier, const struct limb *limb,
                     uint32_t id)
{
    const struct form *form = plant->form;
    struct random random = plant_random(plant, FOR_CLUMPS, id);
    float leafy = limb->length * (1 - form->whorls.bare * (1 - square(tier->share)));
    float radius = lesser(form->clumps.radius, leafy * 0.7f);
    int count = clamp_int(round_int(leafy / (2 * radius * form->clumps.spacing)), 1, PADS_MAX);

    struct organ pad = {.kind = ORGAN_CLUMP, .group = plant_new_group(plant)};
    pad.behind = limb->is_rear;
    pad.slope = -form->clumps.droop * sine(limb->azimuth);
    for (int i = 0; i < count; i++) {
        float inset = radius * 0.7f + leafy * 0.8f * (float)i / (float)count;
        pad.id = part_id(id, i);
        pad.radius = radius * random_between(&random, 0.85f, 1.15f);
        pad.rise = pad.radius * form->clumps.squash * (i == 0 ? 0.8f : 1);
        pad.rise = greater(pad.rise, plant_pixels(plant, 1.25f));
        pad.at = limb_point(limb, 1 - inset / limb->length);
        pad.at.y += pad.rise * random_between(&random, 0.3f, 0.9f);
        plant_bear(plant, pad);
    }
}

void tier_clothe_limb(struct plant *plant, const struct tier *tier, const struct limb *limb,
                      uint32_t id)
{
    if (plant->form->whorls.foliage == WHORLS_BEAR_PADS)
        add_pads(plant, tier, limb, id);
    else
        add_sprays(plant, tier, limb, id);
}

static struct organ cone_of(const struct tier *tier)
{
    return (struct organ){
        .kind = ORGAN_SKIRT,
        .id = tier->id,
        .group = tier->group,
        .at = tier->at,
        .tip = tier->apex,
        .wedge = 1,
    };
}

void tier_add_core(struct plant *plant, const struct tier *tier, float radius)
{
    struct organ core = cone_of(tier);
    core.radius = radius;
    core.behind = true;

    /* Ascending tiers are painted from the top down, so their cores must lie under them all. */
    if (limbs_ascend(plant->form))
        core.group = 0;
    plant_bear(plant, core);
}

void tier_add_skirt(struct plant *plant, const struct tier *tier, const struct limb sides[2])
{
    const struct form *form = plant->form;
    const struct limb *limb = &sides[0];
    float left = limb_point(&sides[0], 1).x;
    float right = limb_point(&sides[1], 1).x;

    struct organ skirt = cone_of(tier);
    skirt.radius = (right - left) / 2;
    if (limbs_ascend(form)) {
        skirt.wedge = mix(FLAME_WEDGE, FLAME_TIP_WEDGE, square(tier->share));
        skirt.slope = FLAME_CURL;
        skirt.shaded = FLAME_SHADED;
    } else {
        skirt.wedge = 1 + (limb->sag - limb->upturn) / 2;
        skirt.slope = greater((limb_rise(limb, 1) / limb->length + limb->upturn) / 2, 0);
        skirt.shaded = progress(form->whorls.core, 0.3f, 0.7f);
    }

    /* The hem curls up to the limbs' tips, so its middle hangs lower. */
    skirt.at.x = (left + right) / 2;
    skirt.at.y = greater(tier->at.y - skirt.slope * skirt.radius, tier->at.y / 2);
    skirt.fall = form->whorls.fringe * tier->gap * mix(0.5f, 0.1f, form->whorls.core);
    skirt.fall = lesser(skirt.fall, skirt.at.y / 2);
    plant_bear(plant, skirt);
}
