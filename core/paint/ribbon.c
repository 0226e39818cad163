#include "core/paint/ribbon.h"

#include "core/paint/figure.h"

/* In pixels. */
#define PIECE_LENGTH     2.6f
#define VEINED_RADIUS    3.2f
#define FEATHERED_RADIUS 2.6f
#define STREAKED_RADIUS  3.0f
#define STREAK_PITCH     2.2f

#define PIECES_MAX  14
#define STREAKS_MAX 9

#define MIDRIB_TONE      1.3f
#define DEEP_UNDER       1.4f /* the tone under which a leaf is as dark as the inside of a crown */
#define DARK_EDGED_UNDER 3.9f /* and a narrow blade's edge takes the darkest ink */

/* The length of a ripple, in the ribbon's radii, and at least in pixels. */
#define RIPPLE_RADII 7.0f
#define RIPPLE_LEAST 9.0f

/* The two halves change ink this share of their length apart, so no band runs straight across. */
#define STAGGER 0.1f

static float length_of(const struct ribbon *ribbon)
{
    const vec3 *curve = ribbon->curve;
    return screen_distance(curve[0], curve[1]) + screen_distance(curve[1], curve[2]);
}

/* Ripples come in whole halves, so that both ends stay in place. */
static vec3 ripple_at(const struct ribbon *ribbon, float share)
{
    float pitch = greater(RIPPLE_RADII * ribbon->radius, RIPPLE_LEAST);
    float waves = (float)round_int(2 * length_of(ribbon) / pitch) / 2;
    vec3 across = vec_across(vec_unit(vec_flat(vec_sub(ribbon->curve[2], ribbon->curve[0]))));
    return vec_scale(across, ribbon->ripple * ribbon->radius * sine(waves * share));
}

static inline vec3 point_of(const struct ribbon *ribbon, float share)
{
    vec3 point = vec_curve(ribbon->curve[0], ribbon->curve[1], ribbon->curve[2], share);
    return ribbon->ripple > 0 ? vec_add(point, ripple_at(ribbon, share)) : point;
}

static float tone_at(const struct ribbon *ribbon, float share)
{
    return ribbon->tone + ribbon->fade * (share - 0.5f);
}

static inline int8_t ink_of(const struct ribbon *ribbon, float share, float lift)
{
    enum role role = share < ribbon->foot ? ribbon->foot_role : ribbon->role;
    float tone = tone_at(ribbon, share) + lift;
    return role == ROLE_LEAF && tone < DEEP_UNDER ? cell_of(role, TONE_DEEP)
                                                  : stencil_ink(role, tone);
}

/* Lays `width` pixels across the line: the first lit, and the last in shade. */
static void lay_span(const struct brush *brush, const struct ribbon *ribbon, vec3 at, int width,
                     float share)
{
    struct pen pen = pen_of(brush);
    int x = (int)at.x;
    int y = (int)at.y;
    if (ribbon->traced && ribbon->profile && width > 1)
        width = greater_int(round_int((float)width * curve_at(ribbon->profile, share)), 1);
    if (width == 1) {
        pen_dot(&pen, x, y, ink_of(ribbon, share, 0));
        return;
    }

    vec3 way = vec_sub(vec_mix(ribbon->curve[1], ribbon->curve[2], share),
                       vec_mix(ribbon->curve[0], ribbon->curve[1], share));
    int down = fabsf(way.y) < fabsf(way.x);
    int across = down ? 0 : sun_dark_side(brush->easel->sun);
    int lit = width - ribbon->edged;
    float fall = lit > 1 ? 2 * ribbon->fold / (float)(lit - 1) : 0;
    x -= across * (lit / 2);
    y -= down * (lit / 2);
    for (int i = 0; i < lit; i++, x += across, y += down)
        pen_dot(&pen, x, y, ink_of(ribbon, share, fall * ((float)(lit - 1) / 2 - (float)i)));
    if (ribbon->edged) {
        bool is_dark = lit > 2 || tone_at(ribbon, share) < DARK_EDGED_UNDER;
        pen_dot(&pen, x, y, cell_of(ribbon->role, is_dark ? TONE_OUTLINE : TONE_DEEP));
    }
}

