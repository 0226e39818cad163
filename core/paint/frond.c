/* A frond is two rows of leaflets on a midrib. With no cuts between them, it is a paddle. */
#include "core/paint/lamina.h"
#include "core/paint/organs.h"

/* In pixels. */
#define PITCH_LEAST         2.9f
#define CREASED_BREADTH     2.2f
#define COMBED_BREADTH      2.8f
#define COMBED_FERN_BREADTH 6.5f /* whose fronds overlap more */

#define TEAR_DEPTH     0.8f
#define TOOTH_SHOULDER 0.55f /* the share of a tooth before its point */

static void paint_leaflet(struct brush *brush, const struct organ *frond,
                          const struct section *from, const struct section *to, int side,
                          float share)
{
    const struct form *form = brush->easel->plant->form;
    float tears = form->fronds.tears + (1 - frond->leaves) / 2;
    bool is_torn = random_chance(&brush->random, tears);
    float cut = greater(is_torn ? TEAR_DEPTH : 0, form->fronds.cut);

    vec3 out = vec_sub(from->edges[side], from->edges[1 - side]);
    struct half half = lamina_half(brush, frond, out, share);
    vec3 notch = vec_mix(from->edges[side], from->spine, cut);
    vec3 corners[] = {from->spine, notch, to->edges[side], to->spine};
    if (is_torn)
        corners[1] = vec_mix(from->edges[side], to->edges[side], 0.6f);
    figure_quad(brush, corners, half.face);

    if (screen_distance(from->spine, from->edges[side]) < CREASED_BREADTH)
        return;
    vec3 inner = vec_mix(from->spine, from->edges[side], 0.25f);
    figure_line(brush, inner, vec_mix(from->edges[side], notch, 0.5f), half.crease);
}

/* A comb's tooth narrows to a line, so that it is whole at any size. */
static void paint_tooth(struct brush *brush, const struct organ *frond, const struct section *from,
                        const struct section *to, int side, float share)
{
    vec3 point = to->edges[side];
    vec3 heel = vec_mix(from->spine, to->spine, brush->easel->plant->form->fronds.gap);
    struct half half = lamina_half(brush, frond, vec_sub(point, to->spine), share);
    vec3 corners[] = {heel, vec_step(heel, vec_sub(point, to->spine), TOOTH_SHOULDER), point,
                      to->spine};
    figure_quad(brush, corners, half.crease);
    figure_line(brush, to->spine, point, half.face);
}

void paint_frond(struct brush *brush, const struct organ *frond)
{
    const struct easel *easel = brush->easel;
    float length =
        screen_distance(frond->at, frond->bend) + screen_distance(frond->bend, frond->tip);
    float pitch = lamina_pitch(easel, PITCH_LEAST);
    int count = greater_int(round_int(length * (1 - frond->stalk) * easel->scale / pitch), 2);

    float combed = organ_is_soft(frond) ? COMBED_FERN_BREADTH : COMBED_BREADTH;
    bool is_comb = easel->plant->form->fronds.gap > 0 && frond->radius * easel->scale >= combed;

    struct section from = lamina_place(brush, frond, 0);
    for (int i = 1; i <= count; i++) {
        float share = (float)i / (float)count;
        struct section to = lamina_place(brush, frond, share);
        for (int side = 0; side < 2; side++) {
            if (is_comb)
                paint_tooth(brush, frond, &from, &to, side, share);
            else
                paint_leaflet(brush, frond, &from, &to, side, share);
        }
        from = to;
    }
    lamina_paint_rib(brush, frond);
}
