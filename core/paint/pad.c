/* A pad is a solid body round a spine: a cactus's column, arm or joint, or a dripstone. */
#include "core/paint/pad.h"

#include "core/paint/mottle.h"
#include "core/paint/organs.h"

#define ELBOW_RADIUS 1.5f /* in the pad's radii */
#define CROWDING     0.3f

/* In pixels. */
#define RIB_LEAST         2.4f
#define ROUNDED_RIB       5.5f
#define BROAD_RADIUS      12.0f /* from which it has fewer ribs, if that lets them be rounded */
#define FULL_GRAIN_RADIUS 9.0f

#define SLICES_PER_PIXEL 2.0f

static void add_piece(struct body *body, vec3 from, vec3 to)
{
    float length = screen_distance(from, to);
    vec3 way = length > 0 ? vec_unit(vec_flat(vec_sub(to, from))) : vec_scale(VEC_UP, -1);
    body->pieces[body->count++] = (struct piece){from, way, length, body->length};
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

/* Rings swell and pinch unevenly, from -1 to 1. */
static float ring_at(const struct body *body, float along)
{
    float turns = along / (body->radius * 0.5f + 2) + body->phase;
    return sine(turns + 0.3f * sine(turns * GOLDEN_ANGLE));
}

static float width_at(const struct body *body, float along)
{
    float width = body->radius;
    if (body->flesh->profile.count > 0)
        width *= curve_at(&body->flesh->profile, along / body->length);
    if (body->flesh->rings > 0)
        width += body->flesh->rings * width * 0.06f * (ring_at(body, along) - 1);
    float past = along < 0 ? along / (greater(width, 1) * VIEW_TILT)
                           : greater(along - body->length + body->dome, 0) / body->dome;
    return width * sqrtf(greater(1 - square(past), 0));
}

/* Each side is eaten into by itself, so that no body looks turned on a lathe. */
static void roughen(struct body *body, int slice, float along)
{
    float place = along / (body->radius * 0.45f + 2);
    float depth = body->flesh->lumps * body->grain * body->widths[slice] * 0.1f;
    float left = depth * (1 + mottle_at(body->salt, place, 0));
    float right = depth * (1 + mottle_at(body->salt, place, 1));
    body->widths[slice] -= (left + right) / 2;
    body->shifts[slice] = (left - right) / 2;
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
        body->shifts[i] = 0;
        if (body->flesh->lumps > 0 && body->grain > 0)
            roughen(body, i, along);
    }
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
    float rib_least = body.radius < BROAD_RADIUS ? RIB_LEAST : ROUNDED_RIB;
    body.ribs = floorf(lesser(body.flesh->ribs, 2 * body.radius / rib_least));
    body.ribs = body.ribs < 2 ? 0 : body.ribs;
    body.phase = random_unit(&brush->random);

    body.crowding = body.ribs > 0 && 2 * body.radius >= ROUNDED_RIB * body.ribs ? CROWDING : 0;
    body.grain = progress(body.radius, MOTTLED_FROM_RADIUS / 2, FULL_GRAIN_RADIUS);
    body.salt = (uint32_t)random_bits(&brush->random);

    cut_slices(&body);
    skin_paint(brush, &body);
    areoles_paint(brush, &body);
}
