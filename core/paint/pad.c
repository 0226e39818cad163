/* A pad is a solid body round a spine: a cactus's column, arm or joint, or a dripstone. */
#include "core/paint/figure.h"
#include "core/paint/organs.h"

#define ELBOW_PIECES 4
#define PIECES_MAX   (ELBOW_PIECES + 2)
#define ELBOW_RADIUS 1.5f /* in the pad's radii */

#define BASE_TONE    2.35f
#define CONTRAST     2.2f
#define FOOT_SHADE   2.4f  /* parts a joint from the one that bears it */
#define FLAT_FACE    0.68f /* the share of a flat pad that is not its rim */
#define HALO_FROM    0.8f  /* spines that show less of their length are dim */
#define FURROW_SHARE 0.36f /* of a rib */

/* In pixels. */
#define RIB_LEAST     2.4f
#define ROUNDED_RIB   5.5f
#define EDGED_RADIUS  2.6f
#define AREOLES_SHOWN 2.9f /* closer tufts are left out */
#define AREOLES_LEAST 4.4f
#define DOTTED_RADIUS 4.2f
#define DOT_INSET     2.0f

/* Slices of a body's length, for which its width and rings are worked out once. */
#define SLICES_MAX       768
#define SLICES_PER_PIXEL 2.0f

/* One straight length of the spine, in pixels. */
struct piece {
    vec3 start;
    vec3 way;
    float length;
    float path;
};

struct body {
    const struct plant *plant;
    const struct organ *organ;
    const struct flesh *flesh;
    struct sun sun;
    struct piece pieces[PIECES_MAX];
    int count;
    float length;
    float radius;
    float dome; /* the length of its rounded end */
    float ribs;
    float phase; /* of its rings */
    float foot;  /* how far it reaches behind the start of its spine */
    float slices_per_pixel;
    int slice_count;
    float widths[SLICES_MAX];
    float rings[SLICES_MAX]; /* tones by which each is lightened */
};

static void add_piece(struct body *body, vec3 from, vec3 to)
{
    float length = screen_distance(from, to);
    body->pieces[body->count++] =
        (struct piece){from, vec_unit(vec_flat(vec_sub(to, from))), length, body->length};
    body->length += length;
}

/* The spine runs straight to its bend and from it, and rounds the corner between. */
static void lay_spine(struct body *body, const struct easel *easel)
{
    vec3 start = easel_place(easel, body->organ->at);
    vec3 bend = easel_place(easel, body->organ->bend);
    vec3 end = easel_place(easel, body->organ->tip);
    if (screen_distance(bend, vec_mix(start, end, 0.5f)) < 0.5f) {
        add_piece(body, start, end);
        return;
    }

    float corner = body->radius * ELBOW_RADIUS;
    vec3 before = vec_mix(bend, start, lesser(corner / screen_distance(start, bend), 0.9f));
    vec3 after = vec_mix(bend, end, lesser(corner / screen_distance(end, bend), 0.9f));
    for (int i = 0; i <= ELBOW_PIECES; i++) {
        vec3 next = vec_curve(before, bend, after, (float)i / ELBOW_PIECES);
        add_piece(body, start, next);
        start = next;
    }
    add_piece(body, start, end);
}

/* Four pixels of a row, each as the nearest piece of the spine sees it. */
struct spots {
    quad along;
    quad offset;
    quad way_x;
    quad way_y;
};

static struct spots spots_at(const struct body *body, int x, int y)
{
    struct spots spots = {0};
    quad least = quad_all(INFINITY);
    for (int i = 0; i < body->count; i++) {
        const struct piece *piece = &body->pieces[i];
        quad right = quad_of(int_quad_from(x)) + 0.5f - piece->start.x;
        float down = (float)y + 0.5f - piece->start.y;
        quad along = right * piece->way.x + down * piece->way.y;
        quad offset = right * piece->way.y - down * piece->way.x;
        quad distance =
            quad_square(offset) + quad_square(along - quad_clamp(along, 0, piece->length));

        int_quad is_nearer = distance < least;
        least = quad_pick(is_nearer, distance, least);
        spots.along = quad_pick(is_nearer, piece->path + along, spots.along);
        spots.offset = quad_pick(is_nearer, offset, spots.offset);
        spots.way_x = quad_pick(is_nearer, quad_all(piece->way.x), spots.way_x);
        spots.way_y = quad_pick(is_nearer, quad_all(piece->way.y), spots.way_y);
    }
    return spots;
}

