/* A frond is two rows of leaflets on a midrib. With no cuts between them, it is a paddle. */
#include "core/paint/lamina.h"
#include "core/paint/organs.h"

/* In pixels. */
#define PITCH_LEAST         3.0f
#define FOLDED_PITCH        4.6f /* from which a leaflet has a lit and a shaded half */
#define CREASED_BREADTH     2.6f
#define PARTED_BREADTH      4.2f /* from which the gaps between leaflets are deep */
#define COMBED_FERN_BREADTH 3.7f /* whose fronds overlap more */

/* Leaflets that lie flatter to the midrib than this sine are spaced as if they did not. */
#define SLANT_LEAST 0.55f

/* Shares of a leaflet's length. */
#define SHOULDER   0.5f /* where it starts to narrow */
#define GAP_END    0.7f
#define TEAR_DEPTH 0.8f
#define SHORTEST   0.85f

/* Light falls on the top of a frond's arch, this far along it, and fades toward both ends. */
#define ARCH_TOP 0.58f

/* In tones. */
#define ARCH_LIGHT  0.45f
#define ARCH_SHADE  4.5f
#define UNDER_SHADE 0.45f /* on the lower side of a frond that has no deep gaps to darken it */

/* One side of a frond, between two sections. */
struct leaflet {
    vec3 heel;
    vec3 root;
    vec3 edge; /* across from the heel */
    vec3 point;
    struct half inks;
};

/* A part of a paddle, or of a comb that is too narrow for teeth and is only notched. */
static void paint_panel(struct brush *brush, const struct organ *frond, struct leaflet panel)
{
    const struct form *form = brush->easel->plant->form;
    if (screen_distance(panel.heel, panel.edge) < CREASED_BREADTH) {
        figure_quad(brush, (vec3[]){panel.heel, panel.edge, panel.point, panel.root},
                    panel.inks.face);
        return;
    }

    bool is_torn = random_chance(&brush->random, form->fronds.tears + (1 - frond->leaves) / 2);
    float cut = is_torn ? TEAR_DEPTH : form->fronds.cut * (form->fronds.gap > 0 ? 0.5f : 1);
    vec3 notch = vec_mix(panel.edge, panel.heel, cut);
    vec3 corner = is_torn ? vec_mix(panel.edge, panel.point, 0.55f) : notch;
    figure_quad(brush, (vec3[]){panel.heel, corner, panel.point, panel.root}, panel.inks.face);
    figure_line(brush, vec_mix(panel.heel, panel.edge, 0.25f), vec_mix(panel.edge, notch, 0.5f),
                is_torn ? panel.inks.gap : panel.inks.crease);
}

/* A comb's tooth narrows to a line, so that it is whole at any size. */
static void paint_tooth(struct brush *brush, struct leaflet tooth, float pitch)
{
    const struct form *form = brush->easel->plant->form;
    float growth = random_between(&brush->random, SHORTEST, 1);
    vec3 out = vec_scale(vec_sub(tooth.point, tooth.root), growth);
    vec3 point = vec_add(tooth.root, out);
    vec3 shoulder = vec_step(vec_mix(tooth.heel, tooth.root, form->fronds.gap), out, SHOULDER);
    bool is_folded = pitch >= FOLDED_PITCH;
    figure_quad(brush, (vec3[]){tooth.heel, shoulder, point, tooth.root},
                is_folded ? tooth.inks.crease : tooth.inks.face);
    if (is_folded) {
        vec3 fold = vec_mix(tooth.heel, tooth.root, 0.5f);
        figure_quad(brush, (vec3[]){fold, vec_step(fold, out, SHOULDER), point, tooth.root},
                    tooth.inks.face);
    }

    float length = vec_length(vec_flat(out));
    if (length >= CREASED_BREADTH) {
        vec3 beside = vec_mix(tooth.heel, tooth.root, 1 / pitch);
        figure_line(brush, vec_step(beside, out, 1 - form->fronds.cut),
                    vec_step(beside, out, GAP_END),
                    length >= PARTED_BREADTH ? tooth.inks.gap : tooth.inks.crease);
    }
    figure_line(brush, tooth.root, point, tooth.inks.face);
}

/* The share of a frond that a leaflet of this width takes up, at a section: at most half. */
static float share_taken(const struct section *section, int side, float pitch)
{
    vec3 out = vec_unit(vec_flat(vec_sub(section->edges[side], section->spine)));
    float pace = vec_length(section->pace);
    float slant = fabsf(vec_dot(vec_across(out), section->pace));
    return pitch / greater(greater(slant, SLANT_LEAST * pace), 2 * pitch);
}

static void paint_side(struct brush *brush, const struct organ *frond, int side, bool is_lower)
{
    const struct easel *easel = brush->easel;
    float pitch = lamina_pitch(easel, PITCH_LEAST);
    float breadth = frond->radius * easel->scale;
    float combed = organ_is_soft(frond) ? COMBED_FERN_BREADTH : CREASED_BREADTH;
    bool is_comb = easel->plant->form->fronds.gap > 0 && breadth >= combed;
    float least_shade = (is_lower && breadth < PARTED_BREADTH ? UNDER_SHADE : 0) - ARCH_LIGHT;

    struct section from = lamina_place(brush, frond, 0);
    for (float share = 0; share < 1;) {
        share = lesser(share + share_taken(&from, side, pitch), 1);
        struct section to = lamina_place(brush, frond, share);
        vec3 out = vec_sub(from.edges[side], from.edges[!side]);
        float shade = least_shade + ARCH_SHADE * square(share - ARCH_TOP);
        struct leaflet leaflet = {
            .heel = from.spine,
            .root = to.spine,
            .edge = from.edges[side],
            .point = to.edges[side],
            .inks = lamina_half(brush, frond, out, share, shade),
        };
        if (is_comb)
            paint_tooth(brush, leaflet, pitch);
        else
            paint_panel(brush, frond, leaflet);
        from = to;
    }
}

void paint_frond(struct brush *brush, const struct organ *frond)
{
    int upper = frond->tip.x < frond->at.x;
    paint_side(brush, frond, upper, false);
    paint_side(brush, frond, !upper, true);
    lamina_paint_rib(brush, frond);
}
