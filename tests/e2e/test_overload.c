#include "tests/e2e/client.h"
#include "tests/e2e/suites.h"

#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#define CROWD      32
#define BURST      500
#define IDLERS     5000
#define HOT_COUNT  10
#define SCAN_COUNT 600
#define DRIBBLE_MS 100

/* Slow enough that a crowd's requests all arrive while the first is being rendered. */
#define HEAVY "/v1/strip/oak.png?size=256&frames=32"

/* Many trees, which take far longer than a small sprite does, however fast the machine. */
#define HUGE "/v1/sheet/oak.png?size=64&decay=0..4&season=all&age=all&damage=none,storm"
#define TINY "/v1/sprite/oak.png?size=16"

static daemon_run server;

static void ask_at_once(const answer **out, int count, const char *target, int distinct_seeds)
{
    int connections[BURST];

    begin_at_once(connections, count, &server, target, distinct_seeds);
    for (int i = 0; i < count; i++)
        out[i] = receive(connections[i]);
}

static void close_all(const int *connections, int count)
{
    for (int i = 0; i < count; i++)
        close(connections[i]);
}

START_TEST(identical_misses_share_one_render)
{
    const answer *answers[CROWD];
    int renders = 0;

    daemon_start(&server, NULL);
    ask_at_once(answers, CROWD, HEAVY, 1);
    for (int i = 0; i < CROWD; i++) {
        ck_assert_int_eq(answers[i]->status, 200);
        assert_same_body(answers[i], answers[0]);
        renders += strcmp(header(answers[i], "X-Cache"), "miss") == 0;
    }
    ck_assert_int_eq(renders, 1);
    daemon_stop(&server);
}
END_TEST

START_TEST(a_burst_of_distinct_misses_is_served_whole)
{
    const answer *answers[BURST];

    daemon_start(&server, NULL);
    ask_at_once(answers, BURST, "/v1/sprite/oak.png?size=16", BURST);
    for (int i = 0; i < BURST; i++)
        ck_assert_str_eq(header(answers[i], "X-Cache"), "miss");
    daemon_stop(&server);
}
END_TEST

START_TEST(misses_beyond_the_queue_are_told_to_retry)
{
    const answer *answers[CROWD];
    int served = 0;

    daemon_start(&server, WORDS("--threads=1", "--max-queue=1"));
    ask_at_once(answers, CROWD, HEAVY, CROWD);
    for (int i = 0; i < CROWD; i++) {
        if (answers[i]->status == 200) {
            served++;
            continue;
        }
        ck_assert_int_eq(answers[i]->status, 503);
        ck_assert_str_eq(header(answers[i], "Retry-After"), "1");
        ck_assert_str_eq(header(answers[i], "Cache-Control"), "no-store");
    }
    ck_assert(served > 0 && served < CROWD);
    get_from(&server, SPRITE, "miss");
    daemon_stop(&server);
}
END_TEST

START_TEST(misses_past_the_deadline_are_told_to_retry)
{
    int connections[BURST];

    daemon_start(&server, WORDS("--threads=1", "--deadline=1"));
    begin_at_once(connections, BURST, &server, HUGE, BURST);

    const answer *last = receive(connections[BURST - 1]);
    ck_assert_int_eq(last->status, 503);
    ck_assert_str_eq(header(last, "Retry-After"), "1");
    close_all(connections, BURST - 1);

    get_from(&server, TINY, "miss");
    daemon_stop(&server);
}
END_TEST

START_TEST(hits_health_and_small_sprites_pass_a_queue_of_huge_sheets)
{
    int connections[BURST];

    daemon_start(&server, WORDS("--threads=1"));
    get_from(&server, SPRITE, "miss");
    begin_at_once(connections, BURST, &server, HUGE, BURST);
    await_metric(&server, "coppice_queue_length", BURST * 0.8);

    get_from(&server, SPRITE, "memory");
    ck_assert_int_eq(get(&server, "/healthz")->status, 200);
    get_from(&server, TINY, "miss");
    ck_assert_double_gt(metric(&server, "coppice_queue_length"), BURST * 0.5);

    daemon_kill(&server);
    close_all(connections, BURST);
}
END_TEST

