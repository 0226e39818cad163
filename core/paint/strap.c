/* The straps and stamps of grasses, creepers and water plants. */
#include "core/paint/figure.h"
#include "core/paint/organs.h"
#include "core/paint/ribbon.h"

#define BASE_TONE 3.4f

/* In pixels. */
#define ROUNDED_RADIUS  1.2f
#define KERNELED_RADIUS 1.3f

#define OUTLINED_STAMP 4

/* A strap is traced only if it is this many of its radii long. */
#define SLENDERNESS 3.5f

/* A broad thong is a thin sheet with a wavy edge, and not a tube. */
#define FLAT_FOLD  0.15f
#define FLAT_FRILL 0.8f
#define FLAT_TEETH 0.2f

#define FROND_WEDGE 0.8f
#define FROND_SWEEP 0.45f

/*
 * As its radius grows, a strap is drawn as a hair; then as a line with one dark edge; then traced
 * and outlined; and at last filled. Each gives way at the radius in pixels that is named for it.
 */
static const struct manner {
    struct curve profile;
    float fade;
    float ripple;
    float hair;
    float edged;
    float traced;
} MANNERS[] = {
    [STRAP_STEM] = {{2, {1, 1}}, .hair = 0.47f, .edged = 1.2f, .traced = INFINITY},
    [STRAP_CLUB] = {{10, {0.55f, 1, 1, 1, 1, 1, 1, 1, 1, 0.55f}}, .fade = 0.3f, .traced = INFINITY},
    [STRAP_EAR] = {{6, {0.45f, 1, 1, 0.95f, 0.8f, 0.35f}}, .fade = 0.6f, .traced = 1.75f},
    [STRAP_SPIKE] = {{6, {0.5f, 1, 1, 1, 0.8f, 0.3f}},
                     .fade = 0.9f,
                     .hair = 0.3f,
                     .edged = 1.2f,
                     .traced = 1.75f},
    [STRAP_THONG] = {{6, {0.45f, 0.55f, 0.8f, 1, 1, 0.7f}}, .fade = 1.1f, .ripple = 0.3f},
    [STRAP_BLADE] = {{7, {0.85f, 1, 1, 1, 0.9f, 0.74f, 0.15f}},
                     .fade = 3,
                     .hair = 0.3f,
                     .edged = 3.2f},
    [STRAP_LANCE] = {{6, {0.3f, 0.9f, 1, 0.8f, 0.45f, 0}}, .fade = 0.7f, .edged = 0.62f},
    [STRAP_OVAL] = {{8, {0.1f, 0.55f, 0.85f, 1, 1, 0.9f, 0.65f, 0.2f}}, .fade = 0.4f},
    [STRAP_RUFFLE] = {{7, {0.3f, 0.9f, 1, 1, 0.85f, 0.6f, 0.1f}}, .fade = 1.1f, .ripple = 0.5f},
};

enum role organ_role(const struct organ *organ)
{
    static const enum role ROLES[] = {
        [INK_LEAF] = ROLE_LEAF,
        [INK_FLESH] = ROLE_BARK,
        [INK_SEED] = ROLE_TWIG,
        [INK_FLOWER] = ROLE_ORNAMENT,
    };
    return organ->accent > 0 ? ROLE_ACCENT : ROLES[organ->ink];
}

/* The creases between an ear's two rows of kernels. */
static void crease_kernels(const struct brush *brush, const struct ribbon *ear)
{
    const vec3 *curve = ear->curve;
    float pitch = greater(ear->radius * 0.55f, 1);
    int count = (int)(screen_distance(curve[0], curve[2]) / pitch);
    vec3 way = vec_unit(vec_flat(vec_sub(curve[2], curve[0])));
    for (int i = 1; i < count - 1; i++) {
        float side = i % 2 ? -1.0f : 1.0f;
        vec3 spine = vec_curve(curve[0], curve[1], curve[2], (float)i / (float)count);
        vec3 out = vec_step(vec_scale(vec_across(way), side), way, 0.7f);
        figure_line(brush, vec_step(spine, out, 0.5f), vec_step(spine, out, ear->radius * 0.7f),
                    stencil_ink(ear->role, ear->tone - 1.5f));
    }
}

static void press_frond(struct brush *brush, struct organ frond, const struct ribbon *ribbon)
{
    frond.stalk = frond.soft->leaf.stalk;
    frond.wedge = FROND_WEDGE;
    frond.sweep = FROND_SWEEP;
    struct stencil stencil = stencil_open(brush, ribbon->curve, 3, 1.2f * ribbon->radius + 1);
    paint_frond(brush, &frond);
    stencil_press(brush, stencil, EDGE_PARTED);
}

