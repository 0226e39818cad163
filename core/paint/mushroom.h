/* A mushroom on the canvas, and the painters of its parts. */
#ifndef CORE_PAINT_MUSHROOM_H
#define CORE_PAINT_MUSHROOM_H

#include "core/paint/figure.h"
#include "core/paint/mottle.h"
#include "core/paint/stencil.h"

#define CAP_RINGS 32 /* at which a cap's height is tabled */

#define CAP_DENTS 7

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
    float grain;                /* 0 to 1: how much of its texture it is large enough to show */
    uint32_t salt;              /* of its mottling */
    float dents[CAP_DENTS + 2]; /* by which the cap sinks, from left to right */
    float glint_row;
    float depth; /* of the cap on screen */
    float heights[CAP_RINGS + 2];
};

static inline bool mushroom_is_detailed(const struct mushroom *mushroom)
{
    return mushroom->radius >= DETAILED_CAP_RADIUS;
}

/* Sets the last four members, from the organ and the others. */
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

void gills_paint(struct brush *brush, const struct mushroom *mushroom);
void cap_paint(struct brush *brush, const struct mushroom *mushroom, enum edge edge);

/* With its ring and volva. */
void stipe_paint(struct brush *brush, const struct mushroom *mushroom);

#endif
