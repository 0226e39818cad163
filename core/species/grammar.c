#include "core/species/grammar.h"

#include <string.h>

#include "core/base/error.h"

#define TURTLE_SIGNS "+-&^/\\|$!"

_Static_assert(VARIABLES_MAX >= 3 * PARAMETERS_MAX, "a rule names a module and two contexts");

static bool is_symbol(char c)
{
    bool is_letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    return is_letter || (c >= '0' && c <= '9') || (c && strchr(TURTLE_SIGNS, c));
}

static char take_symbol(struct scanner *scanner, bool may_be_bracket)
{
    char symbol = scanner_peek(scanner);
    if (is_symbol(symbol) || (may_be_bracket && (symbol == '[' || symbol == ']')))
        scanner->next++;
    else
        scanner_fail(scanner, "expected a symbol");
    return symbol;
}

/* Steps to the next parameter of a module and counts it. False when there are no more. */
static bool next_parameter(struct scanner *scanner, struct signature *signature)
{
    if (!scanner_take(scanner, signature->arity == 0 ? "(" : ",")) {
        if (signature->arity > 0)
            scanner_expect(scanner, ")");
        return false;
    }
    if (signature->arity == PARAMETERS_MAX) {
        scanner_fail(scanner, "the module has too many parameters");
        return false;
    }
    signature->arity++;
    return true;
}

static struct signature read_pattern(struct scanner *scanner, struct scope *scope)
{
    struct signature signature = {take_symbol(scanner, false), 0};
    while (next_parameter(scanner, &signature)) {
        if (!scanner_take_name(scanner, &scope->variables[scope->count++]))
            scanner_fail(scanner, "expected a parameter's name");
    }
    return signature;
}

static struct span span_between(int first, int end)
{
    return (struct span){(uint16_t)first, (uint16_t)(end - first)};
}

/* Reads modules up to a colon or the end of the line. */
static struct span read_word(struct grammar *grammar, struct scanner *scanner,
                             const struct scope *scope)
{
    int first = grammar->template_count;
    int depth = 0;
    while (scanner_peek(scanner) && !scanner_sees(scanner, ":")) {
        depth += scanner_sees(scanner, "[") - scanner_sees(scanner, "]");
        if (depth < 0)
            scanner_fail(scanner, "']' closes nothing");

        int code = grammar->program.count;
        struct signature signature = {take_symbol(scanner, true), 0};
        while (next_parameter(scanner, &signature))
            formula_compile(&grammar->program, scanner, scope);

        if (grammar->template_count == TEMPLATES_MAX)
            scanner_fail(scanner, "the grammar has too many modules");
        else
            grammar->templates[grammar->template_count++] =
                (struct template){signature, span_between(code, grammar->program.count)};
    }
    if (depth > 0)
        scanner_expect(scanner, "]");
    return span_between(first, grammar->template_count);
}

static coppice_status finish_line(struct scanner *scanner)
{
    if (scanner_peek(scanner))
        scanner_fail(scanner, "expected the end of the line");
    return scanner->status;
}

/* [left <] subject [> right] [: condition] -> successor [: weight] */
static coppice_status read_rule(struct grammar *grammar, const json_t *line,
                                const json_t *constants, coppice_error *error)
{
    if (!json_is_string(line))
        return error_invalid(error, "must be text");
    struct scanner scanner = scanner_open(json_string_value(line), error);
    struct scope scope = {.constants = constants};
    struct rule rule = {.weight = 1};

    rule.subject = read_pattern(&scanner, &scope);
    if (scanner_take(&scanner, "<")) {
        rule.left = rule.subject;
        rule.subject = read_pattern(&scanner, &scope);
    }
    if (scanner_take(&scanner, ">"))
        rule.right = read_pattern(&scanner, &scope);

    int code = grammar->program.count;
    if (scanner_take(&scanner, ":"))
        formula_compile(&grammar->program, &scanner, &scope);
    rule.condition = span_between(code, grammar->program.count);

    scanner_expect(&scanner, "->");
    rule.successor = read_word(grammar, &scanner, &scope);
    if (scanner_take(&scanner, ":") &&
        !(scanner_take_number(&scanner, &rule.weight) && rule.weight > 0))
        scanner_fail(&scanner, "expected a weight above 0");

    grammar->has_contexts |= rule.left.symbol || rule.right.symbol;
    grammar->rules[grammar->rule_count++] = rule;
    return finish_line(&scanner);
}

static coppice_status read_axiom(struct grammar *grammar, const json_t *line,
                                 const json_t *constants, coppice_error *error)
{
    struct scanner scanner =
        scanner_open(json_is_string(line) ? json_string_value(line) : "", error);
    if (!scanner_peek(&scanner))
        return error_invalid(error, "must be text");
    grammar->axiom = read_word(grammar, &scanner, &(struct scope){.constants = constants});
    return finish_line(&scanner);
}

coppice_status grammar_compile(struct grammar *out, const json_t *source, coppice_error *error)
{
    const json_t *axiom = json_object_get(source, "axiom");
    const json_t *rules = json_object_get(source, "rules");
    const json_t *constants = json_object_get(source, "constants");
    const json_t *ignore = json_object_get(source, "ignore");
    if (!axiom || !rules || json_object_size(source) != 2U + !!constants + !!ignore)
        return error_invalid(error, "must have axiom and rules, and may have constants and ignore");
    if (!json_is_array(rules) || json_array_size(rules) > RULES_MAX)
        return error_invalid(error, "rules: must list at most %d rules", RULES_MAX);
    if (constants && !json_is_object(constants))
        return error_invalid(error, "constants: must be an object of numbers");
    if (ignore && (!json_is_string(ignore) || json_string_length(ignore) > IGNORED_MAX))
        return error_invalid(error, "ignore: must be text of at most %d symbols", IGNORED_MAX);

    *out = (struct grammar){0};
    if (ignore)
        memcpy(out->ignored, json_string_value(ignore), json_string_length(ignore));

    coppice_status status = error_within(error, "axiom", read_axiom(out, axiom, constants, error));
    for (int i = 0; status == COPPICE_OK && i < (int)json_array_size(rules); i++) {
        status = read_rule(out, json_array_get(rules, (size_t)i), constants, error);
        status = error_in_item(error, "rule", i, status);
    }
    return status;
}
