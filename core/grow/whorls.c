/* Conifer growth: a straight stem bearing tiers of limbs, each of which carries a bough. */
#include "core/grow/bough.h"
#include "core/grow/methods.h"
#include "core/grow/stem.h"
#include "core/grow/tops.h"

#define REFERENCE_SIZE 64.0f
#define TIER_GROWTH    0.42f /* tiers multiply more slowly than pixels */
#define LIMB_GROWTH    0.2f
#define TIER_CROWDING  0.88f /* under 1, tiers close up toward the top */

/* The least pixels from one tier to the next. Sky shows only between two outlines. */
#define DENSE_TIER_PIXELS 4.0f
#define OPEN_TIER_PIXELS  4.6f

/* A sprite must be this tall for boughs. Without them, each tier is one skirt. */
#define DENSE_BOUGHS_FROM 36
#define OPEN_BOUGHS_FROM  28

#define TRUNK_HEIGHT 0.95f
#define CORE_SHARE   0.8f /* of the crown, from its base, that has a dark core */
#define SIDE_AZIMUTH 0.235f
#define STAGGER      0.028f /* each whorl is turned from the last */

/* Wood stops short of a bough's tip, so that the wind never uncovers it. */
#define WOODY_SHARE         0.86f
#define WOODY_SHARE_SKIRTED 0.62f
#define STUB_SHARE          0.45f

#define DEAD_LIMBS_MAX 10
#define PADS_MAX       6

struct whorler {
    struct plant *plant;
    const struct envelope *envelope;
    int trunk_top;
    int tiers;
    bool has_boughs;
};

struct tier {
    uint32_t id;
    int group;
    float share;  /* of the crown's height */
    float height; /* of its tips */
    float gap;    /* to the next tier */
};

static int trunk_node_near(const struct whorler *whorler, float height)
{
    int node = whorler->trunk_top;
    while (node > 0 && whorler->plant->nodes[node - 1].at.y + LIMB_STEP / 2 > height)
        node--;
    return node;
}

static vec3 trunk_point(const struct whorler *whorler, float height)
{
    return (vec3){whorler->plant->nodes[trunk_node_near(whorler, height)].at.x, height, 0};
}

static struct limb shape_limb(const struct whorler *whorler, const struct tier *tier, float azimuth,
                              struct random *random)
{
    const struct form *form = whorler->plant->form;
    float unevenness = form->crown.irregularity;
    float stray = random_spread(random, 0.15f * unevenness + 0.5f * form->whorls.scatter);
    float height = tier->height + tier->gap * stray;
    float reach =
        envelope_reach(whorler->envelope, tier->share + stray / (float)whorler->tiers, azimuth);
    reach *= 1 + random_between(random, -0.4f, 0.25f) * unevenness;

    struct limb limb = limb_at(form, tier->share);
    limb.azimuth = azimuth;
    limb.angle += random_spread(random, 8 * DEGREE * unevenness);
    limb_aim(&limb, reach, height - whorler->envelope->base * 0.7f);

    /* A limb leaves the stem wherever puts its tip in its tier. */
    limb.origin = trunk_point(whorler, clamp(height - limb_rise(&limb, 1), 0, TRUNK_HEIGHT));
    return limb;
}

/* The wood runs under the first `share` of the limb's bough. */
static void add_wood(const struct whorler *whorler, const struct limb *limb, float share)
{
    struct plant *plant = whorler->plant;
    struct organ spine = limb_bough(limb, 0, share);
    struct stem_style style = {WOOD_LIMB, LIMB_STEP, 0, plant->form->limbs.gnarl};
    stem_follow(plant, trunk_node_near(whorler, limb->origin.y), spine.bend, spine.tip, &style);
}

