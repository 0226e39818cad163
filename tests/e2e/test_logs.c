#include "tests/e2e/client.h"
#include "tests/e2e/suites.h"

#include <jansson.h>
#include <stdlib.h>

#define SIGNATURE "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"

static daemon_run server;

/* Fails the test unless every line is an object. */
static json_t *parse_lines(char *text)
{
    json_t *entries = json_array();

    for (char *line; *(line = strsep(&text, "\n"));) {
        json_t *entry = json_loads(line, 0, NULL);

        ck_assert_msg(json_is_object(entry), "not JSON: %s", line);
        json_array_append_new(entries, entry);
    }
    return entries;
}

static json_t *field(const json_t *entries, size_t index, const char *key)
{
    return json_object_get(json_array_get(entries, index), key);
}

static void assert_text(const json_t *entries, size_t index, const char *key, const char *expected)
{
    ck_assert_pstr_eq(json_string_value(field(entries, index, key)), expected);
}

START_TEST(the_log_is_json_lines_whatever_a_file_is_called)
{
    file_write("a\"b\n\xFF", "not a cache");
    daemon_start(&server, WORDS("--log-format=json", "--cache=a\"b\n\xFF"));
    daemon_stop(&server);

    json_t *entries = parse_lines(server.process.log);
    assert_text(entries, 0, "level", "warning");
    ck_assert_ptr_nonnull(strstr(json_string_value(field(entries, 0, "message")), "'a\"b?"
                                                                                  "?'"));
    assert_text(entries, json_array_size(entries) - 1, "message", "stopped");
    ck_assert_uint_eq(json_string_length(field(entries, 0, "time")),
                      strlen("2000-01-01T00:00:00.000Z"));
    json_decref(entries);
}
END_TEST

START_TEST(a_bad_species_file_is_logged_as_json)
{
    process program;

    file_write("a.json", "{");
    ck_assert_int_eq(process_run(&program, WORDS("coppice", "serve", "--listen=127.0.0.1:0",
                                                 "--log-format=json", "--species-dir=.")),
                     1);

    json_t *entries = parse_lines(program.log);
    assert_text(entries, 0, "level", "error");
    json_decref(entries);
}
END_TEST

START_TEST(the_access_log_has_a_line_for_each_public_request)
{
    file_write("access.log", "{}\n");
    daemon_start(&server, WORDS("--access-log=access.log"));
    get(&server, SPRITE "&sig=" SIGNATURE);
    get_from_admin(&server, "/metrics");
    receive(begin_get(&server, "/\"\x1B[2J\xFF"));
    daemon_stop(&server);

    file_content written = file_read("access.log");
    ck_assert_ptr_null(strstr(written.bytes, SIGNATURE));

    json_t *entries = parse_lines(written.bytes);
    ck_assert_uint_eq(json_array_size(entries), 3);
    assert_text(entries, 1, "client", "127.0.0.1");
    assert_text(entries, 1, "method", "GET");
    assert_text(entries, 1, "cache", "miss");
    ck_assert_int_eq(json_integer_value(field(entries, 1, "status")), 200);
    assert_text(entries, 2, "target", "/\"%1B[2J%FF");
    ck_assert_int_eq(json_integer_value(field(entries, 2, "status")), 400);
    json_decref(entries);
    free(written.bytes);
}
END_TEST

static const char *const signed_targets[] = {
    "/v1/sprite/sig%3D" SIGNATURE "/oak.png",
    "/v1/sprite/oak.png?%73ig=" SIGNATURE,
    "/v1/sprite/oak.png?SIG+=+" SIGNATURE,
};

START_TEST(no_spelling_of_a_signature_reaches_the_access_log)
{
    daemon_start(&server, WORDS("--access-log=access.log"));
    for (int i = 0; i < COUNT(signed_targets); i++)
        ck_assert_int_eq(get(&server, signed_targets[i])->status, 200);
    get(&server, "/v1/sprite/seed=fade7/oak.png");
    daemon_stop(&server);

    file_content written = file_read("access.log");
    ck_assert_ptr_null(strstr(written.bytes, "0123456789abcdef"));
    ck_assert_ptr_nonnull(strstr(written.bytes, "/seed=fade7/"));
    free(written.bytes);
}
END_TEST

START_TEST(an_access_log_that_cannot_be_written_fails_no_request)
{
    daemon_start(&server, WORDS("--access-log=/dev/full"));
    get_from(&server, SPRITE, "miss");
    get_from(&server, SPRITE, "memory");
    daemon_stop(&server);
    ck_assert_int_eq(process_count_in_log(&server.process, "cannot write the access log"), 1);
}
END_TEST

Suite *logs_suite(void)
{
    Suite *suite = suite_create("logs");
    TCase *tests = suite_add_client_case(suite, "logs");

    tcase_add_test(tests, the_log_is_json_lines_whatever_a_file_is_called);
    tcase_add_test(tests, a_bad_species_file_is_logged_as_json);
    tcase_add_test(tests, the_access_log_has_a_line_for_each_public_request);
    tcase_add_test(tests, no_spelling_of_a_signature_reaches_the_access_log);
    tcase_add_test(tests, an_access_log_that_cannot_be_written_fails_no_request);
    return suite;
}
