#include "core/paint/organs.h"

/* Tones by which a strand's end is darker than its top. */
#define FADING 1.1f

/* The share of a strand that has its full width. It then narrows to a point. */
#define FULL_SHARE  0.6f
#define POINT_WIDTH 0.2f

void paint_strand(struct brush *brush, const struct organ *organ, const struct leaf *top,
                  float length)
{
    const struct texture *full = brush->texture;
    struct leaf leaf = *top;
    leaf.way = (vec3){random_sign(&brush->random), -1, 0};
    leaf.upward = 0;
    for (float fallen = 0; fallen <= length;) {
        float share = fallen / greater(length, 1);
        float width = mix(1, POINT_WIDTH, progress(share, FULL_SHARE, 1));
        brush->texture = texture_within(full, round_int((float)full->from * width));
        leaf.at.y = top->at.y + fallen;
        leaf.tone = top->tone - FADING * share;
        brush_leaf(brush, organ, &leaf);
        fallen += greater((float)brush->texture->height - 1.5f, 1);
    }
    brush->texture = full;
}
