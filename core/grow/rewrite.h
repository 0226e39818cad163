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

/* Acts on one module that is not a bracket. `pen` is the turtle's state. */
typedef void word_reader(struct plant *plant, void *pen, const struct module *module);

/*
 * Reads a word with a copy of `pen`, which is saved at each '[' and restored at its ']'. False when
 * memory runs out.
 */
bool word_read(const struct word *word, struct plant *plant, word_reader *obey, const void *pen,
               size_t pen_size);

#endif
