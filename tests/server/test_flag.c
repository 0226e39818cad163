#include "server/base/flag.h"
#include "tests/server/suites.h"

#define KIB ((size_t)1024)
#define MIB (KIB * KIB)
#define GIB (KIB * MIB)

static const flag size = {.name = "cache-size", .kind = FLAG_BYTES, .min = KIB, .max = 2 * GIB};

static const struct {
    const char *text;
    size_t bytes;
} good_sizes[] = {
    {"1024", KIB}, {"1k", KIB}, {"128M", 128 * MIB}, {"128MiB", 128 * MIB}, {"2G", 2 * GIB},
};

static const char *const bad_sizes[] = {
    "", "M", "-1M", " 1M", "1.5G", "1X", "1MM", "1023", "3G", "16777216T", "99999999999999999999",
};

START_TEST(sizes_take_units)
{
    flag_value value;

    ck_assert(flag_parse(&value, &size, good_sizes[_i].text));
    ck_assert_uint_eq(value.number, good_sizes[_i].bytes);
}
END_TEST

START_TEST(a_bad_size_is_refused)
{
    flag_value value;

    ck_assert_msg(!flag_parse(&value, &size, bad_sizes[_i]), "accepted '%s'", bad_sizes[_i]);
}
END_TEST

START_TEST(a_number_takes_no_unit)
{
    const flag number = {.kind = FLAG_NUMBER, .max = MIB};
    flag_value value;

    ck_assert(!flag_parse(&value, &number, "1K"));
    ck_assert(flag_parse(&value, &number, "010"));
    ck_assert_uint_eq(value.number, 10);
}
END_TEST

START_TEST(a_flag_names_its_variable)
{
    char name[FLAG_VARIABLE_SIZE];

    flag_variable(name, &size);
    ck_assert_str_eq(name, "COPPICE_CACHE_SIZE");
}
END_TEST

Suite *flag_suite(void)
{
    Suite *suite = suite_create("flag");
    TCase *tests = suite_add_case(suite, "flag");

    tcase_add_loop_test(tests, sizes_take_units, 0, COUNT(good_sizes));
    tcase_add_loop_test(tests, a_bad_size_is_refused, 0, COUNT(bad_sizes));
    tcase_add_test(tests, a_number_takes_no_unit);
    tcase_add_test(tests, a_flag_names_its_variable);
    return suite;
}