/* Rings swell and pinch unevenly, from -1 to 1. */
static float ring_at(const struct body *body, float along)
{
    float turns = along / (body->radius * 0.62f + 2) + body->phase;
    return sine(turns + 0.3f * sine(turns * GOLDEN_ANGLE));
}

static float width_at(const struct body *body, float along)
{
    float width = body->radius;
    if (body->flesh->profile.count > 0)
        width *= curve_at(&body->flesh->profile, along / body->length);
    if (body->flesh->rings > 0)
        width += body->flesh->rings * body->radius * 0.06f * (ring_at(body, along) - 1);
    float past = along < 0 ? along / (greater(width, 1) * VIEW_TILT)
                           : greater(along - body->length + body->dome, 0) / body->dome;
    return width * sqrtf(greater(1 - square(past), 0));
}

static void cut_slices(struct body *body)
{
    body->foot = body->radius * VIEW_TILT + 1;
    float span = body->foot + body->length;
    body->slices_per_pixel = lesser(SLICES_PER_PIXEL, (SLICES_MAX - 2) / span);
    body->slice_count = (int)(span * body->slices_per_pixel) + 2;
    for (int i = 0; i < body->slice_count; i++) {
        float along = ((float)i + 0.5f) / body->slices_per_pixel - body->foot;
        float ring =
            body->flesh->rings > 0 ? greater(ring_at(body, along + 1.5f) - 0.2f, -0.3f) : 0;
        body->widths[i] = width_at(body, along);
        body->rings[i] = -0.9f * body->flesh->rings * ring;
    }
}

/* One of the body's tables, read at four places. */
static inline quad slices_at(const struct body *body, const float *slices, quad along)
{
    quad place = (along + body->foot) * body->slices_per_pixel;
    int_quad index = quad_truncate(quad_clamp(place, 0, (float)(body->slice_count - 1)));
    return (quad){slices[index[0]], slices[index[1]], slices[index[2]], slices[index[3]]};
}

static quad relief(const struct body *body, quad along, quad across)
{
    /* We look down on a ring, so its near side sinks. */
    quad tone =
        slices_at(body, body->rings, along + body->radius * 0.2f * (1 - quad_square(across)));
    if (body->ribs == 0)
        return tone;

    quad rib = quad_fraction((across + 1) / 2 * body->ribs);
    if (2 * body->radius >= ROUNDED_RIB * body->ribs)
        return tone + 2.2f * quad_sine(quad_fraction(rib + 1 - FURROW_SHARE / 2) / 2) - 1.6f;
    return tone + quad_pick(rib < FURROW_SHARE, quad_all(-0.75f), quad_all(0.35f));
}

/* What struct leaf says of one place, for four. */
struct skin {
    quad tone;
    quad upward;
    quad tip;
};

/* An edge is dark in the shade, and in the light too if no ribs give the body its form. */
static quad edged(const struct body *body, quad tone, int_quad is_edge, quad lit)
{
    if (body->ribs == 0)
        tone = quad_pick(is_edge, quad_all(body->organ->shaded > 0 ? TONE_DEEP : TONE_SHADE), tone);
    return quad_pick(is_edge & (lit < 0.1f), quad_all(TONE_DEEP), tone);
}

static struct skin skin_at(const struct body *body, const struct spots *spots, quad width,
                           int_quad is_inside)
{
    quad across = quad_where(is_inside, spots->offset / width);
    float shoulder = body->length - body->dome;
    quad past = quad_clamp((spots->along - shoulder) / (body->length - shoulder), 0, 1);
    quad sideways = across * quad_root(1 - quad_square(past));
    quad rim = quad_square(sideways) + quad_square(past);
    quad rightward = spots->way_y * sideways + spots->way_x * past;
    quad upward = spots->way_x * sideways - spots->way_y * past;

    /* A flat pad faces us, but for its rim. */
    vec3 sun = body->sun.way;
    quad roundness = quad_pick(rim > FLAT_FACE, quad_all(1), quad_all(body->flesh->roundness));
    quad facing = rightward * sun.x + upward * sun.y + quad_root(1 - rim) * sun.z;
    quad lit = sun.z + (facing - sun.z) * roundness;
    struct skin skin = {
        .tone = BASE_TONE + body->organ->tone + CONTRAST * lit + relief(body, spots->along, across),
        .upward = quad_where(upward > 0, 0.2f + 0.85f * upward),
        .tip = spots->along / body->length,
    };
    skin.tone -= FOOT_SHADE * body->organ->shaded * quad_square(1 - quad_lesser(skin.tip, 1));

    quad reach = quad_pick(width > body->radius * past, width, body->radius * past);
    if (body->radius >= EDGED_RADIUS)
        skin.tone = edged(body, skin.tone, rim > quad_square(1 - 1 / reach), lit);
    return skin;
}

