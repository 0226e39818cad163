#include "core/paint/corolla.h"

#include "core/paint/figure.h"
#include "core/paint/petals.h"

#define PETAL_TONE 3.9f
#define FADE       0.6f /* tones by which a petal lightens for each radius that it rises or falls */

/* Tones by which the petals on the sunny side are lighter. */
#define FLAT_CONTRAST 0.65f
#define BALL_CONTRAST 1.1f

/* In pixels. */
#define PETAL_PITCH   4.4f /* round the rim */
#define BALL_PITCH    5.6f /* the same, where whorls overlap */
#define WHORL_PITCH   3.0f
#define SPIRAL_RADIUS 3.6f

#define FRONTAL_FACE 45 /* degrees */

#define FLORETS_MAX 233
#define STAMENS     5
#define BRACTS_MAX  9

static const struct curve STRAP = {5, {0.45f, 0.8f, 1, 1, 0.55f}};
static const struct curve SEPAL = {4, {0.6f, 1, 0.8f, 0.05f}};

static void paint_fixed(struct brush *brush, const struct corolla *corolla,
                        const struct petal *petal)
{
    /* Whichever way up it is, a form's left is the sun's side. */
    vec3 across = vec_scale(vec_across(corolla->axis), sign_of(corolla->axis.y));
    /* One that is drawn from the front is foreshortened as it turns away. */
    float face = corolla->flower->face;
    float height =
        face < FRONTAL_FACE ? 1 : clamp(corolla->facing.z / sine(face * DEGREE), 0.7f, 1);
    for (; petal->profile; petal++) {
        struct ribbon ribbon = {
            .radius = petal->radius * corolla->radius * mix(height, 1, 0.4f),
            .profile = petal->profile,
            .role = petal->is_eye ? corolla->pigments.eye : corolla->pigments.petal,
            .tone = (petal->is_eye ? corolla->pigments.eye_tone : PETAL_TONE + corolla->tone) +
                    petal->tone,
            .fold = 0.4f,
            .streaked = !petal->is_eye,
            .fade = fabsf(petal->curve[2].y - petal->curve[0].y) * FADE,
        };
        for (int i = 0; i < 3; i++) {
            vec3 offset = vec_step(vec_scale(across, petal->curve[i].x), corolla->axis,
                                   petal->curve[i].y * height);
            ribbon.curve[i] = vec_step(corolla->centre, offset, corolla->radius);
        }
        ribbon_press(brush, &ribbon, petal->is_eye ? EDGE_FLUSH : EDGE_PARTED);
    }
}

/* The way out from the middle of a flower, `turns` from its back. */
static vec3 spoke(const struct corolla *corolla, float turns)
{
    vec3 back = vec_scale(corolla->axis, corolla->facing.z);
    back.z = -vec_length(vec_flat(corolla->facing));
    return vec_step(vec_scale(back, cosine(turns)), vec_across(corolla->axis), sine(turns));
}

struct whorl {
    vec3 base;
    int count;
    float offset; /* in turns */
    float length;
    float cup;
    float curl;
    struct ribbon petal;
};

static vec3 raise(const struct corolla *corolla, vec3 out, float degrees)
{
    return vec_step(vec_scale(out, cosine(degrees * DEGREE)), corolla->facing,
                    sine(degrees * DEGREE));
}

static void paint_whorl(struct brush *brush, const struct corolla *corolla,
                        const struct whorl *whorl)
{
    for (int i = 0; i < whorl->count; i++) {
        float turns = ribbon_place_in_whorl(i, whorl->count) - whorl->offset;
        vec3 out = spoke(corolla, turns);
        float length = whorl->length * random_between(&brush->random, 0.94f, 1.04f);
        struct ribbon petal = whorl->petal;
        petal.curve[0] = whorl->base;
        petal.curve[1] = vec_step(whorl->base, raise(corolla, out, whorl->cup), length / 2);
        petal.curve[2] =
            vec_step(petal.curve[1], raise(corolla, out, whorl->cup + whorl->curl), length / 2);

        /* Petals at the sides show their width foreshortened. */
        petal.radius *= mix(0.5f, 1, vec_length(vec_flat(spoke(corolla, turns + 0.25f))));
        petal.tone += (corolla->flower->whorls > 1 ? BALL_CONTRAST : FLAT_CONTRAST) *
                      (out.x * brush->easel->sun.way.x - out.y * brush->easel->sun.way.y);
        ribbon_press(brush, &petal, corolla->flower->fused > 0.5f ? EDGE_FLUSH : EDGE_PARTED);
    }
}

static void paint_stamens(struct brush *brush, const struct corolla *corolla, vec3 base)
{
    float length = corolla->flower->stamens * corolla->radius;
    for (int i = 0; i < STAMENS; i++) {
        vec3 way = raise(corolla, spoke(corolla, ribbon_place_in_whorl(i, STAMENS)), 52);
        vec3 tip = vec_step(base, way, length);
        float anther = greater(corolla->radius * 0.09f, 0.75f);
        struct stencil stencil = stencil_open(brush, (vec3[]){base, tip}, 2, anther + 1);
        figure_line(brush, base, tip, cell_of(corolla->pigments.eye, TONE_LIGHT));
        brush_oval(brush, tip, anther, anther, 0, cell_of(corolla->pigments.eye, TONE_SHADE));
        stencil_press(brush, stencil, EDGE_FLUSH);
    }
}

static void paint_sepals(struct brush *brush, const struct corolla *corolla, struct whorl whorl)
{
    whorl.offset += 0.5f / (float)whorl.count;
    whorl.length *= corolla->flower->sepals;
    whorl.petal = (struct ribbon){
        .radius = corolla->radius * 0.11f, .profile = &SEPAL, .role = ROLE_LEAF, .tone = 4};
    paint_whorl(brush, corolla, &whorl);
}

