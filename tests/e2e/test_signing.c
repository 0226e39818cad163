#include "tests/e2e/client.h"
#include "tests/e2e/suites.h"

#include <stdlib.h>

#define KEY       "an-example-key-0123456789"
#define OTHER_KEY "another-key-that-is-live"
#define KEY_FILE  "--signing-key-file=keys"

/* The manual's test vectors, made with another implementation of HMAC. */
#define PLAIN_SIG "d56b10a94da0d50805d46a39cd83f520e52c4a570e3e397a66a06fb8c4ecec5f"
#define STRIP_SIG "284c252ccfbf4405450c677b3514062afd3ae20c5a7ee0dabf8aca6531e1674a"
#define SHEET_SIG "602ba193449dad707f6082f71c776332ac2dee2b3680c5cc41392b35de167469"

static daemon_run server;
static process program;

static void start_with_keys(const char *keys)
{
    file_write("keys", keys);
    daemon_start(&server, WORDS(KEY_FILE));
}

static const char *sign(const char *key, const char *url)
{
    process_start(&program, WORDS("coppice", "sign", url),
                  WORDS(text_of("COPPICE_SIGNING_KEYS=%s", key)));
    ck_assert_int_eq(process_wait(&program), 0);

    file_content printed = file_read(PROCESS_OUTPUT);
    const char *line = text_of("%.*s", (int)printed.size - 1, printed.bytes);
    free(printed.bytes);
    return line;
}

static const struct {
    const char *target;
    long status;
} requests[] = {
    {"/v1/sprite/oak.png?sig=" PLAIN_SIG, 200},
    {"/v1/sprite/SIG=" PLAIN_SIG "/oak.json", 200},
    {"/v1/strip/size=96/seed=7/oak.json?v=2&sig=" STRIP_SIG, 200},
    {"/v1/strip/oak.apng?seed=%37&_=1&sig=" STRIP_SIG "&size=96", 200},
    {"/v1/sheet/wood.png?species=oak,birch&seed=for%C3%AAt+1&sig=" SHEET_SIG, 200},
    {"/v1/species.json", 200},
    {"/v1/species/oak.json", 200},
    {"/readyz", 200},
    {"/", 200},
    {"/v1/sprite/oak.png", 403},
    {"/v1/scene/meadow.json", 403},
    {"/v1/sprite/oak.png?sig=", 403},
    {"/v1/sprite/oak.png?sig=" STRIP_SIG, 403},
    {"/v1/sprite/oak.png?sig=" PLAIN_SIG "00", 403},
    {"/v1/sprite/oak.png?sig=" PLAIN_SIG "&seed=1", 403},
    {"/v1/sprite/ash.png?sig=" PLAIN_SIG, 403},
    {"/v1/rig/oak.png?sig=" PLAIN_SIG, 403},
    {"/v1/strip/oak.png?seed=7%26size%3D96&sig=" STRIP_SIG, 403},
    {"/v1/strip/oak.png?seed=7%0Asize%3D96&sig=" STRIP_SIG, 400},
    {"/v1/sprite/oak.png?sig=" PLAIN_SIG "&sig=" PLAIN_SIG, 400},
};

START_TEST(only_what_was_signed_is_drawn)
{
    start_with_keys(KEY);
    for (int i = 0; i < COUNT(requests); i++) {
        const answer *got = get(&server, requests[i].target);

        ck_assert_msg(got->status == requests[i].status, "%s: %ld", requests[i].target,
                      got->status);
        if (got->status != 200)
            ck_assert_str_eq(header(got, "Cache-Control"), "no-store");
    }
    ck_assert_ptr_nonnull(strstr(get(&server, "/v1/site.json")->body.bytes, "\"signing\":true"));
    daemon_stop(&server);
    ck_assert_int_eq(process_count_in_log(&server.process, KEY), 0);
}
END_TEST

START_TEST(a_cached_image_still_needs_its_signature)
{
    start_with_keys(KEY);
    const answer *unsigned_image = get_from_admin(&server, SPRITE);

    assert_same_body(unsigned_image, get_from(&server, sign(KEY, SPRITE), "memory"));
    get_from(&server, sign(KEY, SPRITE), "memory");
    ck_assert_int_eq(get(&server, SPRITE)->status, 403);
    ck_assert_int_eq(get(&server, "/v1/sprite/seed=7/sig=" PLAIN_SIG "/oak.png")->status, 403);
    daemon_stop(&server);
}
END_TEST

