#include "core/species/formula.h"

#include <string.h>

#define NESTING_MAX 16
#define VALUE_MAX   1e6f

enum operation {
    PUSH_NUMBER,
    PUSH_VARIABLE,
    YIELD, /* ends a formula */
    EITHER,
    BOTH,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    RAISE,
    DRAW,
};

enum precedence {
    LOOSEST,
    CONJUNCTION,
    COMPARISON,
    SUM,
    PRODUCT,
    EXPONENT
};

/* A sign comes before any other that it starts with. */
static const struct infix {
    const char *sign;
    enum operation operation;
    enum precedence precedence;
} INFIXES[] = {
    {"||", EITHER, LOOSEST},     {"&&", BOTH, CONJUNCTION},   {"==", EQUAL, COMPARISON},
    {"!=", UNEQUAL, COMPARISON}, {"<=", AT_MOST, COMPARISON}, {">=", AT_LEAST, COMPARISON},
    {"<", LESS, COMPARISON},     {">", MORE, COMPARISON},     {"+", ADD, SUM},
    {"-", SUBTRACT, SUM},        {"*", MULTIPLY, PRODUCT},    {"/", DIVIDE, PRODUCT},
    {"^", RAISE, EXPONENT},
};

static const char *const GIVENS[GIVEN_END] = {
    [GIVEN_PIXEL] = "pixel",
    [GIVEN_DETAIL] = "detail",
    [GIVEN_AGE] = "age",
};

struct compiler {
    struct program *program;
    struct scanner *scanner;
    const struct scope *scope;
    int nesting;
};

static void compile_from(struct compiler *compiler, enum precedence loosest);

static void emit(struct compiler *compiler, struct instruction instruction)
{
    struct program *program = compiler->program;
    if (program->count == INSTRUCTIONS_MAX)
        scanner_fail(compiler->scanner, "the grammar has too much arithmetic");
    else
        program->instructions[program->count++] = instruction;
}

static void compile_name(struct compiler *compiler, struct name name)
{
    const struct scope *scope = compiler->scope;
    for (int i = 0; i < scope->count; i++) {
        if (strcmp(name.text, scope->variables[i].text) == 0) {
            emit(compiler, (struct instruction){PUSH_VARIABLE, .variable = (uint8_t)i});
            return;
        }
    }
    const json_t *constant = json_object_get(scope->constants, name.text);
    for (int i = VARIABLES_MAX; !constant && i < GIVEN_END; i++) {
        if (strcmp(name.text, GIVENS[i]) == 0) {
            emit(compiler, (struct instruction){PUSH_VARIABLE, .variable = (uint8_t)i});
            return;
        }
    }
    if (!json_is_number(constant))
        scanner_fail(compiler->scanner, "the name is neither a parameter nor a constant");
    double number = fmin(fmax(json_number_value(constant), -VALUE_MAX), VALUE_MAX);
    emit(compiler, (struct instruction){PUSH_NUMBER, .number = (float)number});
}

static void compile_operand(struct compiler *compiler)
{
    struct scanner *scanner = compiler->scanner;
    struct name name;
    float number;
    if (scanner_take(scanner, "(")) {
        compile_from(compiler, LOOSEST);
        scanner_expect(scanner, ")");
    } else if (scanner_take(scanner, "-")) {
        emit(compiler, (struct instruction){PUSH_NUMBER, .number = 0});
        compile_from(compiler, EXPONENT);
        emit(compiler, (struct instruction){.operation = SUBTRACT});
    } else if (scanner_take(scanner, "random(")) {
        compile_from(compiler, LOOSEST);
        scanner_expect(scanner, ",");
        compile_from(compiler, LOOSEST);
        scanner_expect(scanner, ")");
        emit(compiler, (struct instruction){.operation = DRAW});
    } else if (scanner_take_number(scanner, &number)) {
        emit(compiler, (struct instruction){PUSH_NUMBER, .number = lesser(number, VALUE_MAX)});
    } else if (scanner_take_name(scanner, &name)) {
        compile_name(compiler, name);
    } else {
        scanner_fail(scanner, "expected a number or a name");
    }
}

static const struct infix *take_infix(struct scanner *scanner, enum precedence loosest)
{
    if (scanner_sees(scanner, "->"))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(INFIXES); i++) {
        if (INFIXES[i].precedence >= loosest && scanner_take(scanner, INFIXES[i].sign))
            return &INFIXES[i];
    }
    return NULL;
}

/* Precedence climbing. Each level of nesting holds at most one value on the machine's stack. */
static void compile_from(struct compiler *compiler, enum precedence loosest)
{
    if (compiler->nesting == NESTING_MAX) {
        scanner_fail(compiler->scanner, "the formula is nested too deeply");
        return;
    }
    compiler->nesting++;
    compile_operand(compiler);
    for (const struct infix *infix; (infix = take_infix(compiler->scanner, loosest));) {
        compile_from(compiler, infix->operation == RAISE ? EXPONENT : infix->precedence + 1);
        emit(compiler, (struct instruction){.operation = (uint8_t)infix->operation});
    }
    compiler->nesting--;
}

void formula_compile(struct program *program, struct scanner *scanner, const struct scope *scope)
{
    struct compiler compiler = {program, scanner, scope, 0};
    compile_from(&compiler, LOOSEST);
    emit(&compiler, (struct instruction){.operation = YIELD});
}

static float combine(enum operation operation, float a, float b, struct random *random)
{
    switch (operation) {
    case EITHER:
        return a != 0 || b != 0;
    case BOTH:
        return a != 0 && b != 0;
    case EQUAL:
        return a == b;
    case UNEQUAL:
        return a != b;
    case AT_MOST:
        return a <= b;
    case AT_LEAST:
        return a >= b;
    case LESS:
        return a < b;
    case MORE:
        return a > b;
    case ADD:
        return a + b;
    case SUBTRACT:
        return a - b;
    case MULTIPLY:
        return a * b;
    case DIVIDE:
        return b == 0 ? 0 : a / b;
    case RAISE:
        return power(a, b);
    default:
        return random_between(random, a, b);
    }
}

void formula_run(float *out, const struct program *program, struct span span,
                 const float *variables, struct random *random)
{
    float stack[NESTING_MAX + 1] = {0};
    int height = 0;
    for (int i = span.first; i < span.first + span.count; i++) {
        struct instruction instruction = program->instructions[i];
        if (instruction.operation == PUSH_NUMBER) {
            stack[height++] = instruction.number;
        } else if (instruction.operation == PUSH_VARIABLE) {
            stack[height++] = variables[instruction.variable];
        } else if (instruction.operation == YIELD) {
            *out++ = stack[0];
            height = 0;
        } else if (height >= 2) {
            height--;
            float value = combine(instruction.operation, stack[height - 1], stack[height], random);
            stack[height - 1] = clamp(value, -VALUE_MAX, VALUE_MAX);
        }
    }
}
