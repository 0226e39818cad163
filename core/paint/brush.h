/*
 * The brush lays leaves as dabs. Light is quantised once for each dab, and dark dabs go down
 * first, so the edge of every band of light is made of leaf shapes.
 */
#ifndef CORE_PAINT_BRUSH_H
#define CORE_PAINT_BRUSH_H

#include "core/paint/easel.h"

#define DABS_MAX 1024

struct dab {
    const struct stamp *stamp;
    struct dab *next; /* of the same tone */
    int x;
    int y;
    bool mirrored;
    int8_t cell;
};

struct brush {
    const struct easel *easel;
    struct layer *layer;
    struct box room;
    struct box nudged; /* holds the dabs that did not fit the room */
    const struct texture *texture;
    struct random random;
    struct layer sheet; /* for stencils */

    struct dab *by_tone[RAMP_TONES];
    int count;
    struct dab dabs[DABS_MAX];
};

/* What a leaf is like, for the brush to choose its stamp and ink. */
struct leaf {
    vec3 at;      /* in pixels */
    vec3 way;     /* in which it points, with y up; its length is 1 */
    float tone;   /* before it is quantised */
    float upward; /* 0 to 1: how open it lies to falling snow */
    float tip;    /* 0 to 1: how far it is toward the growing end of its organ */
};

/* Holds a dab for the next flush. Within a tone, earlier dabs end up on top. */
void brush_dab(struct brush *brush, vec3 at, vec3 way, int8_t cell);

/* A leaf's ink. It may take snow, or the organ's accent. */
int8_t leaf_cell(const struct plant *plant, const struct organ *organ, const struct leaf *leaf);

/* Holds a dab in that ink. */
void brush_leaf(struct brush *brush, const struct organ *organ, const struct leaf *leaf);

void brush_flush(struct brush *brush);

/* Fills an ellipse, given in pixels, at once. */
void brush_oval(struct brush *brush, vec3 centre, float half_width, float half_height, float slope,
                int8_t cell);

/* Tones by which the light on the whole crown lifts or lowers a point of the plant. */
float crown_light(const struct easel *easel, vec3 point);

#endif
