/* The stalks and leaves of soft plants. */
#include "core/paint/organs.h"
#include "core/paint/ribbon.h"

/* In tones. */
#define BASE_TONE       3.1f
#define STALK_FADE      1.6f
#define THIN_STALK_TONE 0.7f

/* In pixels. */
#define LEAFLET_PITCH      4.8f
#define THREAD_PITCH       5.0f
#define DIVIDED_RADIUS     3.3f /* under which a compound leaf is drawn as one blade */
#define TOOTHED_RADIUS     1.8f
#define STOUT_RADIUS       0.75f /* from which a stalk is outlined on both sides */
#define BLADE_RADIUS_LEAST 1.05f

#define LAST_LEAFLET 0.68f /* of the way along a pinnate leaf */
#define THREAD_GIRTH 0.05f /* of its feather's */
#define RIB_WIDTH    0.07f /* of its leaf's */

/* Widths over lengths. */
#define THREAD_WIDTH  0.075f
#define FEATHER_WIDTH 0.15f /* under which leaflets are threads */
#define VEINED_WIDTH  0.34f

static const struct curve LANCE = {6, {0.3f, 0.8f, 1, 0.85f, 0.5f, 0}};

static struct ribbon ribbon_of(const struct brush *brush, const struct organ *organ)
{
    const struct easel *easel = brush->easel;

    return (struct ribbon){
        .curve = {easel_place(easel, organ->at), easel_place(easel, organ->bend),
                  easel_place(easel, organ->tip)},
        .radius = organ->radius * easel->scale,
        .role = organ->withered ? ROLE_TWIG : ROLE_LEAF,
        .tone = BASE_TONE + organ->tone + easel->plant->form->foliage.light,
        .fold = 0.5f,
    };
}

static void press_stalk(struct brush *brush, struct ribbon stalk, enum edge if_stout)
{
    /* A thin one is a light line beside a dark one, and so shows on grass. */
    bool is_thin = stalk.radius < STOUT_RADIUS;
    stalk.tone += is_thin ? THIN_STALK_TONE : 0.1f;
    ribbon_press(brush, &stalk, is_thin ? EDGE_STALK : if_stout);
}

void paint_stalk(struct brush *brush, const struct organ *stalk)
{
    /* Its foot stands in the shade of the leaves. */
    struct ribbon ribbon = ribbon_of(brush, stalk);
    ribbon.fade = STALK_FADE;
    ribbon.tone -= STALK_FADE / 4;
    press_stalk(brush, ribbon, EDGE_RAISED);
}

void paint_neck(struct brush *brush, const struct organ *flower)
{
    const struct soft *soft = flower->soft;
    struct ribbon neck = ribbon_of(brush, flower);
    float girth = flower->bed > 0 ? 0 : soft->stalks.girth * brush->easel->scale;
    neck.radius = soft->spike.count > 1 ? lesser(girth, neck.radius * 0.06f) : girth;
    press_stalk(brush, neck, EDGE_JOINED);
}

static void press_blade(struct brush *brush, const struct ribbon *blade)
{
    bool is_thread = blade->radius < RIBBON_THREAD_RADIUS;
    struct ribbon shown = *blade;
    /* With no outline to set it off, a thread must be darker. */
    shown.tone -= is_thread ? 0.7f : 0;
    ribbon_press(brush, &shown, is_thread ? EDGE_THREAD : EDGE_LEAFY);
}

static void press_rib(struct brush *brush, struct ribbon leaf, float share)
{
    leaf.curve[2] = vec_curve(leaf.curve[0], leaf.curve[1], leaf.curve[2], share);
    leaf.curve[1] = vec_mix(leaf.curve[0], leaf.curve[1], share);
    leaf.radius *= RIB_WIDTH;
    leaf.profile = NULL;
    leaf.fade = 0;
    leaf.tone -= 0.3f;
    ribbon_press(brush, &leaf, leaf.radius < STOUT_RADIUS ? EDGE_STALK : EDGE_RAISED);
}

static void paint_simple(struct brush *brush, struct ribbon leaf, float stalk)
{
    if (stalk > 0)
        press_rib(brush, leaf, stalk);
    leaf.curve[0] = vec_curve(leaf.curve[0], leaf.curve[1], leaf.curve[2], stalk);
    leaf.curve[1] = vec_mix(leaf.curve[1], leaf.curve[2], stalk);
    float length = screen_distance(leaf.curve[0], leaf.curve[2]);
    leaf.veined = leaf.radius > length * VEINED_WIDTH / 2;
    if (leaf.radius > length * THREAD_WIDTH / 2 && length > 2.5f)
        leaf.radius = greater(leaf.radius, BLADE_RADIUS_LEAST);
    press_blade(brush, &leaf);
}

/* `reach` runs from the leaflet's base to its tip. */
static void press_leaflet(struct brush *brush, struct ribbon leaf, const struct soft *soft,
                          vec3 base, vec3 reach)
{
    float length = vec_length(vec_flat(reach));
    leaf.curve[0] = base;
    leaf.curve[1] = vec_step(base, reach, 0.5f);
    leaf.curve[2] = vec_add(base, reach);
    leaf.radius = length * soft->leaf.width / 2;
    if (soft->leaf.width > 0.25f)
        leaf.radius = greater(leaf.radius, BLADE_RADIUS_LEAST);
    leaf.teeth = leaf.radius < TOOTHED_RADIUS ? 0 : leaf.teeth;
    leaf.tone -= 0.4f * reach.y / greater(length, 1);
    press_blade(brush, &leaf);
}