START_TEST(a_scan_of_one_off_seeds_leaves_the_hot_set)
{
    daemon_start(&server, WORDS("--memory-size=256K", "--cache=none"));
    for (int i = 0; i < 2 * HOT_COUNT; i++)
        get(&server, text_of(TINY "&seed=hot%d", i % HOT_COUNT));
    for (int i = 0; i < SCAN_COUNT; i++)
        get_from(&server, text_of(TINY "&seed=%d", i), "miss");

    ck_assert_double_gt(metric(&server, "coppice_memory_cache_evictions_total"), SCAN_COUNT * 0.5);
    for (int i = 0; i < HOT_COUNT; i++)
        get_from(&server, text_of(TINY "&seed=hot%d", i), "memory");
    daemon_stop(&server);
}
END_TEST

START_TEST(thousands_of_idle_connections_are_held)
{
    static int connections[IDLERS];
    struct rlimit files;

    daemon_start(&server, NULL);
    ck_assert_int_eq(getrlimit(RLIMIT_NOFILE, &files), 0);
    files.rlim_cur = files.rlim_max;
    ck_assert_int_eq(setrlimit(RLIMIT_NOFILE, &files), 0);
    ck_assert_msg(files.rlim_max > IDLERS + BURST, "this test needs a higher 'ulimit -Hn'");

    for (int i = 0; i < IDLERS; i++)
        connections[i] = open_connection(&server);
    await_metric(&server, "coppice_connections", IDLERS);
    get_from(&server, SPRITE, "miss");

    for (int i = 0; i < IDLERS; i++) {
        send_get(connections[i], "/healthz");
        ck_assert_int_eq(receive(connections[i])->status, 200);
    }
    daemon_stop(&server);
}
END_TEST

static const char *const openings[] = {
    "",
    "GET /",
    "GET /healthz HTTP/1.1\r\nX-Slow: ",
    "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\nGET /",
};

START_TEST(a_dribbling_connection_is_closed)
{
    char received[BUFSIZ];

    daemon_start(&server, WORDS("--idle-timeout=1"));
    int connection = open_connection(&server);

    send_text(connection, openings[_i]);
    while (!has_news(connection, DRIBBLE_MS) || read(connection, received, sizeof received) > 0)
        send(connection, "a", 1, MSG_NOSIGNAL);
    close(connection);
    daemon_stop(&server);
}
END_TEST

START_TEST(a_busy_connection_outlives_the_idle_time)
{
    daemon_start(&server, WORDS("--idle-timeout=2"));
    get(&server, "/healthz");

    int idler = open_connection(&server);
    while (!has_news(idler, DRIBBLE_MS))
        ck_assert(get(&server, "/healthz")->reused_connection);
    ck_assert_int_eq(receive(idler)->status, 0);
    ck_assert(get(&server, "/healthz")->reused_connection);
    daemon_stop(&server);
}
END_TEST

Suite *overload_suite(void)
{
    Suite *suite = suite_create("overload");
    TCase *tests = suite_add_client_case(suite, "overload");

    tcase_add_test(tests, identical_misses_share_one_render);
    tcase_add_test(tests, a_burst_of_distinct_misses_is_served_whole);
    tcase_add_test(tests, misses_beyond_the_queue_are_told_to_retry);
    tcase_add_test(tests, misses_past_the_deadline_are_told_to_retry);
    tcase_add_test(tests, hits_health_and_small_sprites_pass_a_queue_of_huge_sheets);
    tcase_add_test(tests, a_scan_of_one_off_seeds_leaves_the_hot_set);
    tcase_add_test(tests, thousands_of_idle_connections_are_held);
    tcase_add_loop_test(tests, a_dribbling_connection_is_closed, 0, COUNT(openings));
    tcase_add_test(tests, a_busy_connection_outlives_the_idle_time);
    return suite;
}
