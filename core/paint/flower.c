/* A flower on its neck: a bud, a seed head, or open. The smallest are drawn icons. */
#include "core/paint/corolla.h"
#include "core/paint/figure.h"
#include "core/paint/organs.h"

/* In pixels. */
#define ICON_RADIUS       4.4f
#define OUTLINED_RADIUS   1.1f
#define DRAWN_SEED_RADIUS 16.0f

#define SEED_HEAD_SIZE 1.3f /* in its flower's radii */

/* Brown, black and rust have less green than this, and yellow and white more. */
#define DARK_EYE_GREEN 140

/* In an icon, this mark is the eye. */
#define EYE_MARK 1

static const struct curve EGG = {7, {0.35f, 0.85f, 1, 0.97f, 0.82f, 0.55f, 0.15f}};
static const struct curve VASE = {5, {0.2f, 0.55f, 0.85f, 1, 1}};

/* The flowers of a meadow share the inks out, so their eyes and seeds have none of their own. */
static struct pigments pigments_of(const struct organ *flower)
{
    static const enum role BEDS[] = {ROLE_ORNAMENT, ROLE_TWIG, ROLE_BARK, ROLE_ACCENT, ROLE_LEAF};
    if (flower->bed == 0)
        return (struct pigments){ROLE_ORNAMENT, ROLE_BARK, ROLE_TWIG, TONE_LIGHT, TONE_MID};

    enum role petal = BEDS[flower->bed - 1];
    bool is_dark = flower->soft->inks.flesh.tones[TONE_LIGHT].green < DARK_EYE_GREEN;
    return is_dark ? (struct pigments){petal, petal, petal, TONE_OUTLINE, TONE_DEEP}
                   : (struct pigments){petal, ROLE_LEAF, petal, TONE_BRIGHT, TONE_MID};
}

/* Of `pattern`, the drawing for this many pixels. */
static void paint_icon(struct brush *brush, const struct corolla *corolla,
                       const struct pattern *pattern, float size)
{
    const struct texture *texture = pattern_texture(pattern, round_int(size));
    const struct stamp *stamp = (texture ? texture : pattern->textures)->postures->stamps;
    struct pigments pigments = corolla->pigments;

    /* An icon that would cross the edge of the room is nudged inside. */
    int left = floor_int(corolla->centre.x) - stamp->width / 2;
    int top = floor_int(corolla->centre.y) - stamp->height / 2;
    left = greater_int(lesser_int(left, brush->room.right - stamp->width), brush->room.left);
    top = greater_int(top, brush->room.top);
    vec3 corners[] = {{(float)left, (float)top, 0},
                      {(float)(left + stamp->width), (float)(top + stamp->height), 0}};

    struct stencil stencil = stencil_open(brush, corners, 2, 0);
    int eyes = 0;
    for (int y = 0; y < stamp->height; y++) {
        for (int x = 0; x < stamp->width; x++) {
            int mark = (int)stamp->rows[0][y][x];
            if (mark == EYE_MARK) {
                int tone = (int)pigments.eye_tone - (eyes++ > 1);
                figure_dot(brush, left + x, top + y, cell_of(pigments.eye, greater_int(tone, 1)));
            } else if (mark != STAMP_CLEAR) {
                int tone = lesser_int(TONE_LIGHT + mark - STAMP_PLAIN, TONE_BRIGHT);
                figure_dot(brush, left + x, top + y, cell_of(pigments.petal, tone));
            }
        }
    }
    stencil_press(brush, stencil, corolla->radius < OUTLINED_RADIUS ? EDGE_THREAD : EDGE_PARTED);
}

/* A body of this half length, lying along the flower's axis. */
static struct ribbon body_of(const struct corolla *corolla, vec3 centre, float half_length)
{
    return (struct ribbon){
        .curve = {vec_step(centre, corolla->axis, -half_length), centre,
                  vec_step(centre, corolla->axis, half_length)},
        .profile = &EGG,
        .role = ROLE_LEAF,
        .foot_role = ROLE_LEAF,
        .tone = 3.6f,
        .fold = 0.5f,
    };
}

