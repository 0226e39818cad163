/* What the two ways of arranging clumps share: their sizes, their spacing and their number. */
#ifndef CORE_GROW_COMPOSER_H
#define CORE_GROW_COMPOSER_H

#include "core/grow/envelope.h"

/* The size of the small clumps that roughen an outline, relative to the others. */
#define TUFT_SCALE 0.55f

/* Clumps on the face of the crown may overlap those on its rim more than those do each other. */
#define FACE_SPACING 0.86f

struct composer {
    struct plant *plant;
    const struct envelope *envelope;
    struct random random;
    float radius;   /* of a middling clump */
    bool has_tufts; /* the sprite is large enough for them */
};

/* Somewhere that a clump might go. */
struct place {
    struct organ clump;
    float gap; /* composer_fill() works in this */
};

struct composer composer_for(struct plant *plant, const struct envelope *envelope);

/* A clump `scale` times the middling size, which has no position yet. */
struct organ composer_clump(const struct composer *composer, float scale);

/* The distance to the nearest clump, between centres: at 1 the two just touch. */
float composer_gap(const struct composer *composer, const struct organ *clump);

void composer_keep(struct composer *composer, struct organ clump);

/* Keeps the clump that stands in the widest gap, again and again until none is `gap` wide. */
void composer_fill(struct composer *composer, struct place *places, int count, float gap);

/* Whether a clump `across` the crown (-1 to 1) at a share of its height hides the trunk's fork. */
bool composer_hides_fork(const struct composer *composer, float share, float across);

#endif
