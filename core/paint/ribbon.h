/* A ribbon is a petal, a soft leaf or a stalk: a curve with a lit side and a shaded one. */
#ifndef CORE_PAINT_RIBBON_H
#define CORE_PAINT_RIBBON_H

#include "core/paint/stencil.h"

/* Narrower than this, in pixels, a ribbon is one clean line. */
#define RIBBON_THREAD_RADIUS 0.7f

/* And it needs this much to show a midrib. */
#define RIBBON_RIBBED_RADIUS 2.4f

/* In pixels. */
struct ribbon {
    vec3 curve[3];
    float radius;
    const struct curve *profile; /* NULL for a stalk, which is as wide all along */
    float teeth;
    float frill;  /* tones by which its edges wave into the light and out */
    float ripple; /* how far its spine winds to each side, in its radii */
    enum role role;
    enum role foot_role; /* of the first `foot` of its length */
    float foot;
    float tone;
    float fold; /* tones from the middle to the lit side */
    float fade; /* tones by which the tip is lighter than the base */
    bool veined;
    bool ribbed;
    bool streaked;
    bool edged;  /* traced, and holds a dark edge within its own width, but not at its point */
    bool traced; /* drawn as a line of changing width, which suits it if it is long and narrow */
};

/* Paints on whatever the brush has open. */
void ribbon_draw(const struct brush *brush, const struct ribbon *ribbon);

/* Paints it as a part of its own. */
void ribbon_press(struct brush *brush, const struct ribbon *ribbon, enum edge edge);

/* In turns from the back of a whorl. Later parts lie nearer, on alternate sides. */
static inline float ribbon_place_in_whorl(int index, int count)
{
    int steps = index % 2 ? (index + 1) / 2 : -index / 2;
    return (float)steps / (float)count;
}

#endif
