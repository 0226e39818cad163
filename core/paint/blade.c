/* A blade is a strap or a sword, folded along its spine into a lit and a shaded half. */
#include "core/paint/lamina.h"
#include "core/paint/organs.h"

/* In pixels. */
#define PIECE_LENGTH  4.5f
#define STRIP_WIDTH   2.2f
#define THREAD_RADIUS 0.7f
#define DAGGER_RADIUS 1.15f
#define EDGED_RADIUS  1.7f
#define PARTED_RADIUS 2.2f

/* A blade is parted from its neighbours for this share of its length. */
#define CROWDED 0.68f

#define STRIPS_MAX 5

/* Blades crowd at the heart of their rosette, and are darker for this share of their length. */
#define HEART_END   0.48f
#define HEART_SHADE 2.4f /* tones, from foot to tip */

/* Light reaches this much further down a blade's edges than down its spine. */
#define CHEVRON 0.3f

/* One length of a blade. */
struct piece {
    struct section from;
    struct section to;
    float share; /* of the way to the tip */
};

static struct half inks_at(const struct brush *brush, const struct organ *blade, vec3 out,
                           float tip)
{
    return lamina_half(brush, blade, out, tip, HEART_SHADE * (HEART_END - tip));
}

/* Teeth stand out from both edges, in the twigs' inks. */
static void add_teeth(const struct brush *brush, const struct section *section, float length)
{
    for (int side = 0; side < 2; side++) {
        vec3 out = vec_unit(vec_flat(vec_sub(section->edges[side], section->spine)));
        vec3 root = vec_step(section->edges[side], out, -0.6f);
        figure_line(brush, root, vec_step(root, out, length), cell_of(ROLE_TWIG, TONE_SHADE));
    }
}

/* A fleck is a pale dash across a blade. Those of its two halves alternate. */
static void add_flecks(struct brush *brush, const struct organ *blade, const struct piece *piece)
{
    const struct section *section = &piece->from;
    vec3 along = vec_sub(piece->to.spine, section->spine);
    for (int side = 0; side < 2; side++) {
        if (!random_chance(&brush->random, brush->easel->plant->form->fronds.flecks))
            continue;
        vec3 out = vec_sub(section->edges[side], section->spine);
        vec3 at = vec_step(section->spine, out, random_between(&brush->random, 0.15f, 0.5f));
        at = vec_step(at, along, (float)side / 2);
        figure_line(brush, at, vec_add(at, lamina_underside(brush->easel, along)),
                    lamina_shifted(inks_at(brush, blade, out, piece->share).face, 2));
    }
}

/* Returns the inks of the outermost strip. */
static struct half paint_half(const struct brush *brush, const struct organ *blade,
                              const struct piece *piece, int side, bool is_shaded)
{
    const struct section *from = &piece->from;
    const struct section *to = &piece->to;
    int strips = clamp_int((int)(blade->radius * brush->easel->scale / STRIP_WIDTH), 1, STRIPS_MAX);
    vec3 out = vec_sub(from->edges[side], from->spine);
    struct half half = {0};
    for (int i = 0; i < strips; i++) {
        float inner = (float)i / (float)strips;
        float outer = (float)(i + 1) / (float)strips;
        half = inks_at(brush, blade, out, piece->share + CHEVRON * (inner + outer - 1));
        bool is_in_fold = i == 0 && strips > 1 && is_shaded;
        vec3 corners[] = {
            vec_mix(from->spine, from->edges[side], inner),
            vec_mix(from->spine, from->edges[side], outer),
            vec_mix(to->spine, to->edges[side], outer),
            vec_mix(to->spine, to->edges[side], inner),
        };
        figure_quad(brush, corners, is_in_fold ? half.crease : half.face);
    }
    return half;
}

static void paint_piece(const struct brush *brush, const struct organ *blade,
                        const struct piece *piece)
{
    const struct section *from = &piece->from;
    const struct section *to = &piece->to;
    vec3 right = vec_sub(from->edges[1], from->edges[0]);
    int lit = sun_lit_side(brush->easel->sun, right) > 0;
    struct half shaded_half = paint_half(brush, blade, piece, !lit, true);
    struct half lit_half = paint_half(brush, blade, piece, lit, false);

    bool is_edged = blade->radius * brush->easel->scale >= EDGED_RADIUS;
    if (is_edged) {
        int8_t edge = cell_of(cell_role(shaded_half.crease), TONE_DEEP);
        figure_line(brush, from->edges[!lit], to->edges[!lit],
                    blade->dry ? shaded_half.crease : edge);
        figure_line(brush, from->edges[lit], to->edges[lit], lamina_rib_cell(brush, blade));
    }
    if (blade->radius * brush->easel->scale >= PARTED_RADIUS && !blade->dry &&
        piece->share < CROWDED) {
        vec3 out = vec_unit(vec_flat(vec_sub(from->edges[lit], from->spine)));
        figure_line(brush, vec_add(from->edges[lit], out), vec_add(to->edges[lit], out),
                    cell_of(cell_role(lit_half.crease), TONE_DEEP));
    }
    /* Where it is too thin to fill, a line keeps it whole. */
    if (!is_edged || piece->share == 1)
        figure_line(brush, from->spine, to->spine, lit_half.face);
}

/* A dagger is a line that lightens toward its point, and a dark one that parts it from the next. */
static void paint_dagger(const struct brush *brush, const struct organ *blade)
{
    const struct easel *easel = brush->easel;
    vec3 curve[] = {easel_place(easel, blade->at), easel_place(easel, blade->bend),
                    easel_place(easel, blade->tip)};
    vec3 out = vec_sub(curve[2], curve[0]);
    struct half inner = inks_at(brush, blade, out, 0.2f);
    struct half outer = inks_at(brush, blade, out, 0.9f);
    vec3 aside = lamina_underside(easel, out);
    bool is_thick = blade->radius * easel->scale >= THREAD_RADIUS;

    vec3 shadow = vec_scale(aside, is_thick ? 2 : 1);
    vec3 waist = vec_curve(curve[0], curve[1], curve[2], CROWDED);
    figure_line(brush, vec_add(curve[0], shadow), vec_add(waist, shadow), inner.gap);
    if (is_thick)
        figure_line(brush, vec_add(curve[0], aside), vec_add(waist, aside), outer.crease);

    bool is_sunlit = is_thick && blade->tone > 0 && out.y < 0;
    figure_arc(brush, curve, 0, HEART_END, inner.face);
    figure_arc(brush, curve, HEART_END, 1, is_sunlit ? outer.gloss : outer.face);
}

void paint_blade(struct brush *brush, const struct organ *blade)
{
    const struct easel *easel = brush->easel;
    if (blade->radius * easel->scale < (blade->dry ? PARTED_RADIUS : DAGGER_RADIUS)) {
        paint_dagger(brush, blade);
        return;
    }

    int count = 2 + (int)(screen_distance(blade->at, blade->tip) * easel->scale / PIECE_LENGTH);
    float teeth = blade->dry ? 0 : easel->plant->form->fronds.teeth * blade->radius * easel->scale;

    struct piece piece = {.to = lamina_place(brush, blade, 0)};
    for (int i = 1; i <= count; i++) {
        piece.share = (float)i / (float)count;
        piece.from = piece.to;
        piece.to = lamina_place(brush, blade, piece.share);
        paint_piece(brush, blade, &piece);
        if (blade->radius * easel->scale >= PARTED_RADIUS && i < count)
            add_flecks(brush, blade, &piece);
        if (teeth >= 1 && i > count / 3 && i % 2)
            add_teeth(brush, &piece.from, teeth);
    }
}