void corolla_paint_husk(struct brush *brush, const struct corolla *corolla)
{
    const struct flower *flower = corolla->flower;
    struct whorl whorl = {
        .base = corolla->centre,
        .count = clamp_int(round_int(flower->petals / 2), 3, BRACTS_MAX),
        .length = corolla->radius * (flower->whorls > 1 ? 1.1f : 0.95f),
        .cup = flower->cup,
        .curl = flower->pod > 0 ? 20 : -50,
        .petal = {.radius = corolla->radius * 0.14f,
                  .profile = &SEPAL,
                  .role = corolla->pigments.seed,
                  .tone = corolla->pigments.seed_tone + 1.3f},
    };
    paint_whorl(brush, corolla, &whorl);
}

static void paint_rays(struct brush *brush, const struct corolla *corolla)
{
    const struct flower *flower = corolla->flower;
    float radius = corolla->radius;
    float cup = flower->cup - 45 * corolla->wilt;
    float lift = (sine(cup * DEGREE) + sine((cup + flower->curl) * DEGREE)) / 2;
    float reach = (cosine(cup * DEGREE) + cosine((cup + flower->curl) * DEGREE)) / 2;
    struct whorl whorl = {
        .length = radius / greater(reach, 0.75f), .cup = cup, .curl = flower->curl};
    whorl.base = vec_step(corolla->centre, corolla->facing, -lift * whorl.length / 2);

    int whorls = clamp_int((int)(radius / WHORL_PITCH + 0.5f), 1, (int)flower->whorls);
    for (int i = 0; i < whorls; i++) {
        float share = 1 - (float)i / ((float)whorls + 0.35f);
        float rim = 2 * PI * radius * share;
        whorl.count = clamp_int(round_int(rim / (whorls > 1 ? BALL_PITCH : PETAL_PITCH)), 3,
                                round_int(flower->petals * share));
        whorl.offset = i % 2 == 0 && whorl.count % 2 == 0 ? 0.5f / (float)whorl.count : 0;
        whorl.petal = (struct ribbon){
            .radius = lesser(rim * 0.36f / (float)whorl.count * flower->width, radius * 0.7f),
            .profile = flower->profile.count > 0 ? &flower->profile : &STRAP,
            .role = corolla->pigments.petal,
            .foot_role = corolla->pigments.eye,
            .foot = corolla->pigments.eye == ROLE_BARK ? flower->throat : 0,
            .tone = PETAL_TONE + corolla->tone - 0.35f * (float)(whorls - 1) + 0.45f * (float)i,
            .fold = 0.25f,
            .fade = 1.6f,
            .streaked = true,
        };
        if (i == 0 && flower->sepals > 0)
            paint_sepals(brush, corolla, whorl);
        struct whorl scaled = whorl;
        scaled.length *= share;
        paint_whorl(brush, corolla, &scaled);
        if (i + 1 < whorls)
            whorl.base = vec_step(whorl.base, corolla->facing, radius * 0.55f / (float)whorls);
    }
    if (flower->eye > 0)
        corolla_paint_eye(brush, corolla, whorl.base, flower->eye * radius);
    if (flower->stamens > 0)
        paint_stamens(brush, corolla, whorl.base);
}

/* Vogel's spiral. */
static void add_florets(const struct brush *brush, vec3 centre, float radius, float rise)
{
    int count = lesser_int((int)(radius * rise * 0.42f), FLORETS_MAX);
    float half = greater(radius / 16, 1);
    for (int i = 1; i < count; i++) {
        float out = sqrtf((float)i / (float)count) * 0.92f;
        float turns = (float)i * GOLDEN_ANGLE;
        int left = floor_int(centre.x + radius * out * cosine(turns));
        int y = floor_int(centre.y + rise * out * sine(turns));
        for (int x = left; x < left + (int)(2 * half + 0.5f); x++) {
            int8_t *cell = box_holds(brush->room, x, y) ? layer_at(brush->layer, x, y) : NULL;
            if (cell && (*cell & CELL_TONE) > TONE_DEEP)
                --*cell;
        }
    }
}

void corolla_paint_eye(struct brush *brush, const struct corolla *corolla, vec3 centre,
                       float radius)
{
    static const float BANDS[] = {1, 0.72f, 0.39f};
    float dome = corolla->flower->dome * radius * vec_length(vec_flat(corolla->facing));
    float rise = greater(radius * fabsf(corolla->facing.z) + dome / 2, greater(radius * 0.6f, 1));
    radius = greater(radius, 1);
    centre = vec_step(centre, corolla->axis, dome / 2);
    enum role role = corolla->pigments.eye;
    float tone = corolla->pigments.eye_tone;

    struct stencil stencil = stencil_open(brush, &centre, 1, greater(radius, rise) + 1);
    for (size_t step = 0; step < COUNT_OF(BANDS); step++) {
        float share = BANDS[step];
        vec3 at =
            vec_step(centre, easel_relight(brush->easel, (vec3){-radius * 0.55f, -rise * 0.65f, 0}),
                     1 - share);
        brush_oval(brush, at, radius * share, rise * share, 0,
                   cell_of(role, (int)clamp(tone + (float)step - 0.5f, TONE_DEEP, TONE_BRIGHT)));
    }
    if (radius >= SPIRAL_RADIUS)
        add_florets(brush, centre, radius, rise);
    stencil_press(brush, stencil, EDGE_RAISED);
}

void corolla_paint(struct brush *brush, const struct corolla *corolla)
{
    if (corolla->flower->form == FLOWER_RAYS)
        paint_rays(brush, corolla);
    else
        paint_fixed(brush, corolla, petals_of((enum flower_form)corolla->flower->form));
}
