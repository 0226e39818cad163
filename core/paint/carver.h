/* Wood is carved through a depth buffer: thick wood as tapering capsules, thin wood as lines. */
#ifndef CORE_PAINT_CARVER_H
#define CORE_PAINT_CARVER_H

#include "core/paint/bark.h"

/* In pixels. Wood holds its outline within its own width, so that it tapers evenly. */
#define CAPSULE_RADIUS  0.76f /* any less would round to a width that may miss every pixel */
#define OUTLINED_RADIUS 1.9f

struct surface {
    float depth;
    float radius; /* 0 for a line */
};

struct carver {
    const struct easel *easel;
    struct layer *layer;
    struct bark bark;

    /* By cell. */
    float *depths; /* -INFINITY where there is no paint */
    float *radii;  /* 0 there, and on lines */
    int8_t *cords;
};

/* In pixels. */
struct segment {
    vec3 start;
    vec3 end;
    float start_radius;
    float end_radius;
    float path;
    const struct node *node;
    float start_cap; /* how far its round ends are drawn: 0 is flat */
    float end_cap;
    uint8_t cord; /* tells roots apart; 0 for other wood */
    bool barkless;
    bool always_outlined;
};

/* Makes a clear layer, too. False when memory runs out. */
bool carver_create(struct carver *out, struct layer *layer, const struct easel *easel);

/* Paints a cell, unless it is out of the room or something nearer is there. */
void carver_put(struct carver *carver, int x, int y, int8_t cell, struct surface surface);

void carver_capsule(struct carver *carver, const struct segment *segment);
void carver_line(struct carver *carver, const struct segment *segment);

/* Outlines thick wood, parts limbs that cross, and cleans the corners of lines. */
void carver_finish(struct carver *carver);

#endif
