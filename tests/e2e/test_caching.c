#include "tests/e2e/client.h"
#include "tests/e2e/suites.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define CROWD 32
#define BURST 500

/* Slow enough that a crowd's requests all arrive while the first is being rendered. */
#define HEAVY "/v1/strip/oak.png?size=256&frames=32"

static daemon_run server;

/* The daemon sleeps while the requests are sent, so that it finds them all at once. */
static void ask_at_once(const answer **out, int count, const char *target, int distinct_seeds)
{
    int connections[BURST];

    kill(server.process.id, SIGSTOP);
    for (int i = 0; i < count; i++) {
        connections[i] = open_connection(&server);
        send_get(connections[i], text_of("%s&seed=%d", target, i % distinct_seeds));
    }
    kill(server.process.id, SIGCONT);

    for (int i = 0; i < count; i++)
        out[i] = receive(connections[i]);
}

static const answer *cache_and_stop(const char *target)
{
    daemon_start(&server, NULL);
    const answer *got = get_from(&server, target, "miss");
    daemon_stop(&server);
    return got;
}

START_TEST(every_spelling_finds_one_entry)
{
    daemon_start(&server, NULL);
    const answer *first = get_from(&server, "/v1/sprite/seed=8/size=64/OAK.png", "miss");
    assert_same_body(first, get_from(&server, "/v1/sprite/oak.png?seed=%38&v=1", "memory"));
    get_from(&server, SPRITE, "miss");
    daemon_stop(&server);
}
END_TEST

START_TEST(a_restart_finds_the_reply_on_disk)
{
    static const char *const names[] = {
        "Content-Type", "ETag", "Sprite-Anchor", "Sprite-Duration", "Sprite-Frames", NULL,
    };
    const answer *rendered = cache_and_stop(STRIP);

    daemon_start(&server, NULL);
    const answer *stored = get_from(&server, STRIP, "disk");
    assert_same_body(stored, rendered);
    for (const char *const *name = names; *name; name++)
        ck_assert_str_eq(header(stored, *name), header(rendered, *name));

    get_from(&server, STRIP, "memory");
    daemon_stop(&server);
}
END_TEST

START_TEST(writes_reach_the_disk_unprompted_and_survive_a_kill)
{
    daemon_start(&server, WORDS("--memory-size=0"));
    while (strcmp(header(get(&server, SPRITE), "X-Cache"), "disk") != 0)
        usleep(50000);
    kill(server.process.id, SIGKILL);
    ck_assert_int_eq(process_wait(&server.process), -SIGKILL);

    daemon_start(&server, NULL);
    get_from(&server, SPRITE, "disk");
    daemon_stop(&server);
}
END_TEST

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

START_TEST(a_flipped_byte_on_disk_is_rendered_again)
{
    const answer *original = cache_and_stop("/v1/sprite/oak.png?size=16");

    file_content database = file_read(DATABASE);
    char *image = memmem(database.bytes, database.size, original->body.bytes, original->body.size);
    ck_assert_ptr_nonnull(image);
    image[original->body.size / 2] ^= 1;
    file_write_content(DATABASE, database);
    free(database.bytes);

    assert_same_body(cache_and_stop("/v1/sprite/oak.png?size=16"), original);
    ck_assert_int_eq(process_count_in_log(&server.process, "damaged record"), 1);
}
END_TEST

START_TEST(a_foreign_file_is_reported_once_and_left_alone)
{
    file_write(DATABASE, "notes");
    cache_and_stop(SPRITE);

    ck_assert_int_eq(process_count_in_log(&server.process, "not a Coppice cache"), 1);
    assert_file_holds(DATABASE, (file_content){"notes", strlen("notes")});
}
END_TEST

START_TEST(two_daemons_on_one_file_both_serve)
{
    daemon_run second;

    daemon_start(&server, NULL);
    daemon_start(&second, NULL);
    assert_same_body(get(&server, SPRITE), get_from(&second, SPRITE, "miss"));
    daemon_stop(&second);
    daemon_stop(&server);
    ck_assert_int_eq(process_count_in_log(&second.process, "in use by another process"), 1);
}
END_TEST

START_TEST(the_disk_tier_can_be_turned_off)
{
    daemon_start(&server, WORDS("--cache=none"));
    get_from(&server, SPRITE, "miss");
    get_from(&server, SPRITE, "memory");
    daemon_stop(&server);
    ck_assert(!file_exists("none") && !file_exists(DATABASE));
}
END_TEST

Suite *caching_suite(void)
{
    Suite *suite = suite_create("caching");
    TCase *tests = suite_add_client_case(suite, "caching");

    tcase_add_test(tests, every_spelling_finds_one_entry);
    tcase_add_test(tests, a_restart_finds_the_reply_on_disk);
    tcase_add_test(tests, writes_reach_the_disk_unprompted_and_survive_a_kill);
    tcase_add_test(tests, identical_misses_share_one_render);
    tcase_add_test(tests, a_burst_of_distinct_misses_is_served_whole);
    tcase_add_test(tests, misses_beyond_the_queue_are_told_to_retry);
    tcase_add_test(tests, a_flipped_byte_on_disk_is_rendered_again);
    tcase_add_test(tests, a_foreign_file_is_reported_once_and_left_alone);
    tcase_add_test(tests, two_daemons_on_one_file_both_serve);
    tcase_add_test(tests, the_disk_tier_can_be_turned_off);
    return suite;
}
