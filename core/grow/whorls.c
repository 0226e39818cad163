/* Conifer growth: a straight stem bearing tiers of limbs, each of which carries a bough. */
#include "core/grow/bough.h"
#include "core/grow/methods.h"
#include "core/grow/stem.h"
#include "core/grow/tops.h"

#define REFERENCE_SIZE 64.0f
#define TIER_GROWTH    0.42f /* tiers multiply more slowly than pixels */
#define TIER_CROWDING  0.88f /* under 1, tiers close up toward the top */

/* A dense tree needs a sprite this tall for boughs. Without them, each tier is one skirt. */
#define BOUGHS_FROM_SIZE 38
#define OPEN_BOUGHS_FROM 20

/* Wood stops short of a bough's tip, so that the wind never uncovers it. */
#define WOODY_SHARE         0.86f
#define WOODY_SHARE_SKIRTED 0.62f

#define DEAD_TIERS 5

struct whorler {
    struct plant *plant;
    const struct envelope *envelope;
    int trunk_top;
    bool has_boughs;
};

struct tier {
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

static struct limb shape_limb(const struct whorler *whorler, const struct tier *tier, float azimuth,
                              struct random *random)
{
    const struct form *form = whorler->plant->form;
    float unevenness = form->crown.irregularity;
    float degrees = mix(form->whorls.foot_angle, form->whorls.top_angle, tier->share);
    degrees += random_spread(random, 10 * unevenness);

    struct limb limb = {
        .azimuth = azimuth, .angle = degrees * DEGREE, .upturn = form->whorls.upturn};
    limb.sag = form->whorls.sag * (1 - 0.3f * tier->share);
    limb.length = envelope_reach(whorler->envelope, tier->share, azimuth) / cosine(limb.angle);
    limb.length *= 1 + random_between(random, -0.35f, 0.2f) * unevenness;