static void add_bough(const struct whorler *whorler, const struct tier *tier,
                      const struct limb *limb, float from, uint32_t id)
{
    const struct form *form = whorler->plant->form;
    struct organ bough = limb_bough(limb, from, 1);
    bough.id = id;
    bough.behind = limb->is_rear;
    bough.group = tier->group + (limb->is_rear ? whorler->tiers + 1 : 0);
    bough.radius = lesser(form->whorls.breadth * tier->gap, limb->length * 0.5f);
    bough.fall = lesser(form->whorls.fringe * tier->gap, limb->length * 0.7f);
    bough.fall = clamp(bough.tip.y - bough.radius, 0, bough.fall);
    bough.wedge = form->sprays.wedge;
    bough.shaded = mix(0.4f, 1, form->whorls.core);
    plant_bear(whorler->plant, bough);
}

/* Level pads overlap along the limb, from its tip inward, and make one plate. */
static void add_pads(const struct whorler *whorler, const struct tier *tier,
                     const struct limb *limb, uint32_t id)
{
    struct plant *plant = whorler->plant;
    const struct form *form = plant->form;
    struct random random = plant_random(plant, FOR_CLUMPS, id);
    float leafy = limb->length * (1 - form->whorls.bare * (1 - square(tier->share)));
    float radius = lesser(form->clumps.radius, leafy * 0.7f);
    int count = clamp_int(round_int(leafy / (2 * radius * form->clumps.spacing)), 1, PADS_MAX);

    struct organ pad = {.kind = ORGAN_CLUMP, .group = plant_new_group(plant)};
    pad.behind = limb->is_rear;
    for (int i = 0; i < count; i++) {
        pad.id = part_id(id, i);
        pad.radius = radius * random_between(&random, 0.85f, 1.15f);
        pad.rise = greater(pad.radius * form->clumps.squash, plant_pixels(plant, 0.8f));
        pad.rise *= i == 0 ? 0.8f : 1;
        float inset = radius * 0.7f + leafy * 0.8f * (float)i / (float)count;
        pad.at = limb_point(limb, 1 - inset / limb->length);
        pad.slope = -form->clumps.droop * sine(limb->azimuth);
        pad.at.y += pad.rise * random_between(&random, 0.4f, 1.1f);
        plant_bear(plant, pad);
    }
}

static void add_foliage(const struct whorler *whorler, const struct tier *tier,
                        const struct limb *limb, uint32_t id)
{
    const struct plant *plant = whorler->plant;
    const struct form *form = plant->form;
    if (form->whorls.foliage == WHORLS_BEAR_PADS) {
        add_pads(whorler, tier, limb, id);
        return;
    }

    float reach = limb->length * cosine(limb->angle) / (form->crown.width / 2);
    float room = lesser(reach * (float)plant->size / REFERENCE_SIZE, 2);
    int fans = limb->is_rear ? 0 : floor_int(form->whorls.fans * room);

    add_bough(whorler, tier, limb, form->whorls.bare, id);
    for (int i = fans - 1; i >= 0; i--) {
        struct limb fan = limb_fan(limb, i, fans);
        add_bough(whorler, tier, &fan, 0, part_id(id, i));
    }
}

static struct organ skirt_of(const struct whorler *whorler, const struct tier *tier, float apex)
{
    return (struct organ){
        .kind = ORGAN_SKIRT,
        .id = tier->id,
        .group = tier->group,
        .at = trunk_point(whorler, tier->height),
        .tip = trunk_point(whorler, apex),
        .wedge = 1,
    };
}

/* Under the boughs of a dense tree lies a dark cone. */
static void add_core(const struct whorler *whorler, const struct tier *tier)
{
    float density = whorler->plant->form->whorls.core;
    float left = envelope_reach(whorler->envelope, tier->share, -1);
    float right = envelope_reach(whorler->envelope, tier->share, 1);
    struct organ core = skirt_of(whorler, tier, lesser(tier->height + 1.9f * tier->gap, 0.92f));
    core.radius = lesser(left, right) * 0.65f * density;
    core.behind = true;
    if (limbs_ascend(whorler->plant->form))
        core.group = 0;
    if (density > 0.3f && tier->share < CORE_SHARE)
        plant_bear(whorler->plant, core);
}

