#include "server/files/target.h"
#include "tests/server/suites.h"

static const struct {
    const char *words[4];
    const char *target;
} spellings[] = {
    {{"oak"}, "/v1/sprite/oak.png"},
    {{"oak", "seed=7", "size=96"}, "/v1/sprite/oak.png?seed=7&size=96"},
    {{"a b", "seed=1&size=%/"}, "/v1/sprite/a%20b.png?seed=1%26size%3D%25%2F"},
    {{"oak", "seed"}, "/v1/sprite/oak.png?seed"},
    {{"/v1/strip/oak.png?seed=%37", "size=8"}, "/v1/strip/oak.png?seed=%37&size=8"},
    {{"localhost:8080/art/v1/sprite/oak.png?seed=/v1/"}, "/v1/sprite/oak.png?seed=/v1/"},
    {{"HTTPS://example.com:8080/v1/species.json"}, "/v1/species.json"},
};

START_TEST(words_become_a_target)
{
    char target[TARGET_SIZE];

    ck_assert(target_from_words(target, spellings[_i].words, "-"));
    ck_assert_str_eq(target, spellings[_i].target);
}
END_TEST

START_TEST(an_overlong_target_is_refused_rather_than_cut)
{
    char word[TARGET_SIZE] = "";
    char target[TARGET_SIZE];

    memset(word, 'a', sizeof word - 1);
    ck_assert(!target_from_words(target, (const char *[]){"oak", word, NULL}, "-"));
}
END_TEST

Suite *target_suite(void)
{
    Suite *suite = suite_create("target");
    TCase *tests = suite_add_case(suite, "target");

    tcase_add_loop_test(tests, words_become_a_target, 0, COUNT(spellings));
    tcase_add_test(tests, an_overlong_target_is_refused_rather_than_cut);
    return suite;
}
