/* The ink of a point on a limb: a lit cylinder, with its species' markings. */
#ifndef CORE_PAINT_BARK_H
#define CORE_PAINT_BARK_H

#include "core/base/quads.h"
#include "core/paint/easel.h"

/* Lengths are in pixels. */
struct bark {
    const struct stamp *tile; /* NULL for plain bark */
    struct sun sun;
    int tile_x;
    int tile_y;
    float twist;
    float light;
    float flutes;
    float pixels; /* to a unit of height */
    float trunk_radius;
    float twig_radius; /* thinner wood takes the twig ramp */
    enum role dead_role;
};

/* Four points of one segment. */
struct bark_points {
    const struct node *node;
    quad radius;
    quad across; /* -1 to 1 */
    quad along;
    float side_light; /* how squarely the side at `across` = 1 faces the sun */
    bool barkless;
};

struct bark bark_of(const struct easel *easel);

int_quad bark_cells(const struct bark *bark, const struct bark_points *points);

/* The one ink of wood that is too thin to shade. */
int8_t bark_line_cell(const struct bark *bark, const struct node *node, float radius);

#endif
