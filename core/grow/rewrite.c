#include "core/grow/rewrite.h"

#include <string.h>

#include "core/species/ages.h"

#define NO_MODULE (-1)

/* The size at which `detail` is 1. */
#define REFERENCE_SIZE 64.0f

struct rewriter {
    const struct grammar *grammar;
    uint64_t seed;
    int cap;
    float givens[GIVEN_END]; /* after a blank for each variable */
    bool is_settled;         /* no later step can change the word */
    struct word word;
    struct word next;
    bool is_subject[UINT8_MAX + 1]; /* by symbol: whether any rule rewrites it */

    /* By module, and only for a grammar with contexts. */
    int *lefts;
    int *rights;
    int *waiting; /* a stack, of the neighbours outside each open branch */
};

/*
 * Finds each module's neighbour on one side. Both step over side branches; a branch's first module
 * sees the one that bears it, and its last sees nothing.
 */
static void link_neighbours(const struct rewriter *rewriter, int *out, bool on_left)
{
    const struct word *word = &rewriter->word;
    int neighbour = NO_MODULE;
    int depth = 0;
    for (int step = 0; step < word->count; step++) {
        int i = on_left ? step : word->count - 1 - step;
        char symbol = word->modules[i].signature.symbol;
        out[i] = neighbour;
        if (symbol == (on_left ? '[' : ']')) {
            rewriter->waiting[depth++] = neighbour;
            neighbour = on_left ? neighbour : NO_MODULE;
        } else if (symbol == (on_left ? ']' : '[')) {
            neighbour = rewriter->waiting[--depth];
        } else if (!strchr(rewriter->grammar->ignored, symbol)) {
            neighbour = i;
        }
    }
}

/* If the module matches, appends its parameters to the variables at `*end`. */
static bool bind(float **end, struct signature wanted, const struct word *word, int index)
{
    if (index == NO_MODULE)
        return false;
    const struct module *module = &word->modules[index];
    if (module->signature.symbol != wanted.symbol || module->signature.arity != wanted.arity)
        return false;
    memcpy(*end, module->values, sizeof module->values);
    *end += wanted.arity;
    return true;
}

static bool matches(float *variables, const struct rewriter *rewriter, const struct rule *rule,
                    int index, struct random *random)
{
    const struct word *word = &rewriter->word;
    float *end = variables;
    if ((rule->left.symbol && !bind(&end, rule->left, word, rewriter->lefts[index])) ||
        !bind(&end, rule->subject, word, index) ||
        (rule->right.symbol && !bind(&end, rule->right, word, rewriter->rights[index])))
        return false;

    float holds = 1;
    formula_run(&holds, &rewriter->grammar->program, rule->condition, variables, random);
    return holds != 0;
}

/* Picks by weight among the matching rules that name the most context. NULL when none matches. */
static const struct rule *choose_rule(float *variables, const struct rewriter *rewriter, int index,
                                      struct random *random)
{
    const struct rule *chosen = NULL;
    int most_context = 0;
    float total = 0;
    for (int i = 0; i < rewriter->grammar->rule_count; i++) {
        const struct rule *rule = &rewriter->grammar->rules[i];
        int context = (rule->left.symbol != 0) + (rule->right.symbol != 0);
        float bound[GIVEN_END];
        memcpy(bound, rewriter->givens, sizeof bound);
        if (context < most_context || !matches(bound, rewriter, rule, index, random))
            continue;

        total = rule->weight + (context > most_context ? 0 : total);
        most_context = context;
        if (random_chance(random, rule->weight / total)) {
            chosen = rule;
            memcpy(variables, bound, sizeof bound);
        }
    }
    return chosen;
}

static void append(struct word *word, const struct grammar *grammar, struct span templates,
                   const float *variables, uint32_t id, struct random *random)
{
    for (int i = 0; i < templates.count; i++) {
        const struct template *template = &grammar->templates[templates.first + i];
        struct module *module = &word->modules[word->count++];
        *module = (struct module){.signature = template->signature, .id = part_id(id, i)};
        if (template->signature.arity > 0)
            formula_run(module->values, &grammar->program, template->formulas, variables, random);
    }
}

