/* Conifer growth: a straight stem bearing tiers of limbs, each of which carries a bough. */
#include "core/grow/methods.h"
#include "core/grow/stem.h"
#include "core/grow/tier.h"
#include "core/grow/tops.h"

#define REFERENCE_SIZE 64.0f
#define TIER_GROWTH    0.37f /* tiers multiply more slowly than pixels */
#define LIMB_GROWTH    0.19f
#define TIER_CROWDING  0.88f /* under 1, tiers close up toward the top */
#define TIER_STRAY     0.35f /* good and lean years space them unevenly */

/* The least pixels from one tier to the next. Sky shows only between two outlines. */
#define DENSE_TIER_PIXELS 4.0f
#define OPEN_TIER_PIXELS  4.6f

/* A skirt needs more, for its sprays and their shadow, if the sprite can spare this share. */
#define SKIRT_TIER_PIXELS 5.3f
#define SKIRT_TIER_SHARE  0.21f

#define PLUMED_TIER_PER_ROOT_SIZE 1.0f /* and plumes need more, as their barbs grow */

/* A sprite must be this tall for boughs. Without them, each tier is one skirt. */
#define DENSE_BOUGHS_FROM 41
#define FLAME_BOUGHS_FROM 36
#define OPEN_BOUGHS_FROM  28

/* Its crown must also be this many pixels wide, counting the slimmest as NARROWEST. */
#define BOUGHS_FROM_WIDTH 17.0f
#define NARROWEST         0.3f

#define SIDE_AZIMUTH 0.235f
#define STAGGER      0.045f /* each whorl is turned from the last */

/* In gaps between tiers, on the most irregular tree: how far one side stands above the other. */
#define TIER_SKEW        0.55f
#define PLUMED_TIER_SKEW 0.25f

/* The values of whorls.core above which a crown has a dark core, and counts as dense. */
#define CORED 0.3f
#define DENSE 0.65f

#define CORE_WIDTH     0.65f /* of the crown's */
#define CORE_CLEARANCE 0.06f

/* Wood stops short of a bough's tip, so that the wind never uncovers it. */
#define WOODY_SHARE         0.86f
#define WOODY_SHARE_SKIRTED 0.62f
#define STUB_SHARE          0.45f

#define DEAD_LIMBS_MAX  10
#define DEAD_LIMBS_FROM 32.0f /* the smallest sprite that has any */

struct whorler {
    struct plant *plant;
    const struct envelope *envelope;
    int trunk_top;
    float top; /* where the tiers end */
    int tiers;
    bool has_boughs;
    bool has_plumes;
};

/* How parts multiply with the sprite's size. Pads keep their own, so few more of them fit. */
static float detail(const struct plant *plant, float growth)
{
    bool has_pads = plant->form->whorls.foliage == WHORLS_BEAR_PADS;
    return power((float)plant->size / REFERENCE_SIZE, has_pads ? growth / 3 : growth);
}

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
    float high_side = sign_of(random_lot(whorler->plant->seed, FOR_WHORL, UINT32_MAX - 1) - 0.5f);
    float skew = tier->has_plumes ? PLUMED_TIER_SKEW : TIER_SKEW;
    if (whorler->has_boughs && !limbs_ascend(form))
        stray += high_side * sine(azimuth) * skew / 2 * sqrtf(unevenness);
    float height = tier->at.y + tier->gap * stray;
    float reach =
        envelope_reach(whorler->envelope, tier->share + stray / (float)whorler->tiers, azimuth);

    /* Ascending limbs make one wall, in which a long one would stand out as a shoulder. */
    float spread = limbs_ascend(form) ? unevenness / 2 : unevenness;
    reach *= 1 + random_between(random, -0.4f, 0.25f) * spread;

    struct limb limb = limb_at(form, tier->share);
    limb.azimuth = azimuth;
    limb.angle += random_spread(random, 8 * DEGREE * unevenness);
    if (tier->has_plumes)
        limb_bow(&limb);
    limb_aim(&limb, reach, height - whorler->envelope->base * 0.7f);
    if (tier->has_plumes)
        height -= tier_drape_limb(tier, &limb, form->whorls.core);

    /* A limb leaves the stem wherever puts its tip in its tier. */
    limb.origin = trunk_point(whorler, clamp(height - limb_rise(&limb, 1), 0,
                                             whorler->plant->nodes[whorler->trunk_top].at.y));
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

