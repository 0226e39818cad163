/* The light on a pad's skin, worked out four pixels at a time. */
#include "core/paint/figure.h"
#include "core/paint/mottle.h"
#include "core/paint/pad.h"

#define BASE_TONE   2.0f
#define CONTRAST    2.8f
#define FOOT_SHADE  3.0f /* parts a joint from the one that bears it */
#define GRAIN_TONES 0.5f

/* The shares of a flat pad's face between which it turns into its rim. */
#define FLAT_FACE 0.6f
#define ROUND_RIM 0.8f

#define HALO_SPINES 0.3f /* in the pad's radii: longer ones hide the lit edge of its skin */

/* Shares of full light. */
#define SHADED_UNDER 0.1f
#define SUNNY_OVER   0.45f

/* In pixels. */
#define HALOED_RADIUS 1.4f
#define EDGED_RADIUS  2.6f
#define NOTCH_DEPTH   2.5f
#define BLOT_WIDTH    2.4f
#define BLOT_LENGTH   4.5f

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

/* One of the body's tables, read at four places. */
static inline quad slices_at(const struct body *body, const float *slices, quad along)
{
    quad place = (along + body->foot) * body->slices_per_pixel;
    int_quad index = quad_truncate(quad_clamp(place, 0, (float)(body->slice_count - 1)));
    return (quad){slices[index[0]], slices[index[1]], slices[index[2]], slices[index[3]]};
}

/* The share of its rib that lies before a place `across` the body, from -1 to 1. */
static inline quad rib_at(const struct body *body, quad across)
{
    quad round = across * (1 - body->crowding * (1 - quad_square(across)));
    return quad_fraction((round + 1) / 2 * body->ribs);
}

/* From -1 in one furrow, through 0 on the crest, to 1 in the next. */
static inline quad flank_of(quad rib)
{
    return 2 * quad_fraction(rib + 1 - FURROW_SHARE / 2) - 1;
}

/* We look down on a ring, so its near side sinks. A lumpy one has also run in drips. */
static quad ring_relief(const struct body *body, const struct spots *spots, quad across)
{
    quad sunk = 0.2f * (1 - quad_square(across));
    if (body->flesh->lumps > 0)
        sunk += 0.3f * body->flesh->lumps * body->grain *
                quad_mottle(body->salt, spots->offset / greater(BLOT_WIDTH, body->radius / 4),
                            spots->along / (3 * body->radius));
    return slices_at(body, body->rings, spots->along + sunk * body->radius);
}

/* A narrow rib is a stripe. A broad one is a ridge, with one flank to the sun. */
static quad rib_relief(const struct body *body, const struct spots *spots, quad across)
{
    quad rib = rib_at(body, across);
    if (body->crowding == 0)
        return quad_pick(rib < FURROW_SHARE, quad_all(-0.95f), quad_all(0.35f));

    quad flank = flank_of(rib);
    quad sunward = quad_pick(flank < 0, spots->way_y, -spots->way_y) * (float)body->sun.away;
    return 0.6f * sunward + 0.55f - 2.6f * quad_square(flank);
}

static quad relief(const struct body *body, const struct spots *spots, quad across)
{
    quad tone = quad_all(0);
    if (body->flesh->rings > 0)
        tone += ring_relief(body, spots, across);
    if (body->ribs > 0)
        tone += rib_relief(body, spots, across);
    if (body->grain > 0 && (body->ribs == 0 || body->crowding > 0))
        tone += GRAIN_TONES * body->grain *
                quad_mottle(body->salt, spots->offset / BLOT_WIDTH, spots->along / BLOT_LENGTH);
    return tone;
}

/* What struct leaf says of one place, for four. */
struct skin {
    quad tone;
    quad upward;
    quad tip;
    int_quad is_halo;
};

