/* Two replicas behind real proxies, which run the files of docker/. */
#include "tests/deploy/sandbox.h"
#include "tests/deploy/suites.h"

#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define PORT          8080
#define REPLICA_COUNT 2
#define SEED_COUNT    40
#define WAVES         30
#define WAVE_SIZE     32
#define POLL_US       20000

static daemon_run replicas[REPLICA_COUNT];
static daemon_run proxy = {.port = PORT};

static const char *scratch_folder(void)
{
    char folder[PATH_MAX];

    ck_assert_ptr_nonnull(getcwd(folder, sizeof folder));
    return text_of("%s", folder);
}

static void await_proxy(const char *target)
{
    while (!can_connect(&proxy) || get(&proxy, target)->status != 200)
        usleep(POLL_US);
}

static void start_replicas(void)
{
    sandbox_replace_file("/etc/hosts", "127.0.0.11 coppice-1\n127.0.0.12 coppice-2\n");
    for (int i = 0; i < REPLICA_COUNT; i++)
        daemon_start(&replicas[i], WORDS(text_of("--listen=coppice-%d:%d", i + 1, PORT),
                                         text_of("--cache=cache-%d.db", i + 1)));
}

static void run_nginx(const char *configuration)
{
    process_start(&proxy.process,
                  WORDS("nginx", "-e", "stderr", "-p", scratch_folder(), "-c", configuration),
                  NULL);
}

/* The replicas share its machine and its port here, and nobody reads its log until it ends. */
static void start_nginx(void)
{
    process edit;

    ck_assert_int_eq(
        process_run(&edit,
                    WORDS("sed",
                          "s/listen 8080/listen 127.0.0.1:8080/; s/stderr warn/errors.log warn/",
                          source_file("docker/nginx.conf"))),
        0);
    ck_assert_int_eq(rename(PROCESS_OUTPUT, "nginx.conf"), 0);
    run_nginx("nginx.conf");
    await_proxy("/healthz");
}

static void start_varnish(void)
{
    const char *folder = text_of("%s/varnish", scratch_folder());

    process_start(&proxy.process,
                  WORDS("varnishd", "-F", "-j", "none", "-T", "none", "-n", folder, "-a",
                        "127.0.0.1:8080", "-f", source_file("docker/varnish.vcl")),
                  NULL);
    await_proxy("/healthz");
}

static void (*const proxies[])(void) = {start_nginx, start_varnish};

static void stop_proxy(void)
{
    kill(proxy.process.id, SIGTERM);
    process_wait(&proxy.process);
}

static double served_by(const daemon_run *replica, const char *route)
{
    return metric(replica, text_of("coppice_requests_total{route=\"%s\",status=\"200\"}", route));
}

START_TEST(a_repeat_never_reaches_the_origin)
{
    proxies[_i]();
    for (int i = 0; i < SEED_COUNT; i++) {
        const char *target = text_of("/v1/sprite/seed=%d/oak.png", i);
        const answer *first = get(&proxy, target);
        const char *condition = text_of("If-None-Match: %s", header(first, "ETag"));

        assert_same_body(first, ask(&proxy, (question){target, .headers = WORDS("Cookie: a=b")}));
        ck_assert_int_eq(ask(&proxy, (question){target, .headers = WORDS(condition)})->status, 304);
    }

    double first_share = served_by(&replicas[0], "sprite");
    ck_assert_double_eq(first_share + served_by(&replicas[1], "sprite"), SEED_COUNT);
    ck_assert(first_share > 0 && first_share < SEED_COUNT);
    stop_proxy();
}
END_TEST

START_TEST(an_atlas_and_its_image_go_to_one_replica)
{
    proxies[_i]();
    for (int i = 0; i < SEED_COUNT; i++) {
        double before = served_by(&replicas[0], "strip");
        const answer *atlas = get(&proxy, text_of("/v1/strip/size=16/oak.json?seed=0.%d", i));

        get_from(&proxy,
                 text_of("/v1/strip/size=16/oak.%s.png?seed=0.%d", header(atlas, "Sprite-Rev"), i),
                 "miss");
        ck_assert_double_ne(served_by(&replicas[0], "strip") - before, 1);
    }
    stop_proxy();
}
END_TEST

