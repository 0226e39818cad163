/*
 * A hedge is a row of bushes that have been sheared into one wall: rows of lobes on its face, under
 * a flat, lit top. Everything repeats with the canvas, and runs on past both its sides.
 */
#include "core/paint/drift.h"
#include "core/paint/figure.h"
#include "core/paint/lobe.h"
#include "core/paint/organs.h"

/* Shares of the wall's height. */
#define TOP_DEPTH   0.23f  /* of its upper face */
#define LOBE_HEIGHT 0.095f /* half of one */

#define LOBE_PIXELS   2.4f  /* added to that, so that a small hedge has fewer */
#define LOBE_WIDTH    1.3f  /* in its heights */
#define LOBE_SPACING  1.55f /* in its half widths or half heights */
#define LOBE_STRAY    0.26f
#define LOBE_CONTRAST 2.0f
#define LOBE_DAPPLE   0.45f

#define BACK_TONE  3.3f /* of the upper face */
#define BRINK_TONE 4.4f
#define HIGH_TONE  2.05f /* of the front */
#define LOW_TONE   1.6f
#define MOTTLING   0.6f

/* Less snow than this leaves the brink green. More hangs over it in a blue lip. */
#define TOP_SHEDDING   0.4f
#define TOP_RAGGEDNESS 0.3f /* how much less open to snow the unluckiest leaf is */
#define FRONT_HOLD     3.0f /* the chance of a cap on the highest lobes, for each unit of snow */

#define TOP_SPACING 0.85f /* between its leaves, in pitches */
#define BRINK_SPILL 1.2f  /* the most that one hangs over the front, likewise */

/* In pixels. */
struct wall {
    struct brush *brush;
    const struct organ *organ;
    float top;
    float brink; /* where the upper face meets the front */
    float bottom;
};

/* A row of like parts, `count` to the canvas. */
struct course {
    int index;
    int count;
    int seam; /* how many at each end may reach the edge */
};

static struct course course_of(const struct wall *wall, int index, float spacing, float reach)
{
    float period = (float)wall->brush->easel->canvas.width;
    int count = greater_int(round_int(period / spacing), 1);
    return (struct course){index, count, ceil_int(reach * (float)count / period) + 1};
}

/* Gives the brush a part's random numbers, and returns its x. Parts at the ends ignore the seed. */
static float open_part(const struct wall *wall, struct course course, int place)
{
    const struct easel *easel = wall->brush->easel;
    int column = wrap_int(place, course.count);
    bool is_shared = column < course.seam || column >= course.count - course.seam;
    wall->brush->random = random_open(is_shared ? 0 : easel->plant->seed, FOR_LEAVES,
                                      part_id((uint32_t)course.index, column));

    /* Courses are staggered, and the seam falls neither on a part nor between two. */
    int period = easel->canvas.width;
    int x = (4 * column + 2 * (course.index & 1) + 1) * period / (4 * course.count);
    int lap = (place - column) / course.count;
    return (float)(x + lap * period);
}

static void fill_rows(const struct wall *wall, float top, float bottom, struct leaf ground)
{
    struct brush *brush = wall->brush;
    int8_t cell = leaf_cell(brush->easel->plant, wall->organ, &ground);
    for (int y = round_int(top); wall->organ->leaves >= SOLID_LEAVES && y < round_int(bottom); y++)
        figure_line(brush, (vec3){(float)brush->room.left, (float)y, 0},
                    (vec3){(float)brush->room.right, (float)y, 0}, cell);
}

static void paint_bush(const struct wall *wall, struct lobe lobe)
{
    struct random *random = &wall->brush->random;
    float scale = 1 + random_spread(random, LOBE_STRAY / 2);
    lobe.centre.x += random_spread(random, LOBE_STRAY * lobe.half_width);
    lobe.centre.y -= random_between(random, 0, 2 * LOBE_STRAY * lobe.half_height);
    lobe.half_width *= scale;
    lobe.tone += random_spread(random, LOBE_DAPPLE);
    lobe_paint(wall->brush, wall->organ, lobe);

    const struct plant *plant = wall->brush->easel->plant;
    float exposure = progress(lobe.centre.y, wall->bottom, wall->top);
    if (drift_lies_on(plant, wall->organ) &&
        random_chance(random, FRONT_HOLD * plant->look.snow * square(exposure)))
        drift_cap(wall->brush, wall->organ, &lobe);
}