/* A pixel is laid only once the line has left its neighbourhood, so no corner is doubled. */
static void trace(const struct brush *brush, const struct ribbon *ribbon, int width)
{
    const vec3 *curve = ribbon->curve;
    float longer =
        greater(screen_distance(curve[0], curve[1]), screen_distance(curve[1], curve[2]));
    int steps = ceil_int(2 * longer) + 1;
    vec3 laid = vec_floor(curve[0]);
    vec3 held = laid;
    lay_span(brush, ribbon, laid, width, 0);
    for (int step = 1; step <= steps; step++) {
        float share = (float)step / (float)steps;
        vec3 next = vec_floor(point_of(ribbon, share));
        if (fabsf(next.x - laid.x) > 1 || fabsf(next.y - laid.y) > 1) {
            lay_span(brush, ribbon, held, width, share);
            laid = held;
        }
        held = next;
    }
    lay_span(brush, ribbon, held, width, 1);
}

struct cut {
    vec3 spine;
    vec3 out; /* to the edge */
};

static struct cut cut_at(const struct ribbon *ribbon, float share)
{
    vec3 before = vec_mix(ribbon->curve[0], ribbon->curve[1], share);
    vec3 after = vec_mix(ribbon->curve[1], ribbon->curve[2], share);
    vec3 across = vec_across(vec_unit(vec_flat(vec_sub(after, before))));
    return (struct cut){point_of(ribbon, share),
                        vec_scale(across, ribbon->radius * curve_at(ribbon->profile, share))};
}

/* Where a piece changes ink, the `last` one runs on into it as a point beside the midrib. */
static void feather(const struct brush *brush, const vec3 corners[4], int8_t ink, int8_t last)
{
    if (ink == last)
        return;
    vec3 point = vec_mix(corners[3], corners[2], 0.15f);
    figure_quad(brush, (vec3[]){corners[0], vec_mix(corners[0], corners[1], 0.8f), point, point},
                last);
}

/* A wedge that narrows from a piece's edge toward the midrib. */
static void add_frill(const struct brush *brush, const vec3 corners[4], int8_t ink)
{
    vec3 point = vec_mix(corners[0], corners[1], 0.3f);
    figure_quad(brush, (vec3[]){point, point, corners[1], corners[2]}, ink);
}

static void fill(const struct brush *brush, const struct ribbon *ribbon)
{
    float piece = ribbon->teeth > 0 ? greater(PIECE_LENGTH, ribbon->radius * 0.8f) : PIECE_LENGTH;
    int count = clamp_int(round_int(length_of(ribbon) / piece), 3, PIECES_MAX);

    /* One side is the lit one all along, so that the fold is a clean line. */
    vec3 middle = cut_at(ribbon, 0.5f).out;
    float lit_side = sun_lit_side(brush->easel->sun, middle);

    bool is_broad = ribbon->role == ROLE_LEAF && ribbon->radius >= FEATHERED_RADIUS;
    struct cut from = cut_at(ribbon, 0);
    for (int i = 1; i <= count; i++) {
        struct cut to = cut_at(ribbon, (float)i / (float)count);
        float share = ((float)i - 0.5f) / (float)count;
        for (int half = -1; half <= 1; half += 2) {
            float side = (float)half * lit_side;
            vec3 corners[] = {from.spine,
                              vec_step(from.spine, from.out, side * (1 - ribbon->teeth)),
                              vec_step(to.spine, to.out, side), to.spine};
            float lift = (float)half * (ribbon->fold + ribbon->fade * STAGGER);
            int8_t ink = ink_of(ribbon, share, lift);
            figure_quad(brush, corners, ink);
            float wave = (i + (half > 0)) % 2 ? ribbon->frill : -ribbon->frill;
            if (ribbon->frill > 0)
                add_frill(brush, corners, ink_of(ribbon, share, lift + wave));
            else if (is_broad && i > 1)
                feather(brush, corners, ink, ink_of(ribbon, share - 1 / (float)count, lift));
        }
        if (vec_dot(to.out, to.out) < 1 || vec_dot(from.out, from.out) < 1)
            figure_line(brush, from.spine, vec_mix(from.spine, to.spine, i < count ? 1 : 0.7f),
                        ink_of(ribbon, share, ribbon->fold));
        from = to;
    }
}