static int count_limbs(const struct whorler *whorler, const struct tier *tier,
                       struct random *random)
{
    const struct form *form = whorler->plant->form;
    float most = form->whorls.limbs * detail(whorler->plant, LIMB_GROWTH);
    float wanted = mix(lesser(3, most), most, curve_at(&form->crown.profile, tier->share));
    return greater_int(round_int(wanted + random_spread(random, 0.5f)), 2);
}

/* A limb that points at the viewer would be a scribble when bare, so it gets little or no wood. */
static float woody_share(const struct whorler *whorler, const struct limb *limb, bool is_side,
                         bool is_lost)
{
    const struct form *form = whorler->plant->form;
    if (is_lost)
        return is_side ? STUB_SHARE : 0;
    if (is_side || limb->is_rear)
        return whorler->has_boughs ? WOODY_SHARE : WOODY_SHARE_SKIRTED;
    return form->whorls.bare > 0 && form->whorls.core <= DENSE ? form->whorls.bare + 0.3f : 0;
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
    float stagger = tier->has_plumes ? STAGGER / 2 : STAGGER;
    azimuth += (tier->id % 2 ? stagger : -stagger) * (1 - place);
    azimuth += random_spread(&random, 0.04f * form->crown.irregularity);

    struct limb limb = shape_limb(whorler, tier, azimuth, &random);
    bool is_lost = random_chance(&random, form->whorls.gaps) && tier->share < 0.85f;
    limb.is_rear = random_chance(&random, form->whorls.open) && from_side > 0;
    if (limb.is_rear)
        limb.azimuth = sign_of(azimuth) * 0.46f - azimuth;
    if (is_lost && !whorler->has_boughs)
        limb.length *= STUB_SHARE;

    float woody = woody_share(whorler, &limb, from_side == 0, is_lost);
    if (woody > 0)
        add_wood(whorler, &limb, woody);
    if (whorler->has_boughs && !is_lost)
        tier_clothe_limb(whorler->plant, tier, &limb, id);
    return limb;
}

/* The core stops short of the top, where the boughs are too few to cover it. */
static void add_core(const struct whorler *whorler, const struct tier *tier)
{
    float density = whorler->plant->form->whorls.core;
    float left = envelope_reach(whorler->envelope, tier->share, -1);
    float right = envelope_reach(whorler->envelope, tier->share, 1);
    if (density > CORED && tier->apex.y < whorler->top - CORE_CLEARANCE)
        tier_add_core(whorler->plant, tier, lesser(left, right) * CORE_WIDTH * density);
}

