#include "tests/e2e/client.h"
#include "tests/e2e/suites.h"

static daemon_run server;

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

    daemon_start(&server, NULL);
    const answer *rendered = get_from(&server, STRIP, "miss");
    daemon_stop(&server);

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
    await_stored(&server, SPRITE);
    daemon_kill(&server);

    daemon_start(&server, NULL);
    get_from(&server, SPRITE, "disk");
    daemon_stop(&server);
}
END_TEST

START_TEST(a_favourite_that_was_evicted_is_rendered_again)
{
    daemon_start(&server, WORDS("--cache=none", "--memory-size=32K"));
    const answer *first = get_from(&server, SPRITE, "miss");
    get_from(&server, SPRITE, "memory");
    assert_same_body(first, get_from(&server, SPRITE, "memory"));

    for (int i = 0; i < 60; i++)
        get(&server, text_of("/v1/sprite/fir.png?size=16&seed=%d", i / 2));
    assert_same_body(first, get_from(&server, SPRITE, "miss"));
    daemon_stop(&server);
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
    tcase_add_test(tests, the_disk_tier_can_be_turned_off);
    tcase_add_test(tests, a_favourite_that_was_evicted_is_rendered_again);
    return suite;
}