START_TEST(one_signature_serves_an_atlas_its_image_and_an_old_rev)
{
    start_with_keys(KEY);
    const char *rev =
        header(get(&server, "/v1/strip/oak.json?seed=7&size=96&sig=" STRIP_SIG), "Sprite-Rev");
    const answer *image = get_from(
        &server, text_of("/v1/strip/oak.%s.png?seed=7&size=96&sig=" STRIP_SIG, rev), "miss");

    question outdated = {"/v1/strip/size=96/oak.png?rev=old&seed=7&sig=" STRIP_SIG,
                         .follows_redirects = true};
    assert_same_body(ask(&server, outdated), image);
    daemon_stop(&server);
}
END_TEST

START_TEST(every_live_key_works_and_a_redirect_keeps_to_its_own)
{
    const char *moved = "/v1/sprite/oak.png?rev=old&sig=" PLAIN_SIG;

    start_with_keys("\xEF\xBB\xBF# the new one first\r\n" OTHER_KEY " \r\n\r\n" KEY "\r\n");
    ck_assert_int_eq(get(&server, sign(KEY, SPRITE))->status, 200);
    ck_assert_int_eq(get(&server, sign(OTHER_KEY, SPRITE))->status, 200);
    ck_assert_str_eq(header(get(&server, moved), "Location"), "sig=" PLAIN_SIG "/oak.png");
    daemon_stop(&server);

    daemon_start_with_environment(
        &server, WORDS("COPPICE_SIGNING_KEYS=" OTHER_KEY ", a-third-key-0123456789"));
    ck_assert_int_eq(get(&server, sign(OTHER_KEY, SPRITE))->status, 200);
    ck_assert_int_eq(get(&server, sign(KEY, SPRITE))->status, 403);
    daemon_stop(&server);
}
END_TEST

START_TEST(a_daemon_with_no_key_ignores_signatures)
{
    daemon_start(&server, NULL);
    get_from(&server, SPRITE, "miss");
    get_from(&server, SPRITE "&sig=" PLAIN_SIG, "memory");
    ck_assert_ptr_nonnull(strstr(get(&server, "/v1/site.json")->body.bytes, "\"signing\":false"));
    daemon_stop(&server);
}
END_TEST

START_TEST(sign_keeps_the_origin_the_prefix_and_the_rev)
{
    ck_assert_str_eq(sign(KEY "," OTHER_KEY, "oak"), "/v1/sprite/sig=" PLAIN_SIG "/oak.png");
    ck_assert_str_eq(
        sign(KEY, "https://cdn.example/art/v1/strip/Oak.json?size=96.0&seed=7&rev=abc&sig=old"),
        "https://cdn.example/art/v1/strip/seed=7/size=96/sig=" STRIP_SIG "/rev=abc/oak.json");
    ck_assert_str_eq(sign(KEY, "/v1/species.json?rev=abc"), "/v1/species.json?rev=abc");

    daemon_start(&server, NULL);
    const char *image = text_of("oak.%s.png", header(get(&server, SPRITE), "Sprite-Rev"));
    daemon_stop(&server);
    ck_assert_str_eq(sign(KEY, text_of("/v1/sprite/%s", image)),
                     text_of("/v1/sprite/sig=" PLAIN_SIG "/%s", image));
}
END_TEST

static const struct {
    const char *keys;
    const char *mention;
} bad_files[] = {
    {"", "holds no key"},
    {"# only a comment\n", "holds no key"},
    {KEY "\nsecret\n", "keys:2: a secret is 16 or more"},
    {"secret-0123456789 # the old one\n", "keys:1"},
    {"\"secret-0123456789\"\n", "keys:1"},
};

START_TEST(a_bad_key_file_stops_the_daemon_and_is_not_quoted)
{
    file_write("keys", bad_files[_i].keys);
    ck_assert_int_eq(
        process_run(&program, WORDS("coppice", "serve", "--listen=127.0.0.1:0", KEY_FILE)), 1);
    ck_assert_int_eq(process_count_in_log(&program, "\n"), 1);
    ck_assert_int_eq(process_count_in_log(&program, bad_files[_i].mention), 1);
    ck_assert_int_eq(process_count_in_log(&program, "0123456789"), 0);
}
END_TEST

Suite *signing_suite(void)
{
    Suite *suite = suite_create("signing");
    TCase *tests = suite_add_client_case(suite, "signing");

    tcase_add_test(tests, only_what_was_signed_is_drawn);
    tcase_add_test(tests, a_cached_image_still_needs_its_signature);
    tcase_add_test(tests, one_signature_serves_an_atlas_its_image_and_an_old_rev);
    tcase_add_test(tests, every_live_key_works_and_a_redirect_keeps_to_its_own);
    tcase_add_test(tests, a_daemon_with_no_key_ignores_signatures);
    tcase_add_test(tests, sign_keeps_the_origin_the_prefix_and_the_rev);
    tcase_add_loop_test(tests, a_bad_key_file_stops_the_daemon_and_is_not_quoted, 0,
                        COUNT(bad_files));
    return suite;
}
