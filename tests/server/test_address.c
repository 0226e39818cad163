#include "server/base/address.h"
#include "tests/server/suites.h"

#include <errno.h>
#include <unistd.h>

static const char *const good[] = {"127.0.0.1:8080", "localhost:0", "[::1]:65535", "[::]:80"};

static const char *const bad[] = {
    "",           "8080",           ":8080",        "localhost",
    "localhost:", "localhost:http", "localhost:-1", "localhost:65536",
    "::1:80",     "[::1]",          "[::1:80",      "[]:80",
    "[:80",       "[a]b]:80",
};

START_TEST(an_address_reads_back_as_written)
{
    address where;
    char text[ADDRESS_TEXT_SIZE];

    ck_assert(address_parse(&where, good[_i]));
    address_format(text, &where);
    ck_assert_str_eq(text, good[_i]);
}
END_TEST

START_TEST(a_malformed_address_is_refused)
{
    address where;

    ck_assert_msg(!address_parse(&where, bad[_i]), "accepted '%s'", bad[_i]);
}
END_TEST

START_TEST(port_zero_becomes_a_real_port_which_is_then_taken)
{
    address where = {"127.0.0.1", "0"};
    const char *reason;

    int listening = address_listen(&where, &reason);
    ck_assert_int_ge(listening, 0);
    ck_assert_str_ne(where.port, "0");

    ck_assert_int_eq(address_listen(&where, &reason), -1);
    ck_assert_str_eq(reason, strerror(EADDRINUSE));
    close(listening);
}
END_TEST

Suite *address_suite(void)
{
    Suite *suite = suite_create("address");
    TCase *tests = suite_add_case(suite, "address");

    tcase_add_loop_test(tests, an_address_reads_back_as_written, 0, COUNT(good));
    tcase_add_loop_test(tests, a_malformed_address_is_refused, 0, COUNT(bad));
    tcase_add_test(tests, port_zero_becomes_a_real_port_which_is_then_taken);
    return suite;
}
