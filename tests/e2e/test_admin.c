#include "tests/e2e/client.h"
#include "tests/e2e/suites.h"

#include <jansson.h>

#define TOKEN  "a-token-of-enough-length"
#define ORIGIN "https://tools.example"

static daemon_run server;

static const char *const private_routes[] = {"/metrics", "/v1/stats.json", "/dashboard"};

static const answer *ask_admin(const char *target, const char *header_line)
{
    return ask(&server, (question){target, .headers = WORDS(header_line), .is_for_admin = true});
}

static void make_traffic(void)
{
    get_from(&server, STRIP, "miss");
    get_from(&server, STRIP, "memory");
    get_from(&server, SPRITE, "miss");
    for (int i = 0; i < 3; i++)
        get_from(&server, SPRITE, "memory");
    get(&server, "/v1/sprite/oak.png?size=1");
    get(&server, "/a-route-that-a-client-made-up");
    get_from_admin(&server, SPRITE);
}

START_TEST(the_operators_routes_answer_only_on_their_own_port)
{
    daemon_start(&server, NULL);
    ck_assert_int_eq(get(&server, private_routes[_i])->status, 404);
    ck_assert_int_eq(get_from_admin(&server, private_routes[_i])->status, 200);
    ck_assert_int_eq(ask_admin(private_routes[_i], "Host: LocalHost:9080")->status, 200);
    ck_assert_int_eq(ask_admin(private_routes[_i], "Host: rebound.example:9080")->status, 403);
    daemon_stop(&server);
}
END_TEST

START_TEST(metrics_count_public_requests_under_fixed_labels)
{
    daemon_start(&server, NULL);
    make_traffic();
    ck_assert_double_eq(metric(&server, "coppice_requests_total{route=\"sprite\",status=\"200\"}"),
                        4);
    ck_assert_double_eq(metric(&server, "coppice_requests_total{route=\"sprite\",status=\"400\"}"),
                        1);
    ck_assert_double_eq(metric(&server, "coppice_requests_total{route=\"other\",status=\"404\"}"),
                        1);
    ck_assert_double_eq(metric(&server, "coppice_cache_replies_total{tier=\"memory\"}"), 4);
    ck_assert_double_eq(metric(&server, "coppice_request_duration_seconds_count{tier=\"miss\"}"),
                        2);
    ck_assert_double_gt(metric(&server, "coppice_request_duration_seconds_sum{tier=\"miss\"}"), 0);
    ck_assert_double_eq(metric(&server, "coppice_memory_cache_entries"), 2);
    await_metric(&server, "coppice_disk_cache_wal_bytes", 1);

    const answer *all = get_from_admin(&server, "/metrics");
    ck_assert_str_eq(header(all, "Cache-Control"), "no-store");
    ck_assert_ptr_null(strstr(all->body.bytes, "made-up"));
    daemon_stop(&server);
}
END_TEST

START_TEST(stats_give_the_figures_and_the_favourites)
{
    int total, misses, threads, favourite_count;
    const char *favourite, *runner_up;

    daemon_start(&server, NULL);
    make_traffic();

    json_t *stats = json_loads(get_from_admin(&server, "/v1/stats.json?_=1")->body.bytes, 0, NULL);
    ck_assert_int_eq(json_unpack(stats, "{s:{s:i}, s:{s:i}, s:{s:i}, s:[{s:s, s:i}, {s:s}!]}",
                                 "requests", "total", &total, "hits", "miss", &misses, "queue",
                                 "threads", &threads, "top", "path", &favourite, "requests",
                                 &favourite_count, "path", &runner_up),
                     0);
    ck_assert_int_eq(total, 8);
    ck_assert_int_eq(misses, 2);
    ck_assert_int_eq(threads, 2);
    ck_assert_str_eq(favourite, "/v1/sprite/seed=7/oak.png");
    ck_assert_int_eq(favourite_count, 4);
    ck_assert_str_eq(runner_up, "/v1/strip/seed=7/season=autumn/oak.png");
    json_decref(stats);
    daemon_stop(&server);
}
END_TEST

START_TEST(a_token_guards_all_but_health)
{
    static const char *const guarded[] = {"/metrics", "/v1/stats.json", "/dashboard", SPRITE};

    file_write("token", TOKEN "\r\n");
    daemon_start(&server, WORDS("--admin-token-file=token"));
    for (int i = 0; i < COUNT(guarded); i++) {
        const answer *refused = get_from_admin(&server, guarded[i]);

        ck_assert_int_eq(refused->status, 401);
        ck_assert_str_eq(header(refused, "WWW-Authenticate"), "Bearer");
        ck_assert_int_eq(ask_admin(guarded[i], "Authorization: Bearer " TOKEN "x")->status, 401);
        ck_assert_int_eq(ask_admin(guarded[i], "Authorization: bearer  " TOKEN)->status, 200);
    }
    ck_assert_int_eq(get_from_admin(&server, "/readyz")->status, 200);
    ck_assert_int_eq(get(&server, SPRITE)->status, 200);
    daemon_stop(&server);
}
END_TEST

START_TEST(no_origin_but_the_admitted_one_may_read_the_figures)
{
    const char *allow = "Access-Control-Allow-Origin";
    question preflight = {"/v1/stats.json", .method = "OPTIONS", .is_for_admin = true};

    daemon_start(&server, NULL);
    ck_assert_str_eq(header(ask_admin("/v1/stats.json", "Origin: " ORIGIN), allow), "");
    ck_assert_str_eq(header(ask_admin("/metrics", "Origin: " ORIGIN), allow), "");
    daemon_stop(&server);

    daemon_start(&server, WORDS("--admin-cors=https://Tools.example/"));
    ck_assert_str_eq(header(get_from_admin(&server, "/v1/stats.json"), allow), ORIGIN);
    ck_assert_str_eq(header(ask(&server, preflight), allow), ORIGIN);
    ck_assert_str_eq(header(ask(&server, preflight), "Access-Control-Allow-Headers"),
                     "*, Authorization");
    daemon_stop(&server);
}
END_TEST

START_TEST(an_admin_port_that_was_asked_for_must_be_free)
{
    process second;

    daemon_start(&server, NULL);
    const char *taken = text_of("--admin-listen=127.0.0.1:%d", server.admin_port);

    ck_assert_int_eq(process_run(&second, WORDS("coppice", "serve", "--listen=127.0.0.1:0", taken)),
                     1);
    ck_assert_int_eq(process_count_in_log(&second, "\n"), 1);
    ck_assert_int_eq(process_count_in_log(&second, "already in use"), 1);
    daemon_stop(&server);
}
END_TEST

Suite *admin_suite(void)
{
    Suite *suite = suite_create("admin");
    TCase *tests = suite_add_client_case(suite, "admin");

    tcase_add_loop_test(tests, the_operators_routes_answer_only_on_their_own_port, 0,
                        COUNT(private_routes));
    tcase_add_test(tests, metrics_count_public_requests_under_fixed_labels);
    tcase_add_test(tests, stats_give_the_figures_and_the_favourites);
    tcase_add_test(tests, a_token_guards_all_but_health);
    tcase_add_test(tests, no_origin_but_the_admitted_one_may_read_the_figures);
    tcase_add_test(tests, an_admin_port_that_was_asked_for_must_be_free);
    return suite;
}
