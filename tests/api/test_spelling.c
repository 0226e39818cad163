#include "api/spelling.h"
#include "tests/api/fixture.h"

static const char *const scots_pines[] = {"scots-pine", "scots_pine", "Scots Pine", "SCOTS-PINE"};

START_TEST(case_and_separators_are_free)
{
    char buffer[16];
    api_text folded = api_text_begin(buffer, sizeof buffer);
    api_spelling_add_folded(&folded, scots_pines[_i]);
    ck_assert_str_eq(buffer, "scots-pine");
    ck_assert(api_spelling_equal(scots_pines[_i], "scots-pine"));
    ck_assert(!api_spelling_equal(scots_pines[_i], "scots-pines"));
    ck_assert(!api_spelling_equal(scots_pines[_i], "scots"));
}
END_TEST

static const struct {
    const char *typed;
    const char *nearest;
} guesses[] = {
    {"brich", "birch"}, {"beach", "beech"}, {"BIRC", "birch"}, {"okay", "oak"},
    {"oka", "oak"},     {"tulip", NULL},    {"", NULL},
};

START_TEST(the_nearest_plausible_name_is_guessed)
{
    api_guess guess = {.typed = guesses[_i].typed};
    api_guess_consider(&guess, "beech");
    api_guess_consider(&guess, "birch");
    api_guess_consider(&guess, "oak");
    ck_assert_pstr_eq(guess.nearest, guesses[_i].nearest);
}
END_TEST

Suite *spelling_suite(void)
{
    Suite *suite = suite_create("spelling");
    TCase *tests = suite_add_case(suite, "spelling");
    tcase_add_loop_test(tests, case_and_separators_are_free, 0, COUNT(scots_pines));
    tcase_add_loop_test(tests, the_nearest_plausible_name_is_guessed, 0, COUNT(guesses));
    return suite;
}
