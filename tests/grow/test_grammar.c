#include <stdio.h>

#include "core/grow/rewrite.h"
#include "tests/grow/fixture.h"

static const struct {
    const char *formula;
    float value;
} FORMULAS[] = {
    {"1 + 2 * 3", 7},      {"(1 + 2) * 3", 9},
    {"8 - 2 - 1", 5},      {"8 / 4 / 2", 1},
    {"2 ^ 3 ^ 0", 2},      {"-2 ^ 2", -4},
    {"3 * -half", -1.5f},  {"1 < 2 && 2 <= 2 && 3 > 2 && 3 >= 3 && 1 != 2", 1},
    {"1 == 2 || 0.25", 1}, {"1 || 1 && 0", 1},
    {"1 / 0", 0},          {"10 ^ 99", 1e6f},
    {"random(3, 3)", 3},
};

START_TEST(formulas_follow_the_usual_precedence)
{
    sow("'l_system.grammar': {'axiom': 'A(%s)', 'rules': [], 'constants': {'half': 0.5}}",
        FORMULAS[_i].formula);
    struct word word;
    ck_assert(rewrite_axiom(&word, &plant, 0));
    ck_assert_float_eq_tol(word.modules[0].values[0], FORMULAS[_i].value, CLOSE);
}
END_TEST

static void assert_refused(const char *grammar, const char *message)
{
    char members[1024];
    (void)snprintf(members, sizeof members, "'l_system.grammar': {%s}", grammar);
    coppice_error error;
    ck_assert_int_eq(amend(&error, members), COPPICE_INVALID);
    ck_assert_msg(strstr(error.message, message), "%s", error.message);
}

#define RULE(text) "'axiom': 'A', 'rules': ['A -> A', '" text "']"

static const char *const MISTAKES[][2] = {
    {RULE("A = B"), "l_system.grammar: rule 2: column 3: expected '->'"},
    {RULE("A -> [B"), "column 8: expected ']'"},
    {RULE("A -> B]["), "column 7: ']' closes nothing"},
    {RULE("[ -> B"), "column 1: expected a symbol"},
    {RULE("A -> B?"), "column 7: expected a symbol"},
    {RULE("A(x) -> B(y)"), "neither a parameter nor a constant"},
    {RULE("A(1) -> B"), "expected a parameter's name"},
    {RULE("A -> B(1 +)"), "expected a number or a name"},
    {RULE("A -> B(1"), "expected ')'"},
    {RULE("A -> B(1, 2, 3, 4)"), "too many parameters"},
    {RULE("A -> B : 0"), "expected a weight above 0"},
    {RULE("A -> B : 1 C"), "expected the end of the line"},
    {RULE("A(abcdefghijklmnopq) -> B"), "the name is too long"},
    {RULE("A -> B(1234567890123456)"), "too many digits"},
    {RULE("A -> B(--------------------1)"), "nested too deeply"},
    {"'axiom': '', 'rules': []", "axiom: must be text"},
    {"'axiom': 'A', 'rules': [1]", "rule 1: must be text"},
    {"'axiom': 'A', 'rules': 'A -> B'", "rules: must list"},
    {"'axiom': 'A', 'rules': [], 'constants': 1", "constants: must be"},
    {"'axiom': 'A', 'rules': [], 'ignore': 1", "ignore: must be"},
    {"'axiom': 'A', 'rules': [], 'rule': []", "must have axiom and rules"},
};

START_TEST(a_mistake_is_named_with_its_place)
{
    assert_refused(MISTAKES[_i][0], MISTAKES[_i][1]);
}
END_TEST

START_TEST(a_grammar_that_is_too_large_is_refused)
{
    char grammar[INSTRUCTIONS_MAX + TEMPLATES_MAX];
    (void)snprintf(grammar, sizeof grammar, "'rules': [], 'axiom': '%0*d'", TEMPLATES_MAX + 1, 0);
    assert_refused(grammar, "too many modules");

    char sum[INSTRUCTIONS_MAX + 1] = {0};
    for (size_t i = 0; i + 1 < sizeof sum; i++)
        sum[i] = i % 2 ? '1' : '+';
    (void)snprintf(grammar, sizeof grammar, "'rules': [], 'axiom': 'A(1%s)'", sum);
    assert_refused(grammar, "too much arithmetic");
}
END_TEST

START_TEST(the_method_needs_a_grammar)
{
    coppice_error error;
    sow("'method': 'l-system'");
    ck_assert_int_eq(growth_check(&form.growth, &error), COPPICE_INVALID);
    ck_assert_str_eq(error.message, "l_system.grammar: is required by the method");
}
END_TEST

Suite *grammar_suite(void)
{
    Suite *suite = suite_create("grammar");
    TCase *tests = bed_case(suite);
    tcase_add_loop_test(tests, formulas_follow_the_usual_precedence, 0, COUNT_OF(FORMULAS));
    tcase_add_loop_test(tests, a_mistake_is_named_with_its_place, 0, COUNT_OF(MISTAKES));
    tcase_add_test(tests, a_grammar_that_is_too_large_is_refused);
    tcase_add_test(tests, the_method_needs_a_grammar);
    return suite;
}
