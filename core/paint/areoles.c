/* A cactus's spines grow in tufts, the areoles, which stand in staggered rows. */
#include "core/paint/figure.h"
#include "core/paint/pad.h"

#define HALO_FROM 0.8f /* spines that show less of their length are on the face */

#define HALO_FOOT 0.2f /* the share of a joint that has none */

/* In pixels. */
#define AREOLES_SHOWN 2.9f /* closer tufts are left out */
#define AREOLES_LEAST 4.4f
#define DOTTED_RADIUS 4.2f
#define DOT_INSET     2.0f
#define STAR_SPINE    2.4f /* from this length, a tuft on a rib shows several */

static bool is_dotted(const struct body *body)
{
    return body->flesh->spines == 0 && body->ribs == 0;
}

static bool is_haloed(const struct body *body)
{
    return body->flesh->spines > 0 && body->ribs == 0;
}

static void darken(const struct brush *brush, vec3 at)
{
    int x = floor_int(at.x);
    int y = floor_int(at.y);
    int8_t *cell = box_holds(brush->room, x, y) ? layer_at(brush->layer, x, y) : NULL;
    if (cell && cell_role(*cell) == ROLE_LEAF && (*cell & CELL_TONE) > TONE_DEEP)
        --*cell;
}

static void draw_spine(const struct brush *brush, vec3 root, vec3 way, float length, int tone)
{
    figure_line(brush, root, vec_step(root, way, length / greater(fabsf(way.x), fabsf(way.y))),
                cell_of(ROLE_TWIG, tone));
}

/* Past the body it is part of the outline, for one of its own would thicken it into a twig. */
static void draw_fine_spine(const struct brush *brush, vec3 root, vec3 way, float length, int tone)
{
    vec3 step = vec_scale(way, 1 / greater(fabsf(way.x), fabsf(way.y)));
    for (int i = 1; i <= round_int(length); i++) {
        vec3 at = vec_step(vec_floor(root), step, (float)i);
        int x = round_int(at.x);
        int y = round_int(at.y);
        if (!box_holds(brush->room, x, y))
            return;
        int8_t *cell = layer_at(brush->layer, x, y);
        bool is_on_body = *cell != CELL_EMPTY && !(*cell & CELL_RIM);
        *cell = (int8_t)(cell_of(ROLE_TWIG, tone) | (is_on_body ? 0 : CELL_RIM));
    }
}

/* A pale tuft of wool, with spines to either side and a hooked one below. */
static void draw_star(const struct brush *brush, vec3 root, float outward, float length, int tone)
{
    static const vec3 RAYS[] = {{-1, -0.5f, 0}, {1, -0.5f, 0}, {0, 1, 0}};
    darken(brush, vec_add(root, (vec3){-1, 1, 0}));
    darken(brush, vec_add(root, (vec3){1, 1, 0}));
    for (size_t i = 0; i < COUNT_OF(RAYS); i++) {
        vec3 way = {RAYS[i].x + outward * 0.9f * RAYS[i].y, RAYS[i].y, 0};
        draw_fine_spine(brush, root, way, length * (0.7f + 0.55f * outward * RAYS[i].x), tone - 1);
    }
    figure_dot(brush, floor_int(root.x), floor_int(root.y), cell_of(ROLE_TWIG, tone));
}

/* Spines would be only noise at the foot, or on a face that is small. */
static bool shows_in_halo(const struct body *body, float along, float shown)
{
    return along >= body->length * HALO_FOOT &&
           (shown >= HALO_FROM || body->radius >= DOTTED_RADIUS);
}

static void paint_areole(const struct brush *brush, const struct body *body, float along,
                         float across)
{
    const struct piece *piece = &body->pieces[body->count - 1];
    while (piece > body->pieces && piece->path > along)
        piece--;
    /* Mere dots keep off the dark edge that parts one joint from the next. */
    float inset = is_dotted(body) ? DOT_INSET : 0;
    int slice =
        clamp_int((int)((along + body->foot) * body->slices_per_pixel), 0, body->slice_count - 1);
    vec3 side = vec_across(piece->way);
    vec3 root = vec_step(piece->start, piece->way, along - piece->path);
    root = vec_step(root, side, body->shifts[slice] + across * (body->widths[slice] - inset));

    float length = greater(body->flesh->spines * body->radius, 1);
    bool is_lit = across * side.x * (float)body->sun.away < 0.35f;
    int tone = is_lit ? TONE_LIGHT + (along > body->length / 2) : TONE_MID;
    if (body->crowding > 0 && length >= STAR_SPINE) {
        draw_star(brush, root, across * side.x, length, tone);
        return;
    }

    /* On a smooth face each stands on a knob. They point at us, so those on its rim make a halo. */
    float shown = body->ribs > 0 ? 1 : lesser(0.2f + fabsf(across), 1);
    if (body->ribs == 0 && (body->grain > 0 || is_haloed(body))) {
        darken(brush, vec_add(root, (vec3){0, 1, 0}));
        darken(brush, vec_add(root, (vec3){(float)body->sun.away, 1, 0}));
    }

    if (is_haloed(body) && !shows_in_halo(body, along, shown))
        return;
    vec3 out = vec_unit(vec_step(vec_scale(piece->way, 0.6f), side, across * 1.5f));
    draw_spine(brush, root, out, length * shown, tone);
}

/* Where a point shows across a body, if it lies this far `round` it. Both run from -1 to 1. */
static float across_of(const struct body *body, float round)
{
    float across = round;
    for (int i = 0; i < 3; i++)
        across += (round - across * (1 - body->crowding * (1 - square(across)))) * 0.8f;
    return across;
}

void areoles_paint(struct brush *brush, const struct body *body)
{
    float gap = body->flesh->areoles * body->radius;
    if ((gap < AREOLES_SHOWN && !is_haloed(body)) ||
        (is_dotted(body) && body->radius < DOTTED_RADIUS))
        return;

    float pitch = sqrtf(AREOLES_LEAST * greater(gap, AREOLES_LEAST));
    pitch = greater(pitch, body->crowding > 0 ? 3.4f * body->flesh->spines * body->radius : 0);
    float columns = body->ribs > 0 ? body->ribs : 1 + floorf(4 * body->radius / pitch);
    float crest = body->ribs > 0 ? (1 + FURROW_SHARE) / 2 : 0.5f;
    int rows = (int)(2 * body->length / pitch);
    for (int row = 1; row < rows + is_haloed(body); row++) {
        for (int column = row % 2; column < (int)columns; column += 2) {
            float across = across_of(body, mix(-1, 1, ((float)column + crest) / columns));
            float stray = body->crowding > 0 ? random_spread(&brush->random, 0.25f) : 0;
            paint_areole(brush, body, ((float)row + stray) * pitch / 2, across);
        }
    }
}