START_TEST(refusals_and_redirects_pass_through)
{
    proxies[_i]();
    ck_assert_str_eq(header(get(&proxy, "/v1/sprite/oka.png"), "Content-Type"),
                     "application/problem+json");
    ck_assert_int_eq(get(&proxy, "/metrics")->status, 404);

    const answer *moved =
        ask(&proxy, (question){"/v1/sprite/rev=old/seed=a%2Fb/oak.png", .follows_redirects = true});
    assert_same_body(moved, get_from_admin(&replicas[0], "/v1/sprite/oak.png?seed=a%2Fb"));
    stop_proxy();
}
END_TEST

START_TEST(stopping_a_replica_under_load_fails_no_request)
{
    int connections[WAVE_SIZE];

    proxies[_i % COUNT(proxies)]();
    for (int wave = 0; wave < WAVES; wave++) {
        for (int i = 0; i < WAVE_SIZE; i++) {
            connections[i] = begin_get(&proxy, text_of("/v1/strip/seed=%d-%d/oak.png", wave, i));
            if (wave == WAVES / 3 && i == WAVE_SIZE / 2)
                kill(replicas[0].process.id, _i < COUNT(proxies) ? SIGTERM : SIGKILL);
        }
        for (int i = 0; i < WAVE_SIZE; i++)
            ck_assert_int_eq(receive(connections[i])->status, 200);
    }
    ck_assert_int_eq(process_wait(&replicas[0].process), _i < COUNT(proxies) ? 0 : -SIGKILL);
    stop_proxy();
}
END_TEST

START_TEST(path_form_works_under_a_prefix_that_drops_queries)
{
    run_nginx(source_file("tests/deploy/prefix.conf"));
    await_proxy("/art/healthz");

    const answer *first = get(&proxy, "/art/v1/sprite/seed=1/oak.png");
    ck_assert_str_ne(header(first, "ETag"),
                     header(get(&proxy, "/art/v1/sprite/seed=2/oak.png"), "ETag"));
    assert_same_body(get(&proxy, "/art/v1/sprite/oak.png?seed=1"),
                     get(&proxy, "/art/v1/sprite/oak.png?seed=2"));
    assert_same_body(first, ask(&proxy, (question){"/art/v1/sprite/seed=1/rev=old/oak.png",
                                                   .follows_redirects = true}));
    ck_assert_int_eq(get(&proxy, "/art/v1/sprite/seed=a%2Fb/oak.png")->status, 200);

    const answer *atlas = get(&proxy, "/art/v1/sprite/seed=1/oak.json");
    const char *image = text_of("oak.%s.png", header(atlas, "Sprite-Rev"));
    ck_assert_ptr_nonnull(strstr(atlas->body.bytes, text_of("\"image\":\"%s\"", image)));
    assert_same_body(first, get(&proxy, text_of("/art/v1/sprite/seed=1/%s", image)));
    stop_proxy();
}
END_TEST

Suite *proxies_suite(void)
{
    Suite *suite = suite_create("proxies");
    TCase *tests = suite_add_sandbox_case(suite, "proxies");

    tcase_add_checked_fixture(tests, start_replicas, NULL);
    tcase_add_loop_test(tests, a_repeat_never_reaches_the_origin, 0, COUNT(proxies));
    tcase_add_loop_test(tests, an_atlas_and_its_image_go_to_one_replica, 0, COUNT(proxies));
    tcase_add_loop_test(tests, refusals_and_redirects_pass_through, 0, COUNT(proxies));
    tcase_add_loop_test(tests, stopping_a_replica_under_load_fails_no_request, 0,
                        2 * COUNT(proxies));
    tcase_add_test(tests, path_form_works_under_a_prefix_that_drops_queries);
    return suite;
}
