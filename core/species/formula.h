/* The arithmetic in an L-system's rules, compiled to instructions for a small stack machine. */
#ifndef CORE_SPECIES_FORMULA_H
#define CORE_SPECIES_FORMULA_H

#include "core/base/random.h"
#include "core/species/scanner.h"

#define INSTRUCTIONS_MAX 768
#define VARIABLES_MAX    9

/* What every formula knows of its plant. These follow the variables of its rule. */
enum given {
    GIVEN_PIXEL = VARIABLES_MAX,
    GIVEN_DETAIL,
    GIVEN_AGE,
    GIVEN_END,
};

struct instruction {
    uint8_t operation;
    uint8_t variable;
    float number;
};

struct program {
    struct instruction instructions[INSTRUCTIONS_MAX];
    int count;
};

/* A run of items in one of a grammar's lists. */
struct span {
    uint16_t first;
    uint16_t count;
};

/* The names that a formula may use. */
struct scope {
    struct name variables[VARIABLES_MAX];
    int count;
    const json_t *constants; /* an object of numbers, or NULL */
};

/* Appends the formula that comes next in the text. A failure is left in the scanner. */
void formula_compile(struct program *program, struct scanner *scanner, const struct scope *scope);

/* Runs a span of formulas and writes one value for each. Every value is finite. */
void formula_run(float *out, const struct program *program, struct span span,
                 const float *variables, struct random *random);

#endif
