#include "core/paint/organs.h"

/* Tones by which a strand's end is darker than its top. */
#define FADING 1.1f

void paint_strand(struct brush *brush, const struct organ *organ, const struct leaf *top,
                  float length)
{
    float step = greater((float)brush->texture->height - 1.5f, 1);
    int count = (int)(length / step);
    struct leaf leaf = *top;
    leaf.way = (vec3){random_sign(&brush->random), -1, 0};
    leaf.upward = 0;
    for (int i = 0; i <= count; i++) {
        brush_leaf(brush, organ, &leaf);
        leaf.at.y += step;
        leaf.tone -= FADING * step / greater(length, step);
    }
}
