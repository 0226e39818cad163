#include "core/life/posture.h"

#include "core/grow/strap.h"

/* Stalks snap once they are this withered. */
#define BRITTLE 0.4f

/* Stalks shrink with the plant, so all stays joined. What they bear shrinks less. */
static void shrink(struct organ *organ, float stature, float spread)
{
    bool is_stalk = organ->kind == ORGAN_STALK || organ->kind == ORGAN_MUSHROOM ||
                    (organ->kind == ORGAN_STRAP && !strap_is_leaf(organ));
    float bulk = sqrtf(stature);
    vec3 whole = {spread, stature, 1};
    vec3 own = is_stalk ? whole : (vec3){bulk, bulk, 1};
    vec3 at = vec_stretch(organ->at, whole);
    organ->bend = vec_add(at, vec_stretch(vec_sub(organ->bend, organ->at), own));
    organ->tip = vec_add(at, vec_stretch(vec_sub(organ->tip, organ->at), own));
    organ->at = at;
    organ->radius *= bulk;
    organ->rise *= bulk;
}

static void wilt(struct organ *organ, float share)
{
    vec3 span = vec_flat(vec_sub(organ->tip, organ->at));
    float length = vec_length(span);
    float side = sign_of(span.x);
    vec3 hung = {side * length * 0.55f, -lesser(length * 0.6f, organ->at.y), 0};

    if (organ->kind == ORGAN_LEAF) {
        vec3 knee = {hung.x * 0.9f, length * (organ->at.y > length / 2 ? 0.2f : 0.6f), 0};
        hung.x *= organ->at.y > length / 2 ? 1 : 1.4f;
        organ->bend = vec_mix(organ->bend, vec_add(organ->at, knee), share);
        organ->tip = vec_mix(organ->tip, vec_add(organ->at, hung), share);
        organ->radius *= 1 - 0.45f * share;
    } else if (organ->kind == ORGAN_FLOWER) {
        vec3 bowed = {side * 0.6f, -0.75f, 0.6f};
        organ->bend.y += length * 0.4f * share;
        organ->tip = vec_mix(organ->tip, vec_add(organ->at, (vec3){side * length, 0, 0}), share);
        organ->facing = vec_unit(vec_mix(organ->facing, bowed, share));
        organ->radius *= 1 - 0.2f * share;
    } else if (organ->kind == ORGAN_DISC || organ->massed) {
        organ->radius *= 1 - 0.2f * share;
        organ->rise *= 1 - 0.2f * share;
    } else if (organ->kind == ORGAN_MUSHROOM) {
        organ->slope -= side * 0.25f * share;
        organ->tip.y *= 1 - 0.15f * share;
        organ->radius *= 1 - 0.15f * share;
    }
}

/* Straps arch over, some sooner than others, and keep within the frame. */
static void wilt_strap(struct organ *strap, const struct plant *plant)
{
    float lot = random_lot(plant->seed, FOR_TOP, strap->id);
    float share = square(plant->look.vigour.wilt) * mix(0.45f, 1, lot);
    vec3 span = vec_flat(vec_sub(strap->tip, strap->at));
    float length = greater(vec_length(span), 1e-6f);
    float ground = strap->soft->stance == STANCE_HANGING ? plant->extent.bottom : 0;
    float hanging = clamp((strap->at.y - ground) / length, 0, 0.7f);
    float out = mix(span.x, sign_of(span.x) * length, 0.45f) * (1 - hanging / 2);

    vec3 knee = {out * 0.6f, greater(span.y, 0) * (0.95f - hanging), 0};
    vec3 end = {out, -hanging * length, 0};
    strap->bend = vec_mix(strap->bend, vec_add(strap->at, knee), share);
    strap->tip = vec_mix(strap->tip, vec_add(strap->at, end), share);
    strap->tip.x = clamp(strap->tip.x, plant->extent.left, plant->extent.right);
    strap->radius *= 1 - 0.25f * share;
}

/* The top of a stalk hangs from the break, as its flower's neck. Leaves above that are gone. */
static void snap(struct plant *plant, struct organ *stalk, float share)
{
    vec3 top = stalk->tip;
    stalk->tip = vec_curve(stalk->at, stalk->bend, top, share);
    stalk->bend = vec_mix(stalk->at, stalk->bend, share);
    float length = screen_distance(top, stalk->tip);
    float side = sign_of(top.x);

    for (int i = 0; i < plant->organ_count; i++) {
        struct organ *organ = &plant->organs[i];
        if (organ->rank != stalk->rank)
            continue;
        if (organ->kind == ORGAN_LEAF && organ->at.y > stalk->tip.y)
            organ->leaves = 0;
        if (organ->kind != ORGAN_FLOWER)
            continue;
        float edge = greater(plant->extent.right - organ->radius, 0);
        organ->at = (vec3){stalk->tip.x, stalk->tip.y, organ->at.z};
        organ->tip.x = clamp(organ->at.x + side * (length * 0.7f + organ->radius), -edge, edge);
        organ->tip.y = greater(organ->at.y - length * 0.8f, organ->radius);
        organ->bend = vec_step(vec_mix(organ->at, organ->tip, 0.5f), VEC_UP, length * 0.2f);
        organ->facing = vec_unit((vec3){side * 0.5f, -0.8f, 0.6f});
    }
}

/* The tallest stays whole, since the others may fork from it. */
static void snap_stalks(struct plant *plant)
{
    for (int i = 0; i < plant->organ_count; i++) {
        struct organ *stalk = &plant->organs[i];
        if (stalk->kind != ORGAN_STALK || stalk->rank <= 0 || stalk->soft->spike.count > 1)
            continue;
        struct random random = plant_random(plant, FOR_DAMAGE, stalk->id);
        if (random_chance(&random, plant->look.vigour.wilt))
            snap(plant, stalk, random_between(&random, 0.6f, 0.78f));
    }

    int kept = 0;
    for (int i = 0; i < plant->organ_count; i++) {
        if (plant->organs[i].leaves > 0)
            plant->organs[kept++] = plant->organs[i];
    }
    plant->organ_count = kept;
}

void posture_apply(struct plant *plant)
{
    const struct vigour *vigour = &plant->look.vigour;

    /* A meadow covers the same ground all year. */
    float spread = plant->form->mix ? 1 : sqrtf(vigour->stature);
    for (int i = 0; i < plant->organ_count; i++) {
        struct organ *organ = &plant->organs[i];
        organ->leaves = 1;
        shrink(organ, vigour->stature, spread);
        if (organ->kind == ORGAN_STRAP && strap_is_leaf(organ))
            wilt_strap(organ, plant);
        else
            wilt(organ, vigour->wilt);
    }
    if (vigour->withered >= BRITTLE && !plant->form->mix)
        snap_stalks(plant);
}
