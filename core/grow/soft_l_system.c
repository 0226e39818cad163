/*
 * An L-system that draws a woodless plant. Its turtle stays in the plane of the screen, and lays
 * organs in the order in which they are painted. docs/growth.md lists the symbols.
 */
#include "core/grow/methods.h"
#include "core/grow/rewrite.h"
#include "core/grow/strap.h"

#define LAYER_MAX 5

/* No organ needs to be larger, in the plant's units. */
#define LENGTH_MAX 2

struct pen {
    struct organ organ; /* the place, ink and lot in life of the next */
    float angle;        /* in degrees to the right */
    float left;         /* -1, or 1 when mirrored */
};

static const struct {
    char symbol;
    enum organ_kind kind;
    enum strap_shape shape;
} PARTS[] = {
    {'F', ORGAN_STRAP, STRAP_STEM},  {'R', ORGAN_STRAP, STRAP_CLUB},
    {'B', ORGAN_STRAP, STRAP_BLADE}, {'L', ORGAN_STRAP, STRAP_LANCE},
    {'O', ORGAN_STRAP, STRAP_OVAL},  {'W', ORGAN_STRAP, STRAP_RUFFLE},
    {'V', ORGAN_STRAP, STRAP_FROND}, {'Q', ORGAN_STAMP, STRAP_STEM},
    {'D', ORGAN_DISC, STRAP_STEM},   {'M', ORGAN_CUSHION, STRAP_STEM},
    {'Y', ORGAN_FLOWER, STRAP_STEM}, {'Z', ORGAN_STRAP, STRAP_THONG},
};

static float length_in(const struct module *module, int index)
{
    return clamp(module->values[index], 0, LENGTH_MAX);
}

static void advance(struct pen *pen, float length, float bend)
{
    strap_aim(&pen->organ, length, pen->angle, pen->left * bend);
    pen->organ.at = pen->organ.tip;
    pen->angle += pen->left * bend;
}

static void lay(struct plant *plant, const struct pen *pen, const struct module *module,
                size_t part)
{
    struct organ organ = pen->organ;
    organ.kind = PARTS[part].kind;
    organ.shape = (uint8_t)PARTS[part].shape;
    if (organ.kind == ORGAN_STRAP) {
        organ.radius = length_in(module, 1) / 2;
        strap_aim(&organ, length_in(module, 0), pen->angle, pen->left * module->values[2]);
    } else {
        organ.bend = organ.tip = organ.at;
        organ.radius = length_in(module, 0) / 2;
        organ.rise = length_in(module, 1);
        organ.facing = vec_tilted(pen->angle * DEGREE);
    }
    organ.massed = organ.kind == ORGAN_STAMP && organ.rise > 0 && plant->form->foliage.pattern;
    if (organ.kind == ORGAN_FLOWER) {
        if (!organ.soft->flower.icon)
            return;
        float face = organ.soft->flower.face * DEGREE;
        organ.facing = vec_scale(organ.facing, cosine(face));
        organ.facing.z = sine(face);
    }
    plant_bear(plant, organ);
}

static void set_state(struct pen *pen, const struct plant *plant, const struct module *module)
{
    struct organ *next = &pen->organ;
    float value = module->values[0];
    switch (module->signature.symbol) {
    case 'I':
        next->ink = (uint8_t)clamp(value, INK_LEAF, INK_FLOWER);
        break;
    case 'T':
        next->tone = clamp(next->tone + value, -RAMP_TONES, RAMP_TONES);
        next->id = module->id; /* the leaflets that follow are one leaf, and fall together */
        break;
    case 'G':
        next->group = (int)clamp(value, 0, LAYER_MAX);
        next->at.z = (float)next->group;
        break;
    case 'N':
        next->rank = clamp(value, RANK_OF_ROOT, 1);
        break;
    case 'K':
        next->stages = (uint8_t)clamp(value, 0, STAGES_ALL);
        next->ripeness = 1 - 0.99f * random_lot(plant->seed, FOR_ORNAMENT, module->id);
        break;
    default:
        break;
    }
}

static void steer(struct pen *pen, const struct module *module)
{
    const float *values = module->values;
    switch (module->signature.symbol) {
    case 'F':
        advance(pen, length_in(module, 0), values[2]);
        break;
    case 'f':
        advance(pen, length_in(module, 0), values[1]);
        break;
    case 'P':
        pen->organ.at.x -= pen->left * clamp(values[0], -LENGTH_MAX, LENGTH_MAX);
        pen->organ.at.y += clamp(values[1], -LENGTH_MAX, LENGTH_MAX);
        break;
    case '+':
        pen->angle += pen->left * values[0];
        break;
    case '-':
        pen->angle -= pen->left * values[0];
        break;
    case 'H':
        pen->angle = pen->left * values[0];
        break;
    case 'X':
        pen->left *= sign_of(values[0]);
        break;
    default:
        break;
    }
    pen->angle = 360 * fraction(pen->angle / 360);
}

static void obey(struct plant *plant, void *state, const struct module *module)
{
    struct pen *pen = state;
    for (size_t part = 0; part < COUNT_OF(PARTS); part++) {
        if (PARTS[part].symbol == module->signature.symbol)
            lay(plant, pen, module, part);
    }
    set_state(pen, plant, module);
    steer(pen, module);
}

bool grow_soft_l_system(struct plant *plant, const struct envelope *envelope)
{
    (void)envelope;
    struct pen pen = {
        .organ = {.soft = &plant->form->soft, .rank = RANK_OF_ROOT, .ripeness = 1},
        .left = -1,
    };
    struct word word;
    return rewrite_axiom(&word, plant, (int)plant->form->growth.l_system.steps) &&
           word_read(&word, plant, obey, &pen, sizeof pen);
}