/* An edge is dark in the shade. In the light, a joint's is pale, and parts it from the next. */
static quad edged(const struct body *body, quad tone, int_quad is_edge, quad lit)
{
    if (body->ribs == 0 && body->organ->shaded > 0)
        tone = quad_pick(is_edge, quad_pick(lit > SUNNY_OVER, tone + 1, quad_all(TONE_DEEP)), tone);
    return quad_pick(is_edge & (lit < SHADED_UNDER), quad_all(TONE_DEEP), tone);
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
    quad turned = quad_progress(rim, FLAT_FACE, ROUND_RIM);
    quad roundness = body->flesh->roundness + (1 - body->flesh->roundness) * turned;
    quad facing = rightward * sun.x + upward * sun.y + quad_root(1 - rim) * sun.z;
    quad lit = sun.z + (facing - sun.z) * roundness;
    struct skin skin = {
        .tone = BASE_TONE + body->organ->tone + CONTRAST * lit + relief(body, spots, across),
        .upward = quad_where(upward > 0, 0.2f + 0.85f * upward),
        .tip = spots->along / body->length,
    };
    quad low = 1 - quad_clamp(skin.tip, 0, 1);
    skin.tone += body->flesh->paling * (0.5f - low);
    skin.tone -= FOOT_SHADE * body->organ->shaded * quad_square(low);

    quad reach = quad_pick(width > body->radius * past, width, body->radius * past);
    int_quad is_edge = rim > quad_square(1 - 1 / reach);
    if (body->radius >= EDGED_RADIUS)
        skin.tone = edged(body, skin.tone, is_edge, lit);
    if (body->flesh->spines > HALO_SPINES && body->radius >= HALOED_RADIUS &&
        !body->organ->withered)
        skin.is_halo = is_edge & (low < 0.6f) & (lit > SHADED_UNDER);
    return skin;
}

/* Deep furrows notch a body's outline at both ends. */
static int_quad clear_of_notches(const struct body *body, const struct spots *spots)
{
    quad depth = quad_where(spots->along > body->length - body->dome / 3, quad_all(NOTCH_DEPTH)) -
                 quad_where(spots->along < 0, quad_all(NOTCH_DEPTH));
    if (!int_quad_any(depth != 0))
        return int_quad_all(-1);
    quad notch = depth * quad_square(flank_of(rib_at(body, spots->offset / body->radius)));
    return quad_abs(spots->offset) < slices_at(body, body->widths, spots->along + notch);
}

/* Holds every piece of the spine, at the body's greatest width. */
static struct box box_of(const struct body *body)
{
    float widest = 0;
    for (int i = 0; i < body->slice_count; i++)
        widest = greater(widest, body->widths[i] + fabsf(body->shifts[i]));

    struct box box = BOX_NONE;
    for (int i = 0; i < body->count; i++) {
        const struct piece *piece = &body->pieces[i];
        float before = i == 0 ? body->foot : widest;
        float after = i == body->count - 1 ? 1 : widest;
        for (int corner = 0; corner < 4; corner++) {
            vec3 at =
                vec_step(piece->start, piece->way, corner < 2 ? -before : piece->length + after);
            at = vec_step(at, vec_across(piece->way), corner % 2 ? widest : -widest);
            box_include(&box, floor_int(at.x), floor_int(at.y));
        }
    }
    return box;
}

void skin_paint(const struct brush *brush, const struct body *body)
{
    struct pen pen = pen_of(brush);
    struct box box = box_within(box_of(body), brush->room);
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x += QUAD_COUNT) {
            struct spots spots = spots_at(body, x, y);
            if (body->flesh->lumps > 0)
                spots.offset -= slices_at(body, body->shifts, spots.along);
            quad width = slices_at(body, body->widths, spots.along);
            int_quad is_inside = (quad_abs(spots.offset) < width) & (int_quad_from(x) < box.right);
            if (body->crowding > 0)
                is_inside &= clear_of_notches(body, &spots);
            if (!int_quad_any(is_inside))
                continue;

            struct skin skin = skin_at(body, &spots, width, is_inside);
            for (int i = 0; i < QUAD_COUNT; i++) {
                struct leaf one = {
                    .tone = skin.tone[i], .upward = skin.upward[i], .tip = skin.tip[i]};
                if (is_inside[i])
                    pen_dot(&pen, x + i, y,
                            skin.is_halo[i] ? cell_of(ROLE_TWIG, TONE_LIGHT)
                                            : leaf_cell(body->plant, body->organ, &one));
            }
        }
    }
}
