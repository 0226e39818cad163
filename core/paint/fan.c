/* A fan is a ring of pointed, pleated lobes at the end of a stalk. */
#include "core/paint/lamina.h"
#include "core/paint/organs.h"

#define PITCH_LEAST   3.8f /* pixels round the rim */
#define LOBES_MAX     31
#define ROUND_OPENING 180 /* degrees */

/* A dark copy, this far off, parts a fan from those behind it. */
#define UNDERLINE ((vec3){0.6f, 1.2f, 0})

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
    for (int i = 0; i < 4; i++)
        lobe.corners[i] = vec_add(lobe.corners[i], easel_relight(brush->easel, UNDERLINE));
    figure_quad(brush, lobe.corners, leaf_cell(brush->easel->plant, fan, &(struct leaf){0}));
}

static void paint_lobe(const struct brush *brush, const struct organ *fan, struct lobe lobe)
{
    vec3 hub = lobe.corners[0];
    vec3 point = lobe.corners[2];
    struct half half = lamina_half(brush, fan, vec_sub(point, hub), 0.5f);
    figure_quad(brush, lobe.corners, half.face);
    figure_line(brush, hub, point, half.face);
    figure_line(brush, vec_mix(hub, lobe.corners[1], 0.6f), lobe.corners[1], half.crease);
    /* A round leaf shows pale veins. The pleats of a half-open one gather in shade. */
    bool is_round = brush->easel->plant->form->fronds.opening > ROUND_OPENING;
    figure_line(brush, hub, vec_mix(hub, point, 0.55f),
                is_round ? lamina_rib_cell(brush, fan) : half.crease);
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