/* From the top down, so that each row's lit sprigs stand against the shade of the last. */
static void paint_front(const struct wall *wall)
{
    float rise = LOBE_HEIGHT * (wall->bottom - wall->top) + LOBE_PIXELS;
    struct lobe lobe = {
        .half_width = rise * LOBE_WIDTH,
        .half_height = rise,
        .contrast = LOBE_CONTRAST,
        .droop = wall->brush->easel->plant->form->foliage.droop,
    };
    float first = wall->brink + rise * 0.85f;
    float last = wall->bottom - rise * 0.75f;
    float reach = lobe.half_width * (1 + LOBE_STRAY) + (float)wall->brush->texture->width / 2;
    fill_rows(wall, wall->brink, last, (struct leaf){.tone = TONE_DEEP});

    int gaps = greater_int(ceil_int((last - first) / (rise * LOBE_SPACING)), 1);
    for (int row = 0; row <= gaps; row++) {
        struct course course = course_of(wall, row, lobe.half_width * LOBE_SPACING, reach);
        lobe.centre.y = mix(first, last, (float)row / (float)gaps);
        lobe.tone = mix(HIGH_TONE, LOW_TONE, (float)row / (float)gaps);
        for (int place = -course.seam; place < course.count + course.seam; place++) {
            lobe.centre.x = open_part(wall, course, place);
            paint_bush(wall, lobe);
        }
    }
}

static void dab_top(const struct wall *wall, struct leaf leaf)
{
    struct brush *brush = wall->brush;
    float slack = (brush->texture->pitch - 1) * 0.3f;
    float lot = random_unit(&brush->random);
    leaf.at.x += random_spread(&brush->random, slack);
    leaf.at.y += random_spread(&brush->random, slack);
    leaf.way = vec_tilted(random_unit(&brush->random));
    leaf.tone += MOTTLING * (2 * lot - 1);
    leaf.tip = 1 - 0.8f * lot;
    leaf.upward -= TOP_RAGGEDNESS * square(lot);
    if (lot <= wall->organ->leaves)
        brush_leaf(brush, wall->organ, &leaf);
}

/* The upper face is brightest at its brink. */
static void paint_top(const struct wall *wall)
{
    const struct texture *texture = wall->brush->texture;
    float back = wall->top + (float)texture->height / 2;
    float front = greater(wall->brink - (float)texture->height / 4, back);
    float spill = BRINK_SPILL * (texture->pitch - 1);
    fill_rows(wall, back - 1, wall->brink,
              (struct leaf){.tone = TONE_MID, .upward = 1 - TOP_SHEDDING});

    int gaps = greater_int(round_int((front - back) / greater(texture->pitch * TOP_SPACING, 1)), 1);
    for (int row = 0; row <= gaps; row++) {
        struct course course = course_of(wall, -1 - row, greater(texture->pitch * TOP_SPACING, 1),
                                         (float)texture->width);
        float near = (float)row / (float)gaps;
        struct leaf leaf = {.tone = mix(BACK_TONE, BRINK_TONE, near),
                            .upward = 1 - TOP_SHEDDING * near};
        if (row == gaps && wall->brush->easel->plant->look.snow > TOP_SHEDDING)
            leaf.tone = TONE_SHADE;
        for (int place = -course.seam; place < course.count + course.seam; place++) {
            leaf.at = (vec3){open_part(wall, course, place), mix(back, front, near), 0};
            if (row == gaps)
                leaf.at.y += spill * square(random_unit(&wall->brush->random));
            dab_top(wall, leaf);
        }
    }
    brush_flush(wall->brush);
}

void paint_wall(struct brush *brush, const struct organ *organ)
{
    float middle = easel_place(brush->easel, organ->at).y;
    float rise = organ->rise * brush->easel->scale;
    struct wall wall = {brush, organ, middle - rise, .bottom = middle + rise};
    wall.brink = mix(wall.top, wall.bottom, TOP_DEPTH);
    paint_front(&wall);
    paint_top(&wall);
}
