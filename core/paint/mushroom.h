/* A mushroom on the canvas, and the painters of its parts. */
#ifndef CORE_PAINT_MUSHROOM_H
#define CORE_PAINT_MUSHROOM_H

#include "core/paint/figure.h"
#include "core/paint/stencil.h"

#define CAP_RINGS 32 /* at which a cap's height is tabled */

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
    float glint_row;
    float depth; /* of the cap on screen */
    float heights[CAP_RINGS + 2];
};

static inline bool mushroom_is_detailed(const struct mushroom *mushroom)
{
    return mushroom->radius >= DETAILED_CAP_RADIUS;
}

/* Sets the last three members, from the organ and the others. */
void cap_survey(struct mushroom *mushroom, const struct organ *organ, float scale);

void cap_paint_underside(struct brush *brush, const struct mushroom *mushroom);
void cap_paint(struct brush *brush, const struct mushroom *mushroom, enum edge edge);

/* With its ring and volva. */
void stipe_paint(struct brush *brush, const struct mushroom *mushroom);

#endif
