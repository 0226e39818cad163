/* Conifer growth: one straight stem bearing tiers of limbs, each of which carries a bough. */
#include "core/grow/methods.h"
#include "core/grow/stem.h"

#define REFERENCE_SIZE 64.0f
#define TIER_GROWTH    0.42f /* tiers multiply more slowly than pixels */
#define TIER_CROWDING  0.88f /* under 1, tiers close up toward the top */

/* A tier needs a sprite this tall, and this reach in pixels, for boughs. Without, it is a skirt. */
#define BOUGHS_FROM_SIZE  42
#define BOUGHS_FROM_REACH 6.5f

/* Wood stops short of a bough's tip, so that the wind never uncovers it. */
#define WOODY_SHARE 0.88f

struct tier {
    int group;
    float share; /* of the crown's height */
    float gap;   /* to the next tier */
    bool has_boughs;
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
    vec3 origin = {envelope->lean * y, lesser(y, 0.9f), 0};

    struct organ bough = {.kind = ORGAN_BOUGH, .group = tier->group, .at = origin};
    bough.bend = project(origin, azimuth, length * 0.55f, slope * length * 0.55f - sag);
    bough.tip = project(origin, azimuth, length, tip_rise);

    /* Seen from the front a bough shows its width, and from the side only its thickness. */
    float thickness = lesser(form->whorls.breadth * tier->gap / 2, length * 0.33f);
    bough.radius = mix(thickness, greater(thickness, length * 0.24f), square(cosine(azimuth)));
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

/* Under boughs, a skirt is only their dark core. */
static void add_skirt(struct plant *plant, const struct envelope *envelope, const struct tier *tier)
{
    bool is_core = tier->has_boughs;
    float core = plant->form->whorls.core;
    float left = envelope_reach(envelope, tier->share, -1);
    float right = envelope_reach(envelope, tier->share, 1);
    float hem = mix(envelope->base, 1, tier->share) - (is_core ? 0 : tier->gap * 0.15f);
    float apex = lesser(hem + tier->gap * mix(0.6f, 1.9f, core), is_core ? 0.93f : 1);

    struct organ skirt = {.kind = ORGAN_SKIRT, .id = (uint32_t)tier->group, .group = tier->group};
    skirt.at = (vec3){envelope->lean * hem, (hem + apex) / 2, 0};
    skirt.radius = is_core ? lesser(left, right) * 0.7f * core : (left + right) / 2;
    skirt.rise = (apex - hem) / 2;
    skirt.behind = is_core;
    if (skirt.radius > 0)
        plant_bear(plant, skirt);
}

/* Only the near half of a whorl is grown. Its side limbs come first, so that front ones overlap. */
static void add_tier(struct plant *plant, const struct envelope *envelope, int trunk_top,
                     const struct tier *tier)
{
    struct random random = plant_random(plant, FOR_WHORL, (uint32_t)tier->group);
    float wanted = plant->form->whorls.limbs * power((float)plant->size / REFERENCE_SIZE, 0.15f);
    float width = curve_at(&plant->form->crown.profile, tier->share);
    int count = round_int(mix(3, wanted, width) + random_spread(&random, 0.5f));
    count = tier->has_boughs ? greater_int(count, 2) : 2;

    add_skirt(plant, envelope, tier);
    for (int i = 0; i < count; i++) {
        int from_side = i / 2;
        float side = i % 2 ? 1.0f : -1.0f;
        float place = 1 - 2 * (float)from_side / (float)(count - 1);
        float azimuth = side * (0.235f * power(place, 1.25f) + random_spread(&random, 0.02f));

        struct organ bough = shape_bough(plant, envelope, tier, azimuth, &random);
        bough.id = part_id((uint32_t)tier->group, i);
        if (tier->has_boughs)
            plant_bear(plant, bough);
        else
            bough.tip = vec_mix(bough.at, bough.tip, 0.72f);
        if (from_side == 0 || random_chance(&random, 0.5f))
            add_limb(plant, trunk_top, &bough);
    }
}

/* The spire is a bough that stands on end, over the last tier. */
static void add_spire(struct plant *plant, const struct envelope *envelope, const struct tier *last)
{
    float foot = mix(envelope->base, 1, last->share) + last->gap * 0.2f;
    struct organ spire = {.kind = ORGAN_BOUGH, .id = UINT32_MAX, .group = last->group};
    spire.at = (vec3){envelope->lean * foot, foot, 0};
    spire.tip = (vec3){envelope->lean, 1, 0};
    spire.bend = vec_mix(spire.at, spire.tip, 0.5f);
    spire.radius = lesser(envelope_reach(envelope, last->share, 1) * 0.3f, 0.025f);
    plant_bear(plant, spire);
}

bool grow_whorls(struct plant *plant, const struct envelope *envelope)
{
    int trunk_top = stem_raise_trunk(plant, envelope, 0.95f);
    float wanted =
        plant->form->whorls.count * power((float)plant->size / REFERENCE_SIZE, TIER_GROWTH);
    int count = greater_int(round_int(wanted), 2);

    struct tier tier = {0};
    for (int i = 0; i < count; i++) {
        float share = power((float)i / (float)count, TIER_CROWDING);
        float next = power((float)(i + 1) / (float)count, TIER_CROWDING);
        float reach = curve_at(&plant->form->crown.profile, share) * plant->form->crown.width / 2;
        tier =
            (struct tier){.group = i, .share = share, .gap = (next - share) * (1 - envelope->base)};
        tier.has_boughs =
            plant->size >= BOUGHS_FROM_SIZE && reach >= plant_pixels(plant, BOUGHS_FROM_REACH);
        add_tier(plant, envelope, trunk_top, &tier);
    }
    if (tier.has_boughs || plant->form->whorls.core < 0.5f)
        add_spire(plant, envelope, &tier);
    return true;
}
