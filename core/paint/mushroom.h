/* A mushroom on the canvas, and the painters of its parts. */
#ifndef CORE_PAINT_MUSHROOM_H
#define CORE_PAINT_MUSHROOM_H

#include "core/paint/figure.h"
#include "core/paint/mottle.h"
#include "core/paint/stencil.h"

#define CAP_RINGS 32 /* at which a cap's height is tabled */

#define CAP_DENTS 7

#define CAP_HUB 0.05f /* the least distance from its middle, in its radii, to divide by */

#define DETAILED_CAP_RADIUS 5.5f /* pixels */

/* In pixels, with y running down. */
struct mushroom {
    const struct cap *cap;
    const struct stipe *stipe;
    struct sun sun;
    vec3 foot;
    vec3 bend;
    vec3 hub; /* the middle of the rim */
    float radius;
    float girth;
    float tilt;
    float slope;
    float open;
    float wave;
    float wave_phase;
    float snow;
    float tone;    /* by which all of it is lightened */
    float grain;   /* 0 to 1: how much of its texture it is large enough to show */
    uint32_t salt; /* of its mottling */

    /* Set by cap_survey(). */
    float dents[CAP_DENTS + 2]; /* by which the cap sinks, from left to right */
    vec3 glint;                 /* its place across the cap, and its row */
    float depth;                /* of the cap on screen */
    float heights[CAP_RINGS + 2];
    float falls[CAP_RINGS + 2]; /* the slopes of those */
};

/* Up to four pixels of one of a cap's columns, from row `y` upward. */
struct cap_run {
    int column;
    int rim; /* the column's lowest row */
    int y;
    int count;
    quad z; /* from 1 at the front of the cap to -1 at its back */
};

static inline int_quad quad_inks(enum role role, quad tones, enum tone darkest)
{
    return cell_of(role, 0) | quad_truncate(quad_clamp(tones + 0.5f, (float)darkest, TONE_BRIGHT));
}

static inline bool mushroom_is_detailed(const struct mushroom *mushroom)
{
    return mushroom->radius >= DETAILED_CAP_RADIUS;
}

/* Reads a table of rings at four places, from the middle (0) `out` to the rim (1). */
static inline quad cap_read(const float *rings, quad out)
{
    quad place = quad_clamp(out, 0, 1) * CAP_RINGS;
    int_quad ring = quad_truncate(place);
    quad inner = {rings[ring[0]], rings[ring[1]], rings[ring[2]], rings[ring[3]]};
    quad outer = {rings[ring[0] + 1], rings[ring[1] + 1], rings[ring[2] + 1], rings[ring[3] + 1]};
    return inner + (outer - inner) * (place - quad_of(ring));
}

/* How far snow spreads from the middle of a cap. Its edge is scalloped. */
static inline float cap_snow_line(const struct mushroom *mushroom, float x)
{
    if (mushroom->snow <= 0)
        return 0;
    return mix(0.45f, 0.92f, mushroom->snow) + 0.06f * sine(2.3f * x + mushroom->wave_phase);
}

void cap_survey(struct mushroom *mushroom, const struct organ *organ, float scale);

/* The row of the rim's front edge. `x` runs from -1 to 1 across the cap. */
float cap_rim_row(const struct mushroom *mushroom, float x);

static inline float cap_across(const struct mushroom *mushroom, int column)
{
    return ((float)column + 0.5f - mushroom->hub.x) / mushroom->radius;
}

typedef void column_painter(const struct brush *brush, const struct mushroom *mushroom, int column);

/* Draws each column that the cap spans, and presses them as one part. */
void cap_press_columns(struct brush *brush, const struct mushroom *mushroom, column_painter *draw,
                       enum edge edge);

/* Paints a run, and leaves it empty and ready for the rows above. */
void pellicle_paint(const struct brush *brush, const struct mushroom *mushroom,
                    struct cap_run *run);

void gills_paint(struct brush *brush, const struct mushroom *mushroom);
void cap_paint(struct brush *brush, const struct mushroom *mushroom, enum edge edge);

/* With its ring and volva. */
void stipe_paint(struct brush *brush, const struct mushroom *mushroom);

#endif