static void add_veins(const struct brush *brush, const struct ribbon *ribbon)
{
    int count = (int)(length_of(ribbon) / greater(4.5f, ribbon->radius * 0.6f));
    for (int i = 1; i < count - 1; i++) {
        float share = (float)i / (float)count;
        struct cut to = cut_at(ribbon, share + 0.7f / (float)count);
        float lit_side = sun_lit_side(brush->easel->sun, to.out);
        figure_line(brush, point_of(ribbon, share), vec_step(to.spine, to.out, 0.7f * lit_side),
                    ink_of(ribbon, share, -ribbon->fold));
        figure_line(brush, point_of(ribbon, share), vec_step(to.spine, to.out, -0.7f * lit_side),
                    ink_of(ribbon, share, ribbon->fold));
    }
}

static void add_midrib(const struct brush *brush, const struct ribbon *ribbon)
{
    struct ribbon rib = *ribbon;
    rib.tone += MIDRIB_TONE;
    trace(brush, &rib, 1);
}

/* Creases run out from a petal's base, and glints in from its edge between them. */
static void add_streaks(const struct brush *brush, const struct ribbon *petal)
{
    static const struct {
        float from;
        float to;
        float lift;
    } STREAKS[] = {
        {0.15f, 0.5f, -0.9f}, {0.6f, 0.85f, 0.8f}, {0.25f, 0.62f, -0.9f}, {0.52f, 0.8f, 0.8f}};
    int count = lesser_int((int)(2 * petal->radius / STREAK_PITCH), STREAKS_MAX);
    float lit_side = sun_lit_side(brush->easel->sun, cut_at(petal, 0.5f).out);
    for (int i = 0; i < count; i++) {
        size_t kind = (size_t)i % COUNT_OF(STREAKS);
        float across = 0.85f * ((float)(2 * i + 1) / (float)count - 1);
        struct cut from = cut_at(petal, STREAKS[kind].from);
        struct cut to = cut_at(petal, STREAKS[kind].to);
        float lift = sign_of(across) * petal->fold + STREAKS[kind].lift;
        figure_line(brush, vec_step(from.spine, from.out, across * lit_side),
                    vec_step(to.spine, to.out, across * lit_side),
                    ink_of(petal, (STREAKS[kind].from + STREAKS[kind].to) / 2, lift));
    }
}

void ribbon_draw(const struct brush *brush, const struct ribbon *ribbon)
{
    if (!ribbon->profile || ribbon->traced || ribbon->radius < RIBBON_THREAD_RADIUS) {
        trace(brush, ribbon, greater_int(round_int(2 * ribbon->radius), 1));
        return;
    }
    fill(brush, ribbon);
    if (ribbon->veined && ribbon->radius >= VEINED_RADIUS)
        add_veins(brush, ribbon);
    if (ribbon->streaked && ribbon->radius >= STREAKED_RADIUS)
        add_streaks(brush, ribbon);
    if (ribbon->ribbed && ribbon->radius >= RIBBON_RIBBED_RADIUS)
        add_midrib(brush, ribbon);
}

void ribbon_press(struct brush *brush, const struct ribbon *ribbon, enum edge edge)
{
    struct stencil stencil = stencil_open(brush, ribbon->curve, 3, ribbon->radius + 0.5f);
    ribbon_draw(brush, ribbon);
    stencil_press(brush, stencil, edge);
}
