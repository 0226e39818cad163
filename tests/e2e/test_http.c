#include "tests/e2e/client.h"
#include "tests/e2e/suites.h"

#include <nettle/base16.h>
#include <nettle/sha2.h>

#define REVALIDATING "public, max-age=3600, stale-while-revalidate=86400, stale-if-error=604800"
#define IMMUTABLE    "public, max-age=31536000, immutable"

static daemon_run server;

static void set_up(void)
{
    daemon_start(&server, NULL);
}

static void tear_down(void)
{
    daemon_stop(&server);
}

static const char *expected_etag(file_content body)
{
    struct sha256_ctx context;
    uint8_t hash[SHA256_DIGEST_SIZE];
    char hex[BASE16_ENCODE_LENGTH(SHA256_DIGEST_SIZE) + 1] = "";

    sha256_init(&context);
    sha256_update(&context, body.size, (const uint8_t *)body.bytes);
    sha256_digest(&context, sizeof hash, hash);
    base16_encode_update(hex, sizeof hash, hash);
    return text_of("\"%s\"", hex);
}

static void assert_open_to_scripts(const answer *got)
{
    static const char *const exposed[] = {
        "ETag",          "Retry-After", "Sprite-Anchor", "Sprite-Duration",
        "Sprite-Frames", "Sprite-Rev",  "X-Cache",       NULL,
    };

    ck_assert_str_eq(header(got, "Access-Control-Allow-Origin"), "*");
    for (const char *const *name = exposed; *name; name++)
        ck_assert_ptr_nonnull(strstr(header(got, "Access-Control-Expose-Headers"), *name));
}

static void assert_uncacheable(const answer *got, long status)
{
    ck_assert_int_eq(got->status, status);
    ck_assert_str_eq(header(got, "Cache-Control"), "no-store");
    assert_open_to_scripts(got);
}

static void assert_problem(const answer *got, long status, const char *mention)
{
    assert_uncacheable(got, status);
    ck_assert_str_eq(header(got, "Content-Type"), "application/problem+json");
    ck_assert_msg(strstr(got->body.bytes, mention), "no '%s' in %s", mention, got->body.bytes);
}

/* Everything but the status line and the date, which come first. */
static const char *steady_headers(const answer *got)
{
    return strstr(strstr(got->head.bytes, "Date: "), "\r\n");
}

START_TEST(an_image_describes_itself)
{
    const answer *got = get_from(&server, STRIP, "miss");

    ck_assert_str_eq(header(got, "Content-Type"), "image/png");
    ck_assert_str_eq(header(got, "ETag"), expected_etag(got->body));
    ck_assert_str_eq(header(got, "Cache-Control"), REVALIDATING);
    ck_assert_str_eq(header(got, "Sprite-Frames"), "16");
    ck_assert_str_gt(header(got, "Sprite-Duration"), "0");
    ck_assert_ptr_nonnull(strchr(header(got, "Sprite-Anchor"), ','));
    assert_open_to_scripts(got);
}
END_TEST

START_TEST(head_and_not_modified_repeat_the_headers)
{
    get_from(&server, SPRITE, "miss");
    const answer *full = get_from(&server, SPRITE, "memory");
    const char *condition = text_of("If-None-Match: %s", header(full, "ETag"));
    const answer *head = ask(&server, (question){SPRITE, .method = "HEAD"});
    const answer *unchanged = ask(&server, (question){SPRITE, .headers = WORDS(condition)});

    ck_assert_int_eq(head->status, 200);
    ck_assert_int_eq(unchanged->status, 304);
    ck_assert_str_eq(steady_headers(head), steady_headers(full));
    ck_assert_str_eq(steady_headers(unchanged), steady_headers(full));

    /* Had either sent a body, the connection would be spoilt. */
    ck_assert(unchanged->reused_connection);
    ck_assert(get_from(&server, SPRITE, "memory")->reused_connection);
}
END_TEST

START_TEST(conditions_may_be_any_weak_listed_or_split)
{
    const char *other = "If-None-Match: \"other\"";

    const answer *any = ask(&server, (question){SPRITE, .headers = WORDS("If-None-Match: *")});
    ck_assert_int_eq(any->status, 304);
    ck_assert_str_eq(header(any, "X-Cache"), "miss");

    const char *list = text_of("if-none-match: \"a\", W/%s", header(any, "ETag"));
    ck_assert_int_eq(ask(&server, (question){SPRITE, .headers = WORDS(other, list)})->status, 304);
    ck_assert_int_eq(ask(&server, (question){SPRITE, .headers = WORDS(other)})->status, 200);
}
END_TEST

