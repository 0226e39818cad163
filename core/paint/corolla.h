/* The petals of one open flower, large enough to be drawn one by one. */
#ifndef CORE_PAINT_COROLLA_H
#define CORE_PAINT_COROLLA_H

#include "core/paint/ribbon.h"

struct pigments {
    enum role petal;
    enum role eye;
    enum role seed;
    float eye_tone;
    float seed_tone;
};

/* A flower on the canvas. Lengths are in pixels, and y runs down. */
struct corolla {
    const struct flower *flower;
    struct pigments pigments;
    vec3 centre;
    vec3 facing;
    vec3 axis; /* the facing as it shows on screen, of length 1 */
    float radius;
    float wilt;
    float tone; /* by which its place on the plant lightens it */
};

void corolla_paint(struct brush *brush, const struct corolla *corolla);

/* The dry bracts that stay round a seed head. */
void corolla_paint_husk(struct brush *brush, const struct corolla *corolla);

/* The disc in the middle of a flower. From a few pixels up, its florets show their spirals. */
void corolla_paint_eye(struct brush *brush, const struct corolla *corolla, vec3 centre,
                       float radius);

#endif
