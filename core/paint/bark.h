/* The tone of a point on a limb: a lit cylinder, with its species' markings. */
#ifndef CORE_PAINT_BARK_H
#define CORE_PAINT_BARK_H

#include "core/paint/easel.h"

struct bark {
    const struct stamp *tile; /* NULL for plain bark */
    int tile_x;
    int tile_y;
    float twist;
    float light;
    float trunk_radius; /* in pixels, like the next */
    float twig_radius;
};

/* In pixels. */
struct bark_point {
    float radius;
    float across; /* -1 to 1 */
    float along;
    float side_light; /* how squarely the side at `across` = 1 faces the sun */
};

struct bark bark_of(const struct easel *easel);

int8_t bark_cell(const struct bark *bark, const struct bark_point *point);

static inline enum role bark_role(const struct bark *bark, float radius)
{
    return radius < bark->twig_radius ? ROLE_TWIG : ROLE_BARK;
}

#endif
