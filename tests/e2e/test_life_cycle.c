#include "tests/e2e/client.h"
#include "tests/e2e/suites.h"

#include <limits.h>
#include <signal.h>
#include <unistd.h>

#define IN_FLIGHT 8

static daemon_run server;

static const char *variable_in_folder(const char *name)
{
    char folder[PATH_MAX];

    ck_assert_ptr_nonnull(getcwd(folder, sizeof folder));
    return text_of("%s=%s", name, folder);
}

static const char *heavy_target(int seed)
{
    return text_of("/v1/strip/oak.png?size=256&seed=%d", seed);
}

static const int stop_signals[] = {SIGTERM, SIGINT};

START_TEST(a_stop_finishes_and_stores_what_was_accepted)
{
    int connections[IN_FLIGHT];
    const answer *answers[IN_FLIGHT];

    daemon_start(&server, WORDS("--threads=1"));
    for (int i = 0; i < IN_FLIGHT; i++) {
        connections[i] = open_connection(&server);
        send_get(connections[i], heavy_target(i));
    }

    /* The one thread reads a waiting request in every round, and each of these takes a round. */
    for (int i = 0; i < 2 * IN_FLIGHT; i++)
        get(&server, "/healthz");

    kill(server.process.id, stop_signals[_i]);
    for (int i = 0; i < IN_FLIGHT; i++)
        answers[i] = receive(connections[i]);
    ck_assert_int_eq(process_wait(&server.process), 0);

    daemon_start(&server, NULL);
    for (int i = 0; i < IN_FLIGHT; i++)
        assert_same_body(answers[i], get_from(&server, heavy_target(i), "disk"));
    daemon_stop(&server);
}
END_TEST

static int ask_health(void)
{
    process probe;

    return process_run(&probe,
                       WORDS("coppice", "health", text_of("--listen=127.0.0.1:%d", server.port)));
}

START_TEST(a_draining_daemon_is_not_ready_but_serves)
{
    daemon_start(&server, WORDS("--drain-delay=3600"));
    ck_assert_int_eq(get(&server, "/readyz")->status, 200);
    ck_assert_int_eq(ask_health(), 0);

    kill(server.process.id, SIGTERM);
    process_await(&server.process, "not ready");
    ck_assert_int_eq(get(&server, "/readyz")->status, 503);
    ck_assert_int_eq(get(&server, "/healthz")->status, 200);
    ck_assert_int_eq(ask_health(), 1);
    get_from(&server, SPRITE, "miss");

    /* A second signal ends the wait. */
    daemon_stop(&server);
    ck_assert_int_eq(ask_health(), 1);
}
END_TEST

START_TEST(a_drain_ends_by_itself)
{
    daemon_start(&server, WORDS("--drain-delay=1"));
    daemon_stop(&server);
    ck_assert_int_eq(process_count_in_log(&server.process, "not ready"), 1);
}
END_TEST

START_TEST(clients_that_hang_up_do_no_harm)
{
    daemon_start(&server, NULL);
    for (int i = 0; i < IN_FLIGHT; i++) {
        int connection = open_connection(&server);

        send_get(connection, heavy_target(i / 2));
        close(connection);
    }
    ck_assert_int_eq(get(&server, heavy_target(0))->status, 200);
    daemon_stop(&server);
}
END_TEST

START_TEST(a_taken_port_is_one_line_and_a_failure)
{
    process second;

    daemon_start(&server, NULL);
    const char *taken = text_of("127.0.0.1:%d", server.port);

    ck_assert_int_eq(process_run(&second, WORDS("coppice", "serve", "--listen", taken)), 1);
    ck_assert_str_eq(second.log,
                     text_of("coppice: cannot listen on %s: Address already in use\n", taken));
    daemon_stop(&server);
}
END_TEST

START_TEST(the_cache_defaults_to_the_xdg_folder)
{
    const char *home = variable_in_folder("HOME");

    daemon_start_with_environment(&server, WORDS(home, variable_in_folder("XDG_CACHE_HOME")));
    daemon_stop(&server);
    ck_assert(file_exists("coppice/cache.db") && !file_exists(".cache"));

    daemon_start_with_environment(&server, WORDS(home, "XDG_CACHE_HOME=relative"));
    daemon_stop(&server);
    ck_assert(file_exists(".cache/coppice/cache.db") && !file_exists("relative"));
}
END_TEST

START_TEST(a_tilde_is_the_home_and_none_is_no_file)
{
    daemon_start_with_environment(&server,
                                  WORDS(variable_in_folder("HOME"), "COPPICE_CACHE=~/a.db"));
    daemon_stop(&server);
    ck_assert(file_exists("a.db") && !file_exists("~"));

    daemon_start(&server, WORDS("--cache=None"));
    daemon_stop(&server);
    ck_assert(!file_exists("None"));
}
END_TEST

START_TEST(a_homeless_daemon_says_so_and_serves)
{
    daemon_start_with_environment(&server, NULL);
    get_from(&server, SPRITE, "miss");
    daemon_stop(&server);
    ck_assert_int_eq(process_count_in_log(&server.process, "no home"), 1);
}
END_TEST

START_TEST(variables_set_flags_but_the_command_line_wins)
{
    daemon_start_with_environment(&server, WORDS("COPPICE_CACHE=chosen.db", "COPPICE_THREADS=",
                                                 "COPPICE_MAX_PIXELS=100", "COPPICE_LISTEN=bad"));
    ck_assert_int_eq(get(&server, SPRITE)->status, 400);
    daemon_stop(&server);
    ck_assert(file_exists("chosen.db"));
}
END_TEST

Suite *life_cycle_suite(void)
{
    Suite *suite = suite_create("life cycle");
    TCase *tests = suite_add_client_case(suite, "life cycle");

    tcase_add_loop_test(tests, a_stop_finishes_and_stores_what_was_accepted, 0,
                        COUNT(stop_signals));
    tcase_add_test(tests, clients_that_hang_up_do_no_harm);
    tcase_add_test(tests, a_draining_daemon_is_not_ready_but_serves);
    tcase_add_test(tests, a_drain_ends_by_itself);
    tcase_add_test(tests, a_taken_port_is_one_line_and_a_failure);
    tcase_add_test(tests, the_cache_defaults_to_the_xdg_folder);
    tcase_add_test(tests, a_tilde_is_the_home_and_none_is_no_file);
    tcase_add_test(tests, a_homeless_daemon_says_so_and_serves);
    tcase_add_test(tests, variables_set_flags_but_the_command_line_wins);
    return suite;
}
