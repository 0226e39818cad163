/* A fan is a ring of pointed, pleated lobes at the end of a stalk. */
#include "core/paint/lamina.h"
#include "core/paint/organs.h"

#define PITCH_LEAST    4.2f /* pixels round the rim */
#define LOBES_MAX      31
#define PLEATED_RADIUS 3.5f /* pixels */

/* A dark copy, a little larger and this many pixels off, parts a fan from those behind it. */
#define UNDERLINE    ((vec3){0.3f, 0.8f, 0})
#define POINT_MARGIN 0.5f
#define NOTCH_MARGIN 1.5f

struct lobe {
    vec3 corners[4]; /* the hub, a notch, the point and the other notch */
};

static struct lobe lobe_at(const struct brush *brush, const struct organ *fan, float turn,
                           float width)
{
    const struct easel *easel = brush->easel;
    float cut = easel->plant->form->fronds.cut;
    return (struct lobe){{
        easel_place(easel, fan->tip),
        easel_place(easel, vec_mix(lamina_rim(fan, turn - width / 2), fan->tip, cut)),
        easel_place(easel, lamina_rim(fan, turn)),
        easel_place(easel, vec_mix(lamina_rim(fan, turn + width / 2), fan->tip, cut)),
    }};
}

static void underline(const struct brush *brush, const struct organ *fan, struct lobe lobe)
{
    for (int i = 1; i < 4; i++) {
        vec3 out = vec_unit(vec_flat(vec_sub(lobe.corners[i], lobe.corners[0])));
        lobe.corners[i] = vec_step(lobe.corners[i], out, i == 2 ? POINT_MARGIN : NOTCH_MARGIN);
    }
    for (int i = 0; i < 4; i++)
        lobe.corners[i] = vec_add(lobe.corners[i], easel_relight(brush->easel, UNDERLINE));
    figure_quad(brush, lobe.corners, leaf_cell(brush->easel->plant, fan, &(struct leaf){0}));
}

/* A lobe is folded along its middle, and the half that faces from the sun is darker. */
static void paint_lobe(const struct brush *brush, const struct organ *fan, struct lobe lobe)
{
    vec3 hub = lobe.corners[0];
    vec3 point = lobe.corners[2];
    struct half half = lamina_half(brush, fan, vec_sub(point, hub), 0.5f, 0);
    figure_quad(brush, lobe.corners, half.face);
    if (screen_distance(hub, point) >= PLEATED_RADIUS) {
        vec3 notch = lobe.corners[1];
        vec3 start = vec_mix(hub, notch, 0.3f);
        figure_quad(brush, (vec3[]){start, notch, point, start}, half.crease);
        figure_line(brush, vec_mix(hub, notch, 0.6f), notch, half.crease);
    }
    figure_line(brush, hub, point, half.face);
    figure_line(brush, hub, vec_mix(hub, point, 0.3f), half.gloss);
}

void paint_fan(struct brush *brush, const struct organ *fan)
{
    const struct easel *easel = brush->easel;
    float pitch = lamina_pitch(easel, PITCH_LEAST);
    float opening = easel->plant->form->fronds.opening * DEGREE;
    int count = (int)(2 * PI * opening * fan->radius * easel->scale / pitch) | 1;
    count = clamp_int(count, 3, LOBES_MAX);
    float width = opening * mix(0.25f, 1, fan->leaves) / (float)count;

    lamina_paint_rib(brush, fan);
    struct lobe lobes[LOBES_MAX];
    for (int i = 0; i < count; i++) {
        lobes[i] = lobe_at(brush, fan, width * ((float)i - (float)(count - 1) / 2), width);
        underline(brush, fan, lobes[i]);
    }
    for (int i = 0; i < count; i++)
        paint_lobe(brush, fan, lobes[i]);
}
