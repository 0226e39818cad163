/* A pad on the canvas, as the painters of its skin and its spines see it. */
#ifndef CORE_PAINT_PAD_H
#define CORE_PAINT_PAD_H

#include "core/paint/brush.h"

#define ELBOW_PIECES 4
#define PIECES_MAX   (ELBOW_PIECES + 2)
#define SLICES_MAX   768

#define FURROW_SHARE 0.36f /* of a rib */

/* One straight length of the spine, in pixels. */
struct piece {
    vec3 start;
    vec3 way;
    float length;
    float path;
};

struct body {
    const struct plant *plant;
    const struct organ *organ;
    const struct flesh *flesh;
    struct sun sun;
    struct piece pieces[PIECES_MAX];
    int count;
    float length;
    float radius;
    float dome; /* the length of its rounded end */
    float ribs;
    float phase;    /* of its rings */
    float foot;     /* how far it reaches behind the start of its spine */
    float crowding; /* 0 to 1: how much closer its ribs look toward its sides */
    float grain;    /* 0 to 1: how much texture it is large enough to show */
    uint32_t salt;  /* of its mottling */

    /* Slices of its length, for which these are worked out once. */
    float slices_per_pixel;
    int slice_count;
    float widths[SLICES_MAX];
    float shifts[SLICES_MAX]; /* of its middle, to one side of the spine */
    float rings[SLICES_MAX];  /* tones by which a ring lightens it */
};

void skin_paint(const struct brush *brush, const struct body *body);
void areoles_paint(struct brush *brush, const struct body *body);

#endif