static void add_tier(const struct whorler *whorler, const struct tier *tier)
{
    if (!whorler->has_boughs) {
        struct limb sides[2];
        for (int i = 0; i < 2; i++)
            sides[i] = add_limb(whorler, tier, i, 2);
        tier_add_skirt(whorler->plant, tier, sides);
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
    float chance = form->whorls.dead_limbs *
                   progress((float)whorler->plant->size, DEAD_LIMBS_FROM, REFERENCE_SIZE);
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

static bool has_room_for_boughs(const struct plant *plant)
{
    const struct form *form = plant->form;
    if (form->whorls.foliage == WHORLS_BEAR_PADS)
        return true;
    int dense_least = limbs_ascend(form) ? FLAME_BOUGHS_FROM : DENSE_BOUGHS_FROM;
    int least = form->whorls.core > DENSE ? dense_least : OPEN_BOUGHS_FROM;
    float width = greater(form->crown.width, NARROWEST);
    return plant->size >= least && width > plant_pixels(plant, BOUGHS_FROM_WIDTH);
}

static int count_tiers(const struct whorler *whorler, float span)
{
    const struct plant *plant = whorler->plant;
    const struct form *form = plant->form;
    float wanted = form->whorls.count * detail(plant, TIER_GROWTH);
    wanted +=
        (random_lot(plant->seed, FOR_WHORL, UINT32_MAX) - 0.5f) * form->crown.irregularity * 2;
    float pixels = mix(OPEN_TIER_PIXELS, DENSE_TIER_PIXELS, form->whorls.core);
    if (!whorler->has_boughs && !limbs_ascend(form))
        pixels = greater(pixels, lesser(SKIRT_TIER_SHARE * (float)plant->size, SKIRT_TIER_PIXELS));
    if (whorler->has_plumes)
        pixels = PLUMED_TIER_PER_ROOT_SIZE * sqrtf((float)plant->size);
    return greater_int(round_int(lesser(wanted, span / plant_pixels(plant, pixels))), 2);
}

/* The last tier leaves room for a spire, or else is itself the flat top. */
static float tier_share(const struct whorler *whorler, int index)
{
    float places = (float)whorler->tiers - (whorler->plant->form->whorls.spire > 0 ? 0 : 0.85f);
    float lot = random_lot(whorler->plant->seed, FOR_CROWN, part_id(1, index)) - 0.5f;
    bool is_free = whorler->has_boughs && index > 0 && index < whorler->tiers - 1;
    float stray = is_free ? TIER_STRAY * whorler->plant->form->crown.irregularity * lot : 0;
    return power(((float)index + stray) / places, TIER_CROWDING);
}

static struct tier tier_at(const struct whorler *whorler, int index)
{
    const struct form *form = whorler->plant->form;
    float span = whorler->top - whorler->envelope->base;
    bool is_top_down = whorler->has_boughs && limbs_ascend(form);
    struct tier tier = {
        .id = (uint32_t)index,
        .group = is_top_down ? whorler->tiers - index : index,
        .rear_group = whorler->tiers + 1 + index,
        .share = tier_share(whorler, index),
        .has_plumes = whorler->has_plumes,
    };
    tier.gap = (tier_share(whorler, index + 1) - tier.share) * span;
    tier.at = trunk_point(whorler, whorler->envelope->base + tier.share * span);

    /* The denser the crown, the farther a tier's cone reaches up under the next. */
    float gaps = limbs_ascend(form) ? 2.6f : mix(0.45f, 1.45f, form->whorls.core);
    float apex = index + 1 < whorler->tiers ? tier.at.y + tier.gap * gaps : 1;
    tier.apex = trunk_point(whorler, lesser(apex, whorler->top));
    return tier;
}

bool grow_whorls(struct plant *plant, const struct envelope *envelope)
{
    struct whorler whorler = {.plant = plant, .envelope = envelope};
    whorler.trunk_top = stem_raise_trunk(plant, envelope, tops_trunk_height(plant));
    whorler.has_boughs = has_room_for_boughs(plant);
    whorler.has_plumes = whorler.has_boughs && plant->form->whorls.foliage == WHORLS_BEAR_PLUMES;
    whorler.top = tops_crown_height(plant);
    whorler.top = greater(whorler.top, envelope->base + LIMB_STEP);
    whorler.tiers = count_tiers(&whorler, whorler.top - envelope->base);
    add_dead_limbs(&whorler);

    struct tier tier = {0};
    for (int i = 0; i < whorler.tiers; i++) {
        tier = tier_at(&whorler, i);
        add_tier(&whorler, &tier);
    }
    tops_grow(plant, whorler.trunk_top, &tier, whorler.has_boughs);
    return true;
}