START_TEST(the_current_rev_is_immutable)
{
    const answer *plain = get(&server, SPRITE);
    const char *pinned = text_of(SPRITE "&rev=%s", header(plain, "Sprite-Rev"));

    ck_assert_str_eq(header(get_from(&server, pinned, "memory"), "Cache-Control"), IMMUTABLE);
    ck_assert_str_eq(header(get_from(&server, SPRITE, "memory"), "Cache-Control"), REVALIDATING);
    assert_same_body(get(&server, pinned), plain);
}
END_TEST

static const char *const outdated[] = {
    SPRITE "&rev=0123456789ab",
    "/v1/sprite/rev=0123456789ab/seed=7/oak.png",
};

START_TEST(another_rev_redirects_by_a_relative_link)
{
    const answer *moved = get(&server, outdated[_i]);

    assert_uncacheable(moved, 307);
    ck_assert_int_ne(header(moved, "Location")[0], '/');
    assert_same_body(ask(&server, (question){outdated[_i], .follows_redirects = true}),
                     get(&server, SPRITE));
}
END_TEST

START_TEST(the_catalog_is_revalidated)
{
    const answer *got = get(&server, "/v1/species.json");

    ck_assert_int_eq(got->status, 200);
    ck_assert_str_eq(header(got, "Content-Type"), "application/json");
    ck_assert_str_eq(header(got, "Cache-Control"), "no-cache");
    ck_assert_str_eq(header(got, "ETag"), expected_etag(got->body));
    ck_assert_str_eq(header(got, "Sprite-Frames"), "");
    ck_assert_ptr_nonnull(strstr(got->body.bytes, header(get(&server, SPRITE), "Sprite-Rev")));
}
END_TEST

START_TEST(an_atlas_never_meets_another_revs_image)
{
    const answer *atlas = get(&server, "/v1/strip/seed=7/oak.json");
    ck_assert_str_eq(header(atlas, "Cache-Control"), "no-cache");

    char target[64];
    snprintf(target, sizeof target, "/v1/strip/seed=7/oak.%s.png", header(atlas, "Sprite-Rev"));
    ck_assert_ptr_nonnull(strstr(atlas->body.bytes, strrchr(target, '/') + 1));
    ck_assert_str_eq(header(get(&server, target), "Cache-Control"),
                     "public, max-age=31536000, immutable");
    assert_uncacheable(get(&server, "/v1/strip/seed=7/oak.000000000000.png"), 409);
}
END_TEST

START_TEST(health_is_never_cached)
{
    assert_uncacheable(get(&server, "/healthz"), 200);
}
END_TEST

START_TEST(a_preflight_succeeds_whatever_the_target)
{
    const answer *got = ask(&server, (question){"/nowhere", .method = "OPTIONS"});

    assert_uncacheable(got, 204);
    ck_assert_str_eq(header(got, "Access-Control-Allow-Methods"), "GET, HEAD, OPTIONS");
    ck_assert_str_eq(header(got, "Access-Control-Allow-Headers"), "*");
}
END_TEST

START_TEST(other_methods_are_refused)
{
    const answer *got = ask(&server, (question){SPRITE, .method = "DELETE"});

    assert_problem(got, 405, "GET");
    ck_assert_str_eq(header(got, "Allow"), "GET, HEAD, OPTIONS");
    assert_problem(ask(&server, (question){SPRITE, .method = "POST", .body = "x"}), 405, "GET");
}
END_TEST

START_TEST(a_body_is_refused_and_ends_the_connection)
{
    const char *const *headers = _i ? WORDS("Transfer-Encoding: chunked") : NULL;
    const answer *got = ask(&server, (question){SPRITE, "GET", headers, .body = "x"});

    assert_problem(got, 400, "body");
    ck_assert_str_eq(header(got, "Connection"), "close");
}
END_TEST

static const struct {
    const char *target;
    long status;
    const char *mention;
} mistakes[] = {
    {"/v1/sprite/oka.png", 404, "oak"},
    {"/nowhere", 404, "nowhere"},
    {"/v1/sprite/oak.png%00x", 400, "%00"},
    {"/v1/sprite/oak.png?size=7", 400, "size"},
    {"/v1/sprite/oak.png?SEED=9&seed=1", 400, "seed"},
    {"/v1/sprite/oak.png?seed=1%002", 400, "seed"},
    {"/v1/sprite/oak.png?seed=a%0D%0AX-Cache:%20forged", 400, "seed"},
};

