/* A head is a ball of florets or a bunch of fruit. With a pattern of one pixel, it is one fruit. */
#include "core/paint/figure.h"
#include "core/paint/organs.h"

#define BASE_TONE 3.1f
#define CONTRAST  2.1f

/* The bud, in the head's radii. */
#define BUD_WIDTH  0.5f
#define BUD_HEIGHT 0.8f

/* A lobe's radius and its distance from the middle, in the head's radii. */
#define LOBE_RADIUS 0.48f
#define LOBE_REACH  0.6f

#define LOBED_RADIUS 2.6f /* pixels */

/* In pixels. */
struct ball {
    vec3 centre;
    float half_width;
    float half_height;
    float tone;
};

static void paint_bud(struct brush *brush, vec3 top, float radius)
{
    float width = radius * BUD_WIDTH;
    float height = radius * BUD_HEIGHT;
    vec3 centre = vec_step(top, VEC_UP, height * 1.3f);
    figure_line(brush, top, vec_step(centre, VEC_UP, height * 1.2f),
                cell_of(ROLE_TWIG, TONE_SHADE));
    brush_oval(brush, centre, width, height, 0, cell_of(ROLE_TWIG, TONE_SHADE));
    centre = vec_add(centre, easel_relight(brush->easel, (vec3){-width / 3, -height / 4, 0}));
    brush_oval(brush, centre, width / 2, height * 0.6f, 0, cell_of(ROLE_TWIG, TONE_LIGHT));
}

/* Florets stand in staggered rows. */
static void dab_florets(struct brush *brush, struct ball ball)
{
    float pitch = brush->texture->pitch;
    int rows = (int)(ball.half_height / pitch) + 1;
    int columns = (int)(ball.half_width / pitch) + 1;
    for (int row = -rows; row <= rows; row++) {
        for (int column = -columns; column <= columns; column++) {
            float stagger = pitch > 1 && row % 2 ? 0.5f : 0;
            vec3 offset = {((float)column + stagger) * pitch, (float)row * pitch, 0};
            vec3 normal = {offset.x / ball.half_width, -offset.y / ball.half_height, 0};
            float bulge = 1 - vec_dot(normal, normal);
            if (bulge < 0)
                continue;
            normal.z = sqrtf(bulge);
            float tone = ball.tone + CONTRAST * (vec_dot(normal, brush->easel->sun.way) - 0.2f);
            brush_dab(brush, vec_add(ball.centre, offset), VEC_UP,
                      cell_of(ROLE_ORNAMENT, clamp_int(round_int(tone), TONE_SHADE, TONE_BRIGHT)));
        }
    }
    brush_flush(brush);
}

/* A dark ground, set off from the light, parts it from what is behind. */
static void paint_ground(struct brush *brush, struct ball ball, int tone)
{
    if (ball.half_width > 1.4f)
        brush_oval(brush, vec_add(ball.centre, easel_relight(brush->easel, (vec3){0.5f, 0.7f, 0})),
                   ball.half_width + 0.4f, ball.half_height + 0.4f, 0,
                   cell_of(ROLE_ORNAMENT, tone));
}

/* All but the last lobe stand round the rim. */
static void paint_lobes(struct brush *brush, struct ball whole)
{
    int count = (int)brush->easel->plant->look.ornament.lobes;
    if (count < 2 || whole.half_width < LOBED_RADIUS) {
        paint_ground(brush, whole, TONE_DEEP);
        dab_florets(brush, whole);
        return;
    }

    float turn = random_unit(&brush->random);
    for (int i = count - 1; i >= 0; i--) {
        turn += 1 / (float)(count - 1);
        float scale = LOBE_RADIUS * random_between(&brush->random, 0.75f, 1.15f);
        vec3 out = vec_scale(vec_tilted(turn), i > 0 ? LOBE_REACH : 0);
        struct ball lobe = {
            .centre = vec_add(whole.centre, vec_floor((vec3){out.x * whole.half_width + 0.5f,
                                                             0.5f - out.y * whole.half_height, 0})),
            .half_width = whole.half_width * scale,
            .half_height = whole.half_height * scale,
            .tone = whole.tone + CONTRAST * vec_dot(out, brush->easel->sun.way),
        };
        paint_ground(brush, lobe, lobe.tone < whole.tone ? TONE_DEEP : TONE_SHADE);
        dab_florets(brush, lobe);
    }
}

void paint_head(struct brush *brush, const struct organ *head)
{
    const struct easel *easel = brush->easel;
    const struct texture *leaves = brush->texture;
    vec3 centre = easel_place(easel, head->at);
    centre = (vec3){floorf(centre.x) + 0.5f, floorf(centre.y) + 0.5f, 0};
    float half_width = greater(head->radius * easel->scale, 0.6f);
    float half_height = greater(head->rise * easel->scale, 0.6f);

    vec3 stalk = easel_place(easel, head->tip);
    figure_curve(brush, stalk, (vec3){centre.x, stalk.y, 0}, centre,
                 cell_of(ROLE_ORNAMENT, TONE_MID));
    if (head->fall > 0)
        paint_bud(brush, vec_step(centre, VEC_UP, half_height), half_width);

    brush->texture = pattern_texture(easel->plant->look.ornament.pattern, easel->plant->size);
    paint_lobes(brush, (struct ball){centre, half_width, half_height, BASE_TONE});
    brush->texture = leaves;
}