/* A skirt spans the tier's two side limbs, and takes its curl from them. */
static void add_skirt(const struct whorler *whorler, const struct tier *tier,
                      const struct limb sides[2])
{
    const struct form *form = whorler->plant->form;
    bool ascends = limbs_ascend(form);
    bool is_last = tier->id + 1 == (uint32_t)whorler->tiers;
    float depth = ascends ? 2.6f : mix(0.45f, 1.7f, form->whorls.core);
    float apex = lesser(tier->height + tier->gap * depth, 1);
    float left = limb_point(&sides[0], 1).x;
    float right = limb_point(&sides[1], 1).x;

    struct organ skirt = skirt_of(whorler, tier, is_last ? tier->height + tier->gap : apex);
    skirt.at.x = (left + right) / 2;
    skirt.radius = (right - left) / 2;
    skirt.wedge = ascends ? 1.8f : 1 + 0.5f * (sides[0].sag - sides[0].upturn);
    skirt.slope =
        ascends ? 0.6f : (limb_rise(&sides[0], 1) / sides[0].length + sides[0].upturn) / 2;
    skirt.slope = greater(skirt.slope, 0);
    skirt.at.y = greater(skirt.at.y - skirt.slope * skirt.radius, tier->height / 2);
    skirt.shaded = ascends ? 0.3f : progress(form->whorls.core, 0.3f, 0.7f);
    skirt.fall = form->whorls.fringe * tier->gap * mix(0.5f, 0.1f, form->whorls.core);
    skirt.fall = lesser(skirt.fall, skirt.at.y / 2);
    plant_bear(whorler->plant, skirt);
}

static int count_limbs(const struct whorler *whorler, const struct tier *tier,
                       struct random *random)
{
    const struct form *form = whorler->plant->form;
    float most =
        form->whorls.limbs * power((float)whorler->plant->size / REFERENCE_SIZE, LIMB_GROWTH);
    float wanted = mix(lesser(3, most), most, curve_at(&form->crown.profile, tier->share));
    return greater_int(round_int(wanted + random_spread(random, 0.5f)), 2);
}

/* The `index`th limb of a tier. Side limbs come first, so that front ones overlap them. */
static struct limb add_limb(const struct whorler *whorler, const struct tier *tier, int index,
                            int count)
{
    const struct form *form = whorler->plant->form;
    uint32_t id = part_id(tier->id, index);
    struct random random = plant_random(whorler->plant, FOR_WHORL, id);
    int from_side = index / 2;
    float place = power(1 - 2 * (float)from_side / (float)(count - 1), 1.25f);
    float azimuth = (index % 2 ? SIDE_AZIMUTH : -SIDE_AZIMUTH) * place;
    azimuth += (tier->id % 2 ? STAGGER : -STAGGER) * (1 - place);
    azimuth += random_spread(&random, 0.04f * form->crown.irregularity);

    struct limb limb = shape_limb(whorler, tier, azimuth, &random);
    bool is_lost = random_chance(&random, form->whorls.gaps) && tier->share < 0.85f;
    limb.is_rear = random_chance(&random, form->whorls.open) && from_side > 0;
    if (limb.is_rear)
        limb.azimuth = sign_of(azimuth) * 0.46f - azimuth;
    if (is_lost && !whorler->has_boughs)
        limb.length *= STUB_SHARE;

    float woody = whorler->has_boughs ? WOODY_SHARE : WOODY_SHARE_SKIRTED;
    if (from_side == 0)
        add_wood(whorler, &limb, is_lost ? STUB_SHARE : woody);
    else if (form->whorls.bare > 0 && form->whorls.core < 0.5f && !is_lost)
        add_wood(whorler, &limb, form->whorls.bare + 0.2f);
    if (whorler->has_boughs && !is_lost)
        add_foliage(whorler, tier, &limb, id);
    return limb;
}

