/* The parts that the builders of soft plants share: where stalks stand, and their leaves. */
#ifndef CORE_GROW_HERB_H
#define CORE_GROW_HERB_H

#include "core/grow/plant.h"

#define SHOOTS_MAX 24

/* Of the leaves that lie behind the stalks. */
#define BEHIND_TONE (-1.35f)

/* One soft individual. A meadow has many in one plant. */
struct herb {
    struct plant *plant;
    const struct soft *soft;
    uint32_t id;
    vec3 foot;
    float height;
    float width;
    float footing; /* how far from its foot a stalk may rise */
    int bed;       /* as in an organ */
};

/* A stalk, as a quadratic curve. */
struct shoot {
    uint32_t id;
    vec3 foot;
    vec3 bend;
    vec3 top;
    float side; /* toward which it leans: -1 or 1 */
    float rank; /* as in an organ */
};

/* The one individual that fills a plant's frame. */
struct herb herb_alone(struct plant *plant);

/* A small sprite has fewer parts. Of `count` at 64 px, this many, but never under `least`. */
int herb_count(const struct herb *herb, float count, int least);

/* And larger ones. This is a length at 64 px, in the plant's units. */
float herb_length(const struct herb *herb, float length);

/* Spaces out the stalks' tops, with room for a head of this radius. The first is the tallest. */
int herb_place_shoots(struct shoot shoots[SHOOTS_MAX], const struct herb *herb, float radius);

/* `leaf` comes with its place. Angles are in degrees to the right of straight up. */
void herb_bear_leaf(const struct herb *herb, struct organ leaf, float length, float angle,
                    float droop);

/* Each bears half of its leaves: those `behind` the stalks, or the rest. */
void herb_bear_root_leaves(const struct herb *herb, bool behind);
void herb_bear_stem_leaves(const struct herb *herb, const struct shoot *shoot, bool behind);

/* The mass of leaves that hides the stalks of a bushy plant. */
void herb_bear_mound(const struct herb *herb);

/* Bears a whole flowering plant. */
void herb_bear_flowering(const struct herb *herb);

/* Bears a whole grass, of height 1 and at the anchor. */
void herb_bear_tussock(const struct herb *herb);

static inline vec3 shoot_point(const struct shoot *shoot, float share)
{
    return vec_curve(shoot->foot, shoot->bend, shoot->top, share);
}

/* The direction that lies this many degrees to the right of straight up. */
static inline vec3 herb_way(float degrees)
{
    return (vec3){sine(degrees * DEGREE), cosine(degrees * DEGREE), 0};
}

#endif