START_TEST(a_mistake_is_explained_and_keeps_the_connection)
{
    assert_problem(get(&server, mistakes[_i].target), mistakes[_i].status, mistakes[_i].mention);
    ck_assert(get_from(&server, SPRITE, "miss")->reused_connection);
}
END_TEST

START_TEST(an_overlong_target_is_refused)
{
    assert_problem(get(&server, text_of(SPRITE "&v=%05000d", 0)), 414, "4096");
}
END_TEST

START_TEST(hundreds_of_arguments_get_an_answer)
{
    const char *target = SPRITE;

    for (int i = 0; i < 1000; i++)
        target = text_of("%s&v", target);
    assert_problem(get(&server, target), 400, "64 parameters");
}
END_TEST

START_TEST(a_target_may_be_an_absolute_url)
{
    int connection = open_connection(&server);

    send_get(connection, "http://test" SPRITE);
    assert_same_body(receive(connection), get(&server, SPRITE));
}
END_TEST

static const char *const linking[] = {"/v1/strip/oak.json", SPRITE "&rev=old", "/", "/nowhere"};

START_TEST(no_reply_depends_on_the_host)
{
    const char *const *forged = WORDS("Host: evil.example", "X-Forwarded-Host: evil.example");

    get(&server, linking[_i]);
    const answer *usual = get(&server, linking[_i]);
    const answer *other = ask(&server, (question){linking[_i], .headers = forged});

    ck_assert_str_eq(steady_headers(other), steady_headers(usual));
    ck_assert_str_eq(other->body.bytes, usual->body.bytes);
    ck_assert_ptr_null(strstr(usual->head.bytes, "127.0.0.1"));
}
END_TEST

START_TEST(lengths_that_disagree_smuggle_nothing)
{
    int connection = open_connection(&server);

    send_text(connection,
              "GET /healthz HTTP/1.1\r\nHost: a\r\nContent-Length: 0\r\nContent-Length: 34\r\n\r\n"
              "GET /readyz HTTP/1.1\r\nHost: a\r\n\r\n");

    const answer *got = receive(connection);
    ck_assert_int_eq(got->status, 400);
    ck_assert_ptr_null(strstr(got->body.bytes, "HTTP/1.1 200"));
}
END_TEST

START_TEST(a_page_is_revalidated_and_confined)
{
    const answer *page = get(&server, "/?species=oak");
    const char *condition = text_of("If-None-Match: %s", header(page, "ETag"));

    ck_assert_str_eq(header(page, "Content-Type"), "text/html; charset=utf-8");
    ck_assert_str_eq(header(page, "Cache-Control"), "no-cache");
    ck_assert_ptr_nonnull(strstr(header(page, "Content-Security-Policy"), "default-src 'self'"));
    ck_assert_int_eq(ask(&server, (question){"/", .headers = WORDS(condition)})->status, 304);
    ck_assert_int_eq(get(&server, "/web/dashboard.html")->status, 404);
}
END_TEST

Suite *http_suite(void)
{
    Suite *suite = suite_create("http");
    TCase *tests = suite_add_client_case(suite, "http");

    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, an_image_describes_itself);
    tcase_add_test(tests, head_and_not_modified_repeat_the_headers);
    tcase_add_test(tests, conditions_may_be_any_weak_listed_or_split);
    tcase_add_test(tests, the_current_rev_is_immutable);
    tcase_add_loop_test(tests, another_rev_redirects_by_a_relative_link, 0, COUNT(outdated));
    tcase_add_test(tests, the_catalog_is_revalidated);
    tcase_add_test(tests, an_atlas_never_meets_another_revs_image);
    tcase_add_test(tests, health_is_never_cached);
    tcase_add_test(tests, a_preflight_succeeds_whatever_the_target);
    tcase_add_test(tests, other_methods_are_refused);
    tcase_add_loop_test(tests, a_body_is_refused_and_ends_the_connection, 0, 2);
    tcase_add_loop_test(tests, a_mistake_is_explained_and_keeps_the_connection, 0, COUNT(mistakes));
    tcase_add_test(tests, an_overlong_target_is_refused);
    tcase_add_test(tests, hundreds_of_arguments_get_an_answer);
    tcase_add_test(tests, a_target_may_be_an_absolute_url);
    tcase_add_loop_test(tests, no_reply_depends_on_the_host, 0, COUNT(linking));
    tcase_add_test(tests, lengths_that_disagree_smuggle_nothing);
    tcase_add_test(tests, a_page_is_revalidated_and_confined);
    return suite;
}
