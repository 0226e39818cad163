#include "core/paint/stroke.h"

#include "core/paint/figure.h"

/* The share of a stroke, at its point, that narrows. */
#define POINT_SHARE 0.85f

/* For each pixel that a needle stands out from its shoot, it leans and sinks by these. */
#define NEEDLE_FORWARD 0.4f
#define NEEDLE_SINK    0.35f

/* Closer needles would run together on a slanting shoot. */
#define NEEDLE_PITCH 3

/* The way in which the needles of one side run, a pixel at a time. */
static vec3 needle_way(vec3 along, float side)
{
    vec3 lean = vec_step(vec_scale(along, NEEDLE_FORWARD), VEC_UP, NEEDLE_SINK);
    vec3 way = vec_step(lean, vec_across(along), side);
    return vec_scale(way, 1 / greater(greater(fabsf(way.x), fabsf(way.y)), 1));
}

/* A stroke advances a pixel at a time along its longer axis. */
struct course {
    vec3 start;
    vec3 chord;
    float sinking;
    float width;
    int steps;
    bool steep;
};

/* Four of its steps. */
struct stations {
    quad x;
    quad y;
    quad taper;
    int_quad width;
    quad back; /* from the middle of a span to its first pixel */
};

static struct course course_of(const struct stroke *stroke)
{
    vec3 chord = vec_scale(stroke->way, stroke->length);
    float sinking = stroke->droop * stroke->length;
    float fastest_fall = greater(fabsf(chord.y), fabsf(chord.y + 1.5f * sinking));
    return (struct course){
        /* Like strokes get like pixels when each starts from the middle of one. */
        .start = vec_add(vec_floor(stroke->start), (vec3){0.5f, 0.5f, 0}),
        .chord = chord,
        .sinking = sinking,
        .width = stroke->width,
        .steps = greater_int(ceil_int(greater(fabsf(chord.x), fastest_fall)), 1),
        .steep = fabsf(chord.y + sinking) > fabsf(chord.x),
    };
}

/* Any that lie past `last` repeat it. */
static inline struct stations stations_at(const struct course *course, int_quad steps, int last)
{
    quad share = quad_lesser(quad_of(steps), (float)last) * (1 / (float)course->steps);
    struct stations at = {
        .x = course->start.x + course->chord.x * share,
        .y = course->start.y + course->chord.y * share + course->sinking * quad_square(share),
        .taper = quad_lesser((1 - share) * (1 / POINT_SHARE), 1),
    };
    at.width = quad_truncate(1.3f + (course->width - 1) * at.taper);
    at.back = quad_of(at.width - 1) / 2;
    return at;
}

/* Lays a span across the stroke at each step. */
static void draw_shoot(const struct pen *pen, const struct course *course, int8_t cell)
{
    int across = course->steep;
    int down = !course->steep;
    for (int step = 0; step <= course->steps; step += QUAD_COUNT) {
        struct stations at = stations_at(course, int_quad_from(step), course->steps);
        int_quad x = quad_floor_int(at.x - at.back * (float)across);
        int_quad y = quad_floor_int(at.y - at.back * (float)down);
        for (int i = 0; int_quad_any(i < at.width); i++)
            pen_dots(pen, x + i * across, y + i * down, i < at.width, cell);
    }
}

static void draw_needles(const struct pen *pen, const struct course *course,
                         const struct stroke *stroke, int8_t cell)
{
    const vec3 ways[] = {needle_way(stroke->way, -1), needle_way(stroke->way, 1)};
    int last = course->steps / NEEDLE_PITCH;
    for (int pair = 0; pair <= last; pair += QUAD_COUNT) {
        struct stations at =
            stations_at(course, int_quad_from(pair) * NEEDLE_PITCH, last * NEEDLE_PITCH);
        int_quad length = quad_truncate(at.back + stroke->needles * at.taper);
        for (int i = 1; int_quad_any(i <= length); i++) {
            for (size_t side = 0; side < COUNT_OF(ways); side++)
                pen_dots(pen, quad_floor_int(at.x + ways[side].x * (float)i),
                         quad_floor_int(at.y + ways[side].y * (float)i), i <= length, cell);
        }
    }
}

void stroke_draw(const struct brush *brush, const struct stroke *stroke, int8_t cell)
{
    struct pen pen = pen_of(brush);
    struct course course = course_of(stroke);
    draw_shoot(&pen, &course, cell);
    if (stroke->needles >= 1)
        draw_needles(&pen, &course, stroke, cell);
}