/* False when the result would pass the cap. */
static bool rewrite_module(struct rewriter *rewriter, int index, int step)
{
    const struct module *module = &rewriter->word.modules[index];
    struct word *next = &rewriter->next;
    if (rewriter->is_subject[(uint8_t)module->signature.symbol]) {
        struct random random =
            random_open(rewriter->seed, FOR_LIMB, part_id(module->id, -1 - step));
        struct random unused = random;
        float variables[GIVEN_END];
        const struct rule *rule = choose_rule(variables, rewriter, index, &random);
        rewriter->is_settled &= !rule && random.state == unused.state;
        if (rule && next->count + rule->successor.count > rewriter->cap)
            return false;
        if (rule) {
            append(next, rewriter->grammar, rule->successor, variables, module->id, &random);
            return true;
        }
    }
    if (next->count >= rewriter->cap)
        return false;
    next->modules[next->count++] = *module;
    return true;
}

static bool rewrite_word(struct rewriter *rewriter, int step)
{
    if (rewriter->grammar->has_contexts) {
        link_neighbours(rewriter, rewriter->lefts, true);
        link_neighbours(rewriter, rewriter->rights, false);
    }
    rewriter->next.count = 0;
    rewriter->is_settled = true;
    for (int i = 0; i < rewriter->word.count; i++) {
        if (!rewrite_module(rewriter, i, step))
            return false;
    }
    struct word spare = rewriter->word;
    rewriter->word = rewriter->next;
    rewriter->next = spare;
    return true;
}

bool rewrite_axiom(struct word *out, const struct plant *plant, int steps)
{
    const struct l_system *system = &plant->form->growth.l_system;
    const struct grammar *grammar = system->grammar;
    struct rewriter rewriter = {.grammar = grammar, .seed = plant->seed, .cap = (int)system->cap};

    rewriter.givens[GIVEN_PIXEL] = plant_pixels(plant, 1);
    rewriter.givens[GIVEN_DETAIL] = sqrtf((float)plant->size / REFERENCE_SIZE);
    rewriter.givens[GIVEN_AGE] = age_height(plant->age);

    size_t room = (size_t)greater_int(rewriter.cap, grammar->axiom.count);
    size_t links = grammar->has_contexts ? room : 0;
    struct module *modules = arena_take(plant->arena, 2 * room, sizeof *modules);
    int *indices = arena_take(plant->arena, 3 * links, sizeof *indices);
    if (!modules || !indices)
        return false;
    rewriter.word.modules = modules;
    rewriter.next.modules = modules + room;
    rewriter.lefts = indices;
    rewriter.rights = indices + links;
    rewriter.waiting = indices + 2 * links;
    for (int i = 0; i < grammar->rule_count; i++)
        rewriter.is_subject[(uint8_t)grammar->rules[i].subject.symbol] = true;

    struct random random = plant_random(plant, FOR_LIMB, 0);
    append(&rewriter.word, grammar, grammar->axiom, rewriter.givens, 0, &random);
    for (int step = 0; step < steps && !rewriter.is_settled; step++) {
        if (!rewrite_word(&rewriter, step))
            break;
    }
    *out = rewriter.word;
    return true;
}

/* The most branches that are ever open at once. */
static int word_nesting(const struct word *word)
{
    int depth = 0;
    int deepest = 0;
    for (int i = 0; i < word->count; i++) {
        char symbol = word->modules[i].signature.symbol;
        depth += (symbol == '[') - (symbol == ']');
        deepest = greater_int(deepest, depth);
    }
    return deepest;
}

bool word_read(const struct word *word, struct plant *plant, word_reader *obey, const void *pen,
               size_t pen_size)
{
    char *top = arena_take(plant->arena, (size_t)word_nesting(word) + 1, pen_size);
    if (!top)
        return false;

    memcpy(top, pen, pen_size);
    for (int i = 0; i < word->count; i++) {
        const struct module *module = &word->modules[i];
        if (module->signature.symbol == '[')
            top = memcpy(top + pen_size, top, pen_size);
        else if (module->signature.symbol == ']')
            top -= pen_size;
        else
            obey(plant, top, module);
    }
    return true;
}