static void add_tier(const struct whorler *whorler, const struct tier *tier)
{
    if (!whorler->has_boughs) {
        struct limb sides[2];
        for (int i = 0; i < 2; i++)
            sides[i] = add_limb(whorler, tier, i, 2);
        add_skirt(whorler, tier, sides);
        return;
    }

    struct random random = plant_random(whorler->plant, FOR_WHORL, tier->id);
    int count = count_limbs(whorler, tier, &random);
    add_core(whorler, tier);
    for (int i = 0; i < count; i++)
        add_limb(whorler, tier, i, count);
}

/* Under a tall crown, shaded limbs die and leave stubs. */
static void add_dead_limbs(const struct whorler *whorler)
{
    const struct form *form = whorler->plant->form;
    float chance =
        form->whorls.dead_limbs * progress((float)whorler->plant->size, 24, REFERENCE_SIZE);
    for (int i = 0; i < DEAD_LIMBS_MAX; i++) {
        struct random random = plant_random(whorler->plant, FOR_WHORL, part_id(UINT32_MAX, i));
        float share = ((float)i + random_unit(&random)) / DEAD_LIMBS_MAX;
        struct limb limb = {.azimuth = i % 2 ? 0.25f : -0.25f, .sag = 0.3f};
        limb.origin = trunk_point(whorler, whorler->envelope->base * mix(0.5f, 1, share));
        limb.length = form->trunk.girth + random_between(&random, 0.015f, 0.06f);
        if (random_chance(&random, chance) && limb.origin.y > 0.15f)
            add_wood(whorler, &limb, 1);
    }
}

static int count_tiers(const struct plant *plant, float span)
{
    const struct form *form = plant->form;
    float wanted = form->whorls.count * power((float)plant->size / REFERENCE_SIZE, TIER_GROWTH);
    wanted +=
        (random_lot(plant->seed, FOR_WHORL, UINT32_MAX) - 0.5f) * form->crown.irregularity * 2;
    float pixels = mix(OPEN_TIER_PIXELS, DENSE_TIER_PIXELS, form->whorls.core);
    return greater_int(round_int(lesser(wanted, span / plant_pixels(plant, pixels))), 2);
}

/* The last tier leaves room for a spire, or else is itself the flat top. */
static struct tier tier_at(const struct whorler *whorler, int index, float span)
{
    const struct form *form = whorler->plant->form;
    float places = (float)whorler->tiers - (form->whorls.spire > 0 ? 0 : 0.85f);
    bool top_down = whorler->has_boughs && limbs_ascend(form);
    struct tier tier = {.id = (uint32_t)index};
    tier.group = top_down ? whorler->tiers - index : index;
    tier.share = power((float)index / places, TIER_CROWDING);
    tier.height = whorler->envelope->base + tier.share * span;
    tier.gap = (power((float)(index + 1) / places, TIER_CROWDING) - tier.share) * span;
    return tier;
}

bool grow_whorls(struct plant *plant, const struct envelope *envelope)
{
    const struct form *form = plant->form;
    float span = greater(tops_crown_height(plant) - envelope->base, LIMB_STEP);
    struct whorler whorler = {.plant = plant, .envelope = envelope};
    whorler.trunk_top = stem_raise_trunk(plant, envelope, TRUNK_HEIGHT);
    whorler.tiers = count_tiers(plant, span);
    whorler.has_boughs =
        form->whorls.foliage == WHORLS_BEAR_PADS ||
        plant->size >= (form->whorls.core > 0.65f ? DENSE_BOUGHS_FROM : OPEN_BOUGHS_FROM);
    add_dead_limbs(&whorler);

    struct tier tier = {0};
    for (int i = 0; i < whorler.tiers; i++) {
        tier = tier_at(&whorler, i, span);
        add_tier(&whorler, &tier);
    }
    tops_grow(plant, whorler.trunk_top, tier.height + tier.gap * 0.1f, whorler.has_boughs);
    return true;
}