static int count_pairs(const struct ribbon *leaf, const struct soft *soft, float pitch)
{
    float room = screen_distance(leaf->curve[0], leaf->curve[2]) * (1 - soft->leaf.stalk) * 0.7f;
    return clamp_int(round_int(room / pitch), 1, (int)soft->leaf.leaflets / 2);
}

static void paint_pinnate(struct brush *brush, struct ribbon leaf, const struct soft *soft)
{
    const vec3 *curve = leaf.curve;
    int pairs = count_pairs(&leaf, soft, LEAFLET_PITCH);
    press_rib(brush, leaf, LAST_LEAFLET);

    vec3 base = curve[0];
    vec3 way = VEC_UP;
    for (int i = 0; i < pairs; i++) {
        float share = mix(soft->leaf.stalk, LAST_LEAFLET, ((float)i + 0.8f) / (float)pairs);
        base = vec_curve(curve[0], curve[1], curve[2], share);
        way = vec_unit(vec_flat(vec_sub(curve[2], base)));
        for (int side = -1; side <= 1; side += 2) {
            vec3 out = vec_step(vec_scale(way, 0.6f), vec_across(way), (float)side);
            press_leaflet(brush, leaf, soft, base, vec_scale(out, leaf.radius));
        }
    }
    press_leaflet(brush, leaf, soft, base, vec_scale(way, leaf.radius * 1.5f));
}

/* `up` runs from the lowest pair of threads to the highest, and `side` is -1 or 1. */
static void draw_thread(const struct brush *brush, const struct ribbon *leaf, vec3 base, float up,
                        float side)
{
    float reach = leaf->radius * mix(0.95f, 0.55f, up);
    vec3 way = vec_scale(vec_unit(vec_flat(vec_sub(leaf->curve[2], base))), reach);
    vec3 out = vec_scale(vec_across(way), side);
    struct ribbon thread = {
        .curve = {base, vec_step(vec_step(base, out, 0.6f), way, 0.3f),
                  vec_add(vec_step(base, out, 0.9f), way)},
        .radius = leaf->radius * THREAD_GIRTH,
        .role = leaf->role,
        .tone = leaf->tone + leaf->fade * up / 2,
        .fold = 0.4f,
        .fade = 1.2f,
    };
    ribbon_draw(brush, &thread);
}

/* Threads sweep forward from the rib, far enough apart for sky to show between them. */
static void paint_feather(struct brush *brush, struct ribbon leaf, const struct soft *soft)
{
    const vec3 *curve = leaf.curve;
    struct stencil stencil = stencil_open(brush, curve, 3, 1.6f * leaf.radius + 2);
    int pairs = count_pairs(&leaf, soft, THREAD_PITCH);
    for (int i = 0; i < pairs; i++) {
        float up = ((float)i + 0.7f) / (float)pairs;
        vec3 base = vec_curve(curve[0], curve[1], curve[2], mix(soft->leaf.stalk, 0.78f, up));
        draw_thread(brush, &leaf, base, up, -1);
        draw_thread(brush, &leaf, base, up, 1);
    }
    leaf.radius *= THREAD_GIRTH;
    leaf.profile = NULL;
    ribbon_draw(brush, &leaf);
    stencil_press(brush, stencil, EDGE_UNDERLINED);
}

/* The wheel lies nearly level, so we see it foreshortened. */
static void paint_palmate(struct brush *brush, struct ribbon leaf, const struct soft *soft)
{
    int count = lesser_int((int)soft->leaf.leaflets, greater_int((int)leaf.radius, 5));
    press_rib(brush, leaf, 1);
    leaf.tone += 0.5f;
    for (int i = 0; i < count; i++) {
        float turn = ribbon_place_in_whorl(i, count);
        vec3 reach = {sine(turn), 0.1f - 0.75f * cosine(turn), 0};
        press_leaflet(brush, leaf, soft, leaf.curve[2], vec_scale(reach, leaf.radius));
    }
}

void paint_leaf(struct brush *brush, const struct organ *leaf)
{
    const struct soft *soft = leaf->soft;
    struct ribbon ribbon = ribbon_of(brush, leaf);
    ribbon.profile = soft->leaf.profile.count > 0 ? &soft->leaf.profile : &LANCE;
    ribbon.teeth = ribbon.radius < TOOTHED_RADIUS ? 0 : soft->leaf.teeth;
    ribbon.fade = leaf->rank == RANK_OF_ROOT ? 2.4f : 1.4f;

    if (soft->leaf.form == LEAF_SIMPLE) {
        paint_simple(brush, ribbon, soft->leaf.stalk);
    } else if (ribbon.radius < DIVIDED_RADIUS) {
        ribbon.radius *= lesser(soft->leaf.width + 0.25f, 0.7f);
        paint_simple(brush, ribbon, 0);
    } else if (soft->leaf.form == LEAF_PINNATE && soft->leaf.width < FEATHER_WIDTH) {
        paint_feather(brush, ribbon, soft);
    } else if (soft->leaf.form == LEAF_PINNATE) {
        paint_pinnate(brush, ribbon, soft);
    } else {
        paint_palmate(brush, ribbon, soft);
    }
}
