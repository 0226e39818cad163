/* A blade is a strap or a sword, folded along its spine into a lit and a shaded half. */
#include "core/paint/lamina.h"
#include "core/paint/organs.h"

/* In pixels. */
#define PIECE_LENGTH   4.5f
#define EDGED_RADIUS   1.7f
#define TOOTHED_RADIUS 2.6f

/* Teeth stand out from the edge, in the twigs' inks. */
static void add_tooth(const struct brush *brush, const struct section *section, int side)
{
    vec3 out = vec_unit(vec_flat(vec_sub(section->edges[side], section->spine)));
    vec3 root = vec_step(section->edges[side], out, -0.5f);
    figure_line(brush, root, vec_step(root, out, 1), cell_of(ROLE_TWIG, TONE_LIGHT));
}

void paint_blade(struct brush *brush, const struct organ *blade)
{
    const struct easel *easel = brush->easel;
    float radius = blade->radius * easel->scale;
    int count = 2 + (int)(screen_distance(blade->at, blade->tip) * easel->scale / PIECE_LENGTH);
    bool is_toothed = radius >= TOOTHED_RADIUS && !blade->dry;

    struct section from = lamina_place(brush, blade, 0);
    for (int i = 1; i <= count; i++) {
        float share = (float)i / (float)count;
        struct section to = lamina_place(brush, blade, share);
        vec3 right = vec_sub(from.edges[1], from.edges[0]);
        int lit = right.x * SUNLIGHT.x > right.y * SUNLIGHT.y;
        struct half halves[] = {lamina_half(brush, blade, vec_scale(right, -1), share),
                                lamina_half(brush, blade, right, share)};

        for (int side = 0; side < 2; side++) {
            vec3 corners[] = {from.spine, from.edges[side], to.edges[side], to.spine};
            figure_quad(brush, corners, halves[side].face);
            if (is_toothed && i < count &&
                random_chance(&brush->random, easel->plant->form->fronds.teeth))
                add_tooth(brush, &to, side);
        }
        if (radius >= EDGED_RADIUS) {
            figure_line(brush, from.edges[!lit], to.edges[!lit], halves[!lit].crease);
            figure_line(brush, from.edges[lit], to.edges[lit],
                        i > 1 ? lamina_rib_cell(brush, blade) : halves[lit].face);
        }
        figure_line(brush, from.spine, to.spine, halves[lit].face);
        from = to;
    }
}