static void paint_skin(const struct brush *brush, const struct body *body)
{
    struct pen pen = pen_of(brush);
    struct box box = easel_box(brush->easel, organ_bounds(body->organ), 0);
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x += QUAD_COUNT) {
            struct spots spots = spots_at(body, x, y);
            quad width = slices_at(body, body->widths, spots.along);
            int_quad is_inside = (quad_abs(spots.offset) < width) & (int_quad_from(x) < box.right);
            if (!int_quad_any(is_inside))
                continue;

            struct skin skin = skin_at(body, &spots, width, is_inside);
            for (int i = 0; i < QUAD_COUNT; i++) {
                struct leaf one = {
                    .tone = skin.tone[i], .upward = skin.upward[i], .tip = skin.tip[i]};
                if (is_inside[i])
                    pen_dot(&pen, x + i, y, leaf_cell(body->plant, body->organ, &one));
            }
        }
    }
}

static bool is_dotted(const struct body *body)
{
    return body->flesh->spines == 0 && body->ribs == 0;
}

static void paint_spine(const struct brush *brush, const struct body *body, float along,
                        float across)
{
    const struct piece *piece = &body->pieces[body->count - 1];
    while (piece > body->pieces && piece->path > along)
        piece--;
    /* Mere dots keep off the dark edge that parts one joint from the next. */
    float inset = is_dotted(body) ? DOT_INSET : 0;
    vec3 side = vec_across(piece->way);
    vec3 root = vec_step(piece->start, piece->way, along - piece->path);
    root = vec_step(root, side, across * (width_at(body, along) - inset));

    vec3 out = vec_unit(vec_step(vec_scale(piece->way, 0.6f), side, across * 1.5f));
    /* Spines on a smooth face point at us, so those on its rim make a halo. */
    float shown = body->ribs > 0 ? 1 : lesser(0.2f + fabsf(across), 1);
    bool is_dim = shown < HALO_FROM && body->flesh->spines > 0;
    float length = greater(body->flesh->spines * body->radius, 1) * shown;
    bool is_lit = across * side.x * (float)body->sun.away < 0.35f;
    int tone = is_lit ? TONE_LIGHT + (along > body->length / 2) : TONE_MID;
    figure_line(brush, root, vec_step(root, out, length / greater(fabsf(out.x), fabsf(out.y))),
                cell_of(ROLE_TWIG, is_dim ? greater_int(tone - 1, TONE_SHADE) : tone));
}

/* Areoles stand in staggered rows, on the crests of any ribs. */
static void paint_spines(const struct brush *brush, const struct body *body)
{
    float pitch =
        sqrtf(AREOLES_LEAST * greater(body->flesh->areoles * body->radius, AREOLES_LEAST));
    float columns = body->ribs > 0 ? body->ribs : 1 + floorf(4 * body->radius / pitch);
    float crest = body->ribs > 0 ? (1 + FURROW_SHARE) / 2 : 0.5f;
    int rows = (int)(2 * body->length / pitch);
    for (int row = 1; row < rows; row++) {
        for (int column = row % 2; column < (int)columns; column += 2)
            paint_spine(brush, body, (float)row * pitch / 2,
                        mix(-1, 1, ((float)column + crest) / columns));
    }
}

static bool shows_spines(const struct body *body)
{
    return body->flesh->areoles * body->radius >= AREOLES_SHOWN &&
           (!is_dotted(body) || body->radius >= DOTTED_RADIUS);
}

void paint_pad(struct brush *brush, const struct organ *pad)
{
    const struct plant *plant = brush->easel->plant;
    struct body body = {.plant = plant, .organ = pad, .flesh = &plant->form->flesh};
    body.sun = brush->easel->sun;
    body.radius = greater(pad->radius * brush->easel->scale * mix(0.7f, 1, pad->leaves), 1);
    lay_spine(&body, brush->easel);
    body.length = greater(body.length, 1);
    body.dome = clamp(body.flesh->dome * body.radius, 0.5f, body.length);
    body.ribs = floorf(lesser(body.flesh->ribs, 2 * body.radius / RIB_LEAST));
    body.ribs = body.ribs < 2 ? 0 : body.ribs;
    body.phase = random_unit(&brush->random);

    cut_slices(&body);
    paint_skin(brush, &body);
    if (shows_spines(&body))
        paint_spines(brush, &body);
}
