#include "api/text.h"
#include "tests/api/fixture.h"

START_TEST(what_does_not_fit_is_dropped_whole)
{
    char buffer[8];
    api_text text = api_text_begin(buffer, sizeof buffer);
    api_text_add(&text, "oak");
    api_text_add_number(&text, 1024);
    ck_assert(!text.truncated);
    api_text_add(&text, "s");
    ck_assert(text.truncated);
    ck_assert_str_eq(buffer, "oak1024");
}
END_TEST

START_TEST(nothing_follows_a_dropped_format)
{
    char buffer[8];
    api_text text = api_text_begin(buffer, sizeof buffer);
    api_text_add_format(&text, "%d ", 64);
    api_text_add_format(&text, "%s", "pixels");
    api_text_add(&text, "px");
    ck_assert(text.truncated);
    ck_assert_str_eq(buffer, "64 ");
}
END_TEST

START_TEST(quoting_keeps_text_and_escapes_the_rest)
{
    static const char input[] = "ch\xC3\xAAne\0\n\x1B\xFF\xC2\x85";
    char buffer[64];
    api_text text = api_text_begin(buffer, sizeof buffer);
    api_text_add_quoted_bytes(&text, input, sizeof input - 1);
    ck_assert_str_eq(buffer, "'ch\xC3\xAAne%00%0A%1B%FF%C2%85'");
}
END_TEST

START_TEST(a_long_quotation_ends_between_characters)
{
    char input[256];
    api_text accents = api_text_begin(input, sizeof input);
    api_text_add(&accents, "x");
    while (!accents.truncated)
        api_text_add(&accents, "\xC3\xA9");

    char buffer[128];
    api_text text = api_text_begin(buffer, sizeof buffer);
    api_text_add_quoted_bytes(&text, input, accents.length);
    assert_contains(buffer, "\xC3\xA9...'");
    ck_assert(api_text_is_printable(buffer, text.length));
}
END_TEST

Suite *text_suite(void)
{
    Suite *suite = suite_create("text");
    TCase *tests = suite_add_case(suite, "text");
    tcase_add_test(tests, what_does_not_fit_is_dropped_whole);
    tcase_add_test(tests, nothing_follows_a_dropped_format);
    tcase_add_test(tests, quoting_keeps_text_and_escapes_the_rest);
    tcase_add_test(tests, a_long_quotation_ends_between_characters);
    return suite;
}