static void press_body(struct brush *brush, const struct ribbon *body)
{
    ribbon_press(brush, body, body->radius < RIBBON_THREAD_RADIUS ? EDGE_STALK : EDGE_RAISED);
}

static void paint_bud(struct brush *brush, const struct corolla *corolla)
{
    struct ribbon bud = body_of(corolla, corolla->centre, greater(corolla->radius * 0.55f, 1.2f));
    bud.radius = greater(corolla->radius * 0.36f, 1);
    bud.role = corolla->pigments.petal;
    bud.foot = 0.45f;
    press_body(brush, &bud);
}

static void paint_seed_head(struct brush *brush, struct corolla corolla)
{
    const struct flower *flower = corolla.flower;
    if (flower->seed_head && corolla.radius < DRAWN_SEED_RADIUS) {
        corolla.pigments.petal = corolla.pigments.seed;
        paint_icon(brush, &corolla, flower->seed_head, SEED_HEAD_SIZE * corolla.radius);
        return;
    }
    bool has_husk = flower->form == FLOWER_RAYS && (flower->pod == 0 || flower->sepals > 0);
    if (has_husk && corolla.radius >= ICON_RADIUS)
        corolla_paint_husk(brush, &corolla);
    if (flower->pod == 0) {
        corolla.pigments.eye = corolla.pigments.seed;
        corolla.pigments.eye_tone = corolla.pigments.seed_tone;
        corolla_paint_eye(brush, &corolla, corolla.centre,
                          corolla.radius * greater(flower->eye * 1.2f, 0.45f));
        return;
    }
    float radius = greater(corolla.radius * 0.48f / sqrtf(greater(flower->pod, 1)), 1);
    struct ribbon pod = body_of(&corolla, corolla.centre, radius * greater(flower->pod, 1));
    pod.radius = radius;
    pod.role = corolla.pigments.seed;
    press_body(brush, &pod);
}

static void paint_calyx(struct brush *brush, const struct corolla *corolla)
{
    float half = corolla->flower->calyx * corolla->radius / 2;
    vec3 centre = vec_step(corolla->centre, corolla->axis, -half - corolla->radius * 0.2f);
    struct ribbon calyx = body_of(corolla, centre, half);
    calyx.profile = &VASE;
    calyx.radius = corolla->radius * 0.28f;
    press_body(brush, &calyx);
}

void paint_flower(struct brush *brush, const struct organ *flower)
{
    const struct easel *easel = brush->easel;
    vec3 facing = {flower->facing.x, -flower->facing.y, flower->facing.z};
    struct corolla corolla = {
        .flower = &flower->soft->flower,
        .pigments = pigments_of(flower),
        .centre = vec_add(vec_floor(easel_place(easel, flower->tip)), (vec3){0.5f, 0.5f, 0}),
        .facing = facing,
        .axis = vec_unit(vec_flat(facing)),
        .radius = flower->radius * easel->scale,
        .wilt = easel->plant->look.vigour.wilt,
        .tone = flower->tone,
    };

    /* The open florets of a dense spike hide their necks. */
    if (flower->soft->spike.count <= 1 || flower->group != 0 || flower->stage != STAGE_OPEN ||
        flower->facing.y < 0)
        paint_neck(brush, flower);

    if (flower->stage == STAGE_BUD) {
        paint_bud(brush, &corolla);
    } else if (flower->stage == STAGE_SEED) {
        paint_seed_head(brush, corolla);
    } else {
        if (corolla.flower->calyx > 0)
            paint_calyx(brush, &corolla);
        if (corolla.radius < ICON_RADIUS)
            paint_icon(brush, &corolla, corolla.flower->icon, 2 * corolla.radius + 0.3f);
        else
            corolla_paint(brush, &corolla);
    }
}