    /* A drooping limb leaves the stem above its tier, so that its tip is in it. */
    float y = tier->height - lesser(limb_rise(&limb, 1), 0);
    y += tier->gap * random_spread(random, 0.2f * unevenness + 0.5f * form->whorls.scatter);
    y = lesser(y, 0.95f - greater(limb_rise(&limb, 1), 0));
    limb.origin = (vec3){whorler->envelope->lean * y, y, 0};
    return limb;
}

static int add_wood(const struct whorler *whorler, const struct limb *limb, float share)
{
    struct plant *plant = whorler->plant;
    struct limb woody = *limb;
    woody.length *= share;
    struct organ spine = limb_bough(&woody, 0);
    struct stem_style style = {WOOD_LIMB, LIMB_STEP, 0, plant->form->limbs.gnarl};
    return stem_follow(plant, trunk_node_near(whorler, limb->origin.y), spine.bend, spine.tip,
                       &style);
}

static void add_bough(struct plant *plant, const struct tier *tier, const struct limb *limb,
                      float from, uint32_t id)
{
    const struct form *form = plant->form;
    struct organ bough = limb_bough(limb, from);
    bough.id = id;
    bough.group = tier->group;
    bough.radius = lesser(form->whorls.breadth * tier->gap, limb->length * 0.45f);
    bough.fall = form->whorls.fringe * bough.radius;
    bough.wedge = form->sprays.wedge;

    /* What the next tier covers is in its shade. */
    float drop = greater(bough.at.y - bough.tip.y, 1e-3f);
    bough.shaded = greater(1 - 1.15f * tier->gap / drop, 0.1f) * form->whorls.core;
    plant_bear(plant, bough);
}

static void add_foliage(struct plant *plant, const struct tier *tier, const struct limb *limb,
                        uint32_t id)
{
    const struct form *form = plant->form;
    float room = limb->length / (form->crown.width / 2) * (float)plant->size / REFERENCE_SIZE;
    int fans = floor_int(form->whorls.fans * lesser(room, 2));
    for (int i = fans - 1; i >= 0; i--) {
        struct limb fan = limb_fan(limb, i, fans);
        add_bough(plant, tier, &fan, 0, part_id(id, i));
    }
    add_bough(plant, tier, limb, form->whorls.bare, id);
}

/* Under boughs, a skirt is only their dark core. */
static void add_skirt(const struct whorler *whorler, const struct tier *tier)
{
    const struct envelope *envelope = whorler->envelope;
    bool is_core = whorler->has_boughs;
    float core = whorler->plant->form->whorls.core;
    float left = envelope_reach(envelope, tier->share, -1);
    float right = envelope_reach(envelope, tier->share, 1);
    float hem = tier->height - (is_core ? 0 : tier->gap * 0.15f);
    float apex = lesser(hem + tier->gap * mix(0.8f, 1.9f, core), is_core ? 0.93f : 1);

    struct organ skirt = {.kind = ORGAN_SKIRT, .id = (uint32_t)tier->group, .group = tier->group};
    skirt.at = (vec3){envelope->lean * hem + (is_core ? 0 : (right - left) / 2), hem, 0};
    skirt.tip = (vec3){envelope->lean * apex, apex, 0};
    skirt.radius = is_core ? lesser(left, right) * 0.7f * core : (left + right) / 2;
    skirt.behind = is_core;
    if (!is_core || core > 0.3f)
        plant_bear(whorler->plant, skirt);
}

/* Only the near half of a whorl is grown. Its side limbs come first, so that front ones overlap. */
static void add_tier(const struct whorler *whorler, const struct tier *tier)
{
    struct plant *plant = whorler->plant;
    const struct form *form = plant->form;
    struct random random = plant_random(plant, FOR_WHORL, (uint32_t)tier->group);
    float wanted = form->whorls.limbs * power((float)plant->size / REFERENCE_SIZE, 0.15f);
    float width = curve_at(&form->crown.profile, tier->share);
    int count = round_int(mix(lesser(3, wanted), wanted, width) + random_spread(&random, 0.5f));
    count = whorler->has_boughs ? greater_int(count, 2) : 2;

    add_skirt(whorler, tier);
    for (int i = 0; i < count; i++) {
        int from_side = i / 2;
        float place = 1 - 2 * (float)from_side / (float)(count - 1);
        float azimuth =
            (i % 2 ? 0.235f : -0.235f) * power(place, 1.25f) + random_spread(&random, 0.02f);
        struct limb limb = shape_limb(whorler, tier, azimuth, &random);
        bool is_lost = random_chance(&random, form->whorls.gaps) && tier->share < 0.85f;

        if (is_lost)
            add_wood(whorler, &limb, 0.4f);
        else if (from_side == 0 || form->whorls.bare > 0)
            add_wood(whorler, &limb, whorler->has_boughs ? WOODY_SHARE : WOODY_SHARE_SKIRTED);
        if (whorler->has_boughs && !is_lost)
            add_foliage(plant, tier, &limb, part_id((uint32_t)tier->group, i));
    }
}

/* Under a tall crown, shaded limbs die and leave stubs. */
static void add_dead_limbs(const struct whorler *whorler)
{
    const struct form *form = whorler->plant->form;
    for (int i = 0; i < 2 * DEAD_TIERS; i++) {
        struct random random = plant_random(whorler->plant, FOR_WHORL, part_id(UINT32_MAX, i));
        if (!random_chance(&random, form->whorls.dead_limbs *
                                        lesser((float)whorler->plant->size / REFERENCE_SIZE, 1)))
            continue;
        float share = ((float)i + random_unit(&random)) / (2 * DEAD_TIERS);
        float y = whorler->envelope->base * mix(0.45f, 1, share);
        struct limb limb = {.origin = {whorler->envelope->lean * y, y, 0}, .sag = 0.3f};
        limb.azimuth = i % 2 ? 0.25f : -0.25f;
        limb.length = form->trunk.girth + form->crown.width * random_between(&random, 0.08f, 0.2f);
        add_wood(whorler, &limb, 1);
    }
}

bool grow_whorls(struct plant *plant, const struct envelope *envelope)
{
    const struct form *form = plant->form;
    struct whorler whorler = {.plant = plant, .envelope = envelope};
    whorler.trunk_top = stem_raise_trunk(plant, envelope, 0.95f);
    whorler.has_boughs =
        plant->size >= (form->whorls.core > 0.5f ? BOUGHS_FROM_SIZE : OPEN_BOUGHS_FROM);
    add_dead_limbs(&whorler);

    float wanted = form->whorls.count * power((float)plant->size / REFERENCE_SIZE, TIER_GROWTH);
    int count = clamp_int(round_int(wanted), 2, greater_int(plant->size / 4, 2));
    float top = tops_has_spike(plant) ? SPIKE_FOOT : 1;
    float span = top - envelope->base;
    struct tier tier = {0};
    for (int i = 0; i < count; i++) {
        float share = power((float)i / (float)count, TIER_CROWDING);
        float next = power((float)(i + 1) / (float)count, TIER_CROWDING);
        tier = (struct tier){i, share, envelope->base + share * span, (next - share) * span};
        add_tier(&whorler, &tier);
    }
    tops_grow(plant, whorler.trunk_top, tier.height + tier.gap * 0.2f, whorler.has_boughs);
    return true;
}