static void press_outlined(struct brush *brush, const struct organ *strap, struct ribbon *ribbon)
{
    bool is_body = strap->shape == STRAP_CLUB || strap->shape == STRAP_STEM;
    if (is_body && strap->ink != INK_LEAF && ribbon->radius > ROUNDED_RADIUS)
        ribbon->fold = 1;
    ribbon->ribbed = strap->shape == STRAP_THONG && strap->ink == INK_LEAF;
    if (ribbon->ribbed && ribbon->radius >= RIBBON_RIBBED_RADIUS) {
        ribbon->fold = FLAT_FOLD;
        ribbon->frill = ribbon->tone > TONE_SHADE ? FLAT_FRILL : 0;
        ribbon->teeth = FLAT_TEETH;
    }
    ribbon->veined = strap->shape == STRAP_RUFFLE;

    float reach = ribbon->radius * (1 + ribbon->ripple);
    struct stencil stencil = stencil_open(brush, ribbon->curve, 3, reach + 1);
    ribbon_draw(brush, ribbon);
    bool is_grained = strap->shape == STRAP_EAR || strap->shape == STRAP_SPIKE;
    if (is_grained && ribbon->radius >= KERNELED_RADIUS)
        crease_kernels(brush, ribbon);

    /* The pieces of a stem or a thong must not shade each other. */
    bool is_piece = strap->shape == STRAP_STEM || strap->shape == STRAP_THONG;
    enum edge edge = ribbon->traced ? EDGE_RAISED : EDGE_LEAFY;
    stencil_press(brush, stencil, is_piece ? EDGE_FLUSH : edge);
}

void paint_strap(struct brush *brush, const struct organ *strap)
{
    const struct easel *easel = brush->easel;
    struct ribbon ribbon = {
        .curve = {easel_place(easel, strap->at), easel_place(easel, strap->bend),
                  easel_place(easel, strap->tip)},
        .radius = strap->radius * easel->scale,
        .role = organ_role(strap),
        .tone = BASE_TONE + strap->tone,
        .fold = 0.55f,
    };
    if (strap->shape == STRAP_FROND) {
        press_frond(brush, *strap, &ribbon);
        return;
    }

    const struct manner *manner = &MANNERS[strap->shape];
    float length = screen_distance(ribbon.curve[0], ribbon.curve[1]) +
                   screen_distance(ribbon.curve[1], ribbon.curve[2]);
    bool is_slender = length >= SLENDERNESS * ribbon.radius || ribbon.radius < 1;
    ribbon.profile = &manner->profile;
    ribbon.fade = manner->fade;
    ribbon.ripple = manner->ripple;
    ribbon.edged = is_slender && ribbon.radius < manner->edged;
    ribbon.traced = ribbon.edged || (is_slender && ribbon.radius < manner->traced);
    if (!ribbon.edged) {
        press_outlined(brush, strap, &ribbon);
        return;
    }
    ribbon.radius = ribbon.radius < manner->hair ? 0 : greater(ribbon.radius + 0.5f, 1);
    ribbon_draw(brush, &ribbon);
}

/* Its drawing is chosen by its own width in pixels, and not by the sprite's size. */
void paint_stamp(struct brush *brush, const struct organ *stamp)
{
    const struct easel *easel = brush->easel;
    const struct look *look = &easel->plant->look;
    if (stamp->massed) {
        paint_mass(brush, stamp);
        return;
    }
    const struct pattern *pattern = stamp->ink == INK_LEAF ? look->pattern : look->ornament.pattern;
    brush->texture = pattern_texture(pattern, round_int(2 * stamp->radius * easel->scale));
    if (!brush->texture)
        return;

    vec3 at = easel_place(easel, stamp->at);
    int span = greater_int(brush->texture->width, brush->texture->height);
    struct stencil stencil = stencil_open(brush, &at, 1, (float)span / 2 + 1);
    brush_dab(brush, at, stamp->facing, stencil_ink(organ_role(stamp), BASE_TONE + stamp->tone));
    brush_flush(brush);
    bool is_speck = stamp->ink != INK_LEAF && span < OUTLINED_STAMP;
    stencil_press(brush, stencil, is_speck || stamp->airy ? EDGE_THREAD : EDGE_LEAFY);
}
