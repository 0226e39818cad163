/* The rewriting of an L-system (Prusinkiewicz and Lindenmayer, 1990). */
#ifndef CORE_GROW_REWRITE_H
#define CORE_GROW_REWRITE_H

#include "core/grow/plant.h"

struct module {
    struct signature signature;
    uint32_t id; /* follows from its ancestry, so that later steps never disturb earlier draws */
    float values[PARAMETERS_MAX];
};

struct word {
    struct module *modules;
    int count;
};

/*
 * Rewrites the axiom of the plant's grammar `steps` times, or until the next word would be longer
 * than the cap. The word lives in the plant's arena. False when memory runs out.
 */
bool rewrite_axiom(struct word *out, const struct plant *plant, int steps);

/* The most branches that are ever open at once. */
int word_nesting(const struct word *word);

#endif
