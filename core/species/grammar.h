/* An L-system's grammar, compiled from the species file. docs/growth.md gives the notation. */
#ifndef CORE_SPECIES_GRAMMAR_H
#define CORE_SPECIES_GRAMMAR_H

#include "core/species/formula.h"

#define RULES_MAX      24
#define TEMPLATES_MAX  256
#define PARAMETERS_MAX 3
#define IGNORED_MAX    15

/* What a module must be to match. A context whose symbol is '\0' matches anything. */
struct signature {
    char symbol;
    uint8_t arity;
};

/* A module to be written, with the formulas of its parameters. */
struct template
{
    struct signature signature;
    struct span formulas;
};

/* Its variables are the parameters of `left`, `subject` and `right`, in that order. */
struct rule {
    struct signature left;
    struct signature subject;
    struct signature right;
    struct span condition; /* empty when it always holds */
    struct span successor; /* of templates */
    float weight;          /* among the rules that match */
};

struct grammar {
    struct span axiom; /* of templates */
    struct rule rules[RULES_MAX];
    int rule_count;
    struct template templates[TEMPLATES_MAX];
    int template_count;
    struct program program;
    char ignored[IGNORED_MAX + 1]; /* the symbols that contexts step over */
    bool has_contexts;
};

/* Compiles an object of axiom, rules, constants and ignore. Brackets are sure to balance. */
coppice_status grammar_compile(struct grammar *out, const json_t *source, coppice_error *error);

#endif
