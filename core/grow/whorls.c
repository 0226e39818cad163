/* Conifer growth: one straight stem bearing tiers of limbs, each of which carries a bough. */
#include "core/grow/methods.h"
#include "core/grow/stem.h"

#define REFERENCE_SIZE 64.0f
#define TIER_GROWTH    0.55f /* tiers multiply more slowly than pixels */
#define TIER_CROWDING  0.8f  /* under 1, tiers close up toward the top */
#define SPIRE_SHARE    0.14f /* of the crown's height */

/* Wood stops short of a bough's tip, so that the wind never uncovers it. */
#define WOODY_SHARE 0.88f

struct tier {
    int group;
    float share; /* of the crown's height */
    float gap;   /* to the next tier */
};

static int trunk_node_near(const struct plant *plant, int trunk_top, float height)
{
    int node = trunk_top;
    while (node > 0 && plant->nodes[node - 1].at.y + LIMB_STEP / 2 > height)
        node--;
    return node;
}

/* The point `out` from the trunk and `up` above `origin`, round it by `azimuth` from the front. */
static vec3 project(vec3 origin, float azimuth, float out, float up)
{
    float z = out * cosine(azimuth);
    return (vec3){origin.x + out * sine(azimuth), origin.y + up - VIEW_TILT * z, z};
}

static struct organ shape_bough(const struct plant *plant, const struct envelope *envelope,
                                const struct tier *tier, float azimuth, struct random *random)
{
    const struct form *form = plant->form;
    float unevenness = form->crown.irregularity;
    float length = envelope_reach(envelope, tier->share, azimuth);
    length *= 1 + random_between(random, -0.35f, 0.2f) * unevenness;

    float degrees = mix(form->whorls.foot_angle, form->whorls.top_angle, tier->share);
    degrees += random_spread(random, 14 * unevenness);
    float slope = sine(degrees * DEGREE) / cosine(degrees * DEGREE);
    float sag = form->whorls.sag * length;
    float tip_rise = slope * length - sag + form->whorls.upturn * length / 2;

    /* The tier's height is that of its tips, so a drooping limb leaves the trunk above it. */
    float y = mix(envelope->base, 1, tier->share) - lesser(tip_rise, 0);
    y += random_spread(random, tier->gap * 0.45f * unevenness);
    vec3 origin = {envelope->lean * y, lesser(y, 0.95f), 0};

    struct organ bough = {.kind = ORGAN_BOUGH, .group = tier->group, .at = origin};
    bough.bend = project(origin, azimuth, length * 0.55f, slope * length * 0.55f - sag);
    bough.tip = project(origin, azimuth, length, tip_rise);

    /* Seen from the front a bough shows its width, and from the side only its thickness. */
    float thickness = lesser(form->whorls.breadth * tier->gap / 2, length * 0.45f);
    bough.radius = mix(thickness, greater(thickness, length * 0.3f), square(cosine(azimuth)));
    bough.fall = form->whorls.fringe * thickness;
    return bough;
}

static void add_limb(struct plant *plant, int trunk_top, const struct organ *bough)
{
    struct stem_style style = {WOOD_LIMB, LIMB_STEP, 0, plant->form->limbs.gnarl};
    vec3 bend = vec_mix(bough->at, bough->bend, WOODY_SHARE);
    vec3 end = vec_curve(bough->at, bough->bend, bough->tip, WOODY_SHARE);
    stem_follow(plant, trunk_node_near(plant, trunk_top, bough->at.y), bend, end, &style);
}

/* Only the near half of a whorl is grown. Its side limbs come first, so that front ones overlap. */
static void add_tier(struct plant *plant, const struct envelope *envelope, int trunk_top,
                     const struct tier *tier)
{
    struct random random = plant_random(plant, FOR_WHORL, (uint32_t)tier->group);
    float wanted = plant->form->whorls.limbs * power((float)plant->size / REFERENCE_SIZE, 0.3f);
    float width = curve_at(&plant->form->crown.profile, tier->share);
    int count = round_int(mix(2.6f, wanted, width) + random_spread(&random, 0.5f));
    count = greater_int(count, 2);

    for (int i = 0; i < count; i++) {
        int from_side = i / 2;
        float side = i % 2 ? 1.0f : -1.0f;
        float place = 1 - 2 * (float)from_side / (float)(count - 1);
        float azimuth = side * (0.235f * power(place, 1.25f) + random_spread(&random, 0.02f));

        struct organ bough = shape_bough(plant, envelope, tier, azimuth, &random);
        bough.id = part_id((uint32_t)tier->group, i);
        plant_bear(plant, bough);
        if (from_side == 0 || random_chance(&random, 0.5f))
            add_limb(plant, trunk_top, &bough);
    }
}

/* The spire is a bough that stands on end. */
static void add_spire(struct plant *plant, const struct envelope *envelope, int group)
{
    float foot = mix(1, envelope->base, SPIRE_SHARE * 1.2f);
    struct organ spire = {.kind = ORGAN_BOUGH, .id = (uint32_t)group, .group = group};
    spire.at = (vec3){envelope->lean * foot, foot, 0};
    spire.tip = (vec3){envelope->lean, 1, 0};
    spire.bend = vec_mix(spire.at, spire.tip, 0.5f);
    spire.radius = envelope_reach(envelope, 1 - SPIRE_SHARE, 1) * 0.3f;
    plant_bear(plant, spire);
}

bool grow_whorls(struct plant *plant, const struct envelope *envelope)
{
    int trunk_top = stem_raise_trunk(plant, envelope, 0.97f);
    float wanted =
        plant->form->whorls.count * power((float)plant->size / REFERENCE_SIZE, TIER_GROWTH);
    int count = greater_int(round_int(wanted), 2);

    for (int i = 0; i < count; i++) {
        float share = power((float)i / (float)(count - 1), TIER_CROWDING) * (1 - SPIRE_SHARE);
        share = mix(share, (float)i / (float)(count - 1) * (1 - SPIRE_SHARE), 0.4f);
        float gap = (1 - envelope->base) / (float)count * mix(1.2f, 0.8f, share);
        add_tier(plant, envelope, trunk_top, &(struct tier){i, share, gap});
    }
    add_spire(plant, envelope, count - 1);
    return true;
}
