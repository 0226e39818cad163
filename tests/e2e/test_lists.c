#include "tests/e2e/client.h"
#include "tests/e2e/suites.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define KEY "an-example-key-0123456789"

static daemon_run server;
static process program;

static int run_export(const char *list)
{
    file_write("list", list);
    return process_run(&program, WORDS("coppice", "export", "list", "out"));
}

static const char *printed(void)
{
    file_content output = file_read(PROCESS_OUTPUT);
    const char *text = text_of("%s", output.bytes);

    free(output.bytes);
    return text;
}

/* The paths below "out", in order, a line each. */
static const char *exported(void)
{
    process finder;

    process_run(&finder, WORDS("sh", "-c", "find out -type f | cut -c4- | LC_ALL=C sort"));
    return printed();
}

static void assert_logged(const char *mention)
{
    ck_assert_msg(strstr(program.log, mention), "no '%s' in %s", mention, program.log);
    ck_assert_int_eq(process_count_in_log(&program, "\n"), 1);
}

#define TWO_SEEDS                                                                                  \
    "/v1/sprite/seed=1/size=16/scots-pine.png\n/v1/sprite/seed=2/size=16/scots-pine.png\n"

static const struct {
    const char *list;
    const char *files;
} lists[] = {
    {"/v1/sprite/scots-pine.png?seed=1..2&size=16", TWO_SEEDS},
    {"/v1/sprite/seed=1,2/size=16/scots-pine.png\n", TWO_SEEDS},
    {"https://cdn.example/art/v1/sprite/seed=1..2/scots_pine.png?SIZE=16&v=3&\n", TWO_SEEDS},
    {"localhost:8080/v1/sprite/scots-pine.png seed=1,2 size=16", TWO_SEEDS},
    {"Scots Pine  seed = 1, 2\tsize=16 # by the lake\n", TWO_SEEDS},
    {"\xEF\xBB\xBF# trees\r\n\r\n\"scots-pine seed=1,2 size=16\"\r\n", TWO_SEEDS},
    {"scots-pine seed=1 size=16\rscots-pine seed=1..2 size=16\r", TWO_SEEDS},
    {"oak,fir seed=0", "/v1/sprite/seed=0/fir.png\n/v1/sprite/seed=0/oak.png\n"},
    {"/v1/sprite/oak.png?seed=A%2Cb%2E.c", "/v1/sprite/seed=A,b..c/oak.png\n"},
    {"/v1/sheet/wood.png?species=oak,fir&seed=1..2",
     "/v1/sheet/species=oak,fir/seed=1..2/wood.png\n"},
    {"/v1/scene/meadow.png?species=poppy,daisy&seed=1,2",
     "/v1/scene/species=poppy,daisy/seed=1/meadow.png\n/v1/scene/species=poppy,daisy/seed=2/"
     "meadow.png\n"},
    {"/v1/species.json", "/v1/species.json\n"},
};

START_TEST(a_list_gives_these_files)
{
    ck_assert_msg(run_export(lists[_i].list) == 0, "%s", program.log);
    ck_assert_str_eq(exported(), lists[_i].files);
}
END_TEST

START_TEST(exported_files_are_what_the_daemon_serves_at_their_paths)
{
    int count = 0;

    ck_assert_int_eq(run_export("/v1/strip/oak,birch.json?season=all&size=24\n/v1/rig/oak.json\n"),
                     0);
    assert_logged("wrote 18 files");

    char *rest = (char *)exported();
    daemon_start(&server, NULL);
    for (const char *path; *(path = strsep(&rest, "\n")); count++)
        assert_file_holds(text_of("out%s", path), get_from(&server, path, "miss")->body);
    daemon_stop(&server);
    ck_assert_int_eq(count, 18);
}
END_TEST

START_TEST(all_is_every_species)
{
    ck_assert_int_eq(run_export("all size=8"), 0);
    ck_assert(file_exists("out/v1/sprite/size=8/acacia.png"));
    ck_assert(file_exists("out/v1/sprite/size=8/willow.png"));
}
END_TEST

static const struct {
    const char *line;
    const char *mention;
} mistakes[] = {
    {"oak,oka", "'oak'"},
    {"oak size=7..9", "size"},
    {"oak seed=9..1", "9..1"},
    {"oak seed=1 autumn", "'autumn'"},
    {"oak seed=1, size=32", "not a comma"},
    {"oak seed=1..2000000", "million"},
    {"/v1/sprite/oak.png?seed=a%2F%2E.%2F%2E.%2Fescape", "no '/'"},
    {"oak seed=a/v1/b", "no '/'"},
    {"oak seed=\"7\"", "without quotes"},
    {"oak seed = 'old oak'", "without quotes"},
    {"'/v1/sprite/oak.png?seed=3' size=32", "no species"},
    {"/healthz", "daemon"},
};

START_TEST(a_bad_request_names_its_line_and_nothing_is_written)
{
    ck_assert_int_eq(run_export(text_of("oak\r\n\r\n%s\r\n", mistakes[_i].line)), 2);
    assert_logged("list:3: ");
    assert_logged(mistakes[_i].mention);
    ck_assert(!file_exists("out"));
}
END_TEST

START_TEST(a_folder_that_cannot_be_written_is_one_line_and_a_failure)
{
    file_write("out", "in the way");
    ck_assert_int_eq(run_export("oak seed=1..20"), 1);
    assert_logged("cannot write 'out/v1/sprite/seed=");
}
END_TEST

START_TEST(an_interrupted_export_leaves_only_whole_files)
{
    file_write("list", "oak seed=1..20000 size=256");
    process_start(&program, WORDS("coppice", "export", "list", "out"), NULL);
    while (!file_exists("out/v1/sprite/seed=3/size=256/oak.png"))
        usleep(1000);
    kill(program.id, SIGINT);

    ck_assert_int_eq(process_wait(&program), 1);
    assert_logged("interrupted after");
    ck_assert_ptr_null(strstr(exported(), ".tmp"));
    ck_assert_int_eq(process_run(&program, WORDS("sh", "-c", "pngcheck -q out/*/*/*/*/*")), 0);
}
END_TEST

START_TEST(progress_shows_on_a_terminal)
{
    const char *command = text_of("'%s' export list out", process_coppice_path());

    file_write("list", "oak seed=1..300");
    ck_assert_int_eq(process_run(&program, WORDS("script", "-qec", command, "/dev/null")), 0);
    ck_assert_ptr_nonnull(strstr(printed(), " of 300"));
}
END_TEST

static int run_warm(const char *list, const char *flag)
{
    file_write("list", list);
    return process_run(&program, WORDS("coppice", "warm", "list", "--cache", DATABASE, flag));
}

START_TEST(a_warmed_file_answers_from_disk)
{
    ck_assert_int_eq(run_warm("/v1/strip/oak.json?seed=1..2", NULL), 0);
    ck_assert_int_eq(run_warm("/v1/strip/oak.json?seed=1..3", NULL), 0);
    assert_logged("holds all 6 replies, 2 of them new");

    daemon_start(&server, NULL);
    get_from(&server, "/v1/strip/seed=3/oak.json", "disk");
    ck_assert_str_eq(header(get_from(&server, "/v1/strip/seed=1/oak.png", "disk"), "Sprite-Frames"),
                     "16");
    daemon_stop(&server);
}
END_TEST

START_TEST(warming_says_when_the_budget_is_too_small)
{
    const char *many = "oak seed=1..600 scale=3";

    ck_assert_int_eq(run_warm(many, "--cache-size=1M"), 1);
    assert_logged("needs a larger --cache-size");
    ck_assert_int_eq(run_warm(many, NULL), 0);
    ck_assert_int_eq(run_warm("oak", "--cache-size=1M"), 2);
    assert_logged("larger than 1M already");
}
END_TEST

START_TEST(a_running_daemon_is_warmed_by_asking_it)
{
    file_write("keys", KEY);
    daemon_start(&server, WORDS("--signing-key-file=keys"));
    const char *daemon = text_of("--daemon=127.0.0.1:%d", server.port);

    ck_assert_int_eq(run_warm("oak seed=1..8", NULL), 1);
    assert_logged("--daemon");
    ck_assert_int_eq(run_warm("oak seed=1..8", daemon), 1);
    assert_logged("403 Forbidden");

    ck_assert_int_eq(
        process_run(&program, WORDS("coppice", "warm", "list", daemon, "--signing-key-file=keys")),
        0);
    ck_assert_str_eq(header(get_from_admin(&server, SPRITE), "X-Cache"), "memory");
    daemon_stop(&server);
}
END_TEST

START_TEST(warming_leaves_a_foreign_file_alone)
{
    file_write(DATABASE, "notes");
    ck_assert_int_eq(run_warm("oak", NULL), 1);
    assert_logged("not a Coppice cache");
    assert_file_holds(DATABASE, (file_content){"notes", strlen("notes")});
}
END_TEST

Suite *lists_suite(void)
{
    Suite *suite = suite_create("lists");
    TCase *tests = suite_add_client_case(suite, "lists");

    tcase_add_loop_test(tests, a_list_gives_these_files, 0, COUNT(lists));
    tcase_add_test(tests, exported_files_are_what_the_daemon_serves_at_their_paths);
    tcase_add_test(tests, all_is_every_species);
    tcase_add_loop_test(tests, a_bad_request_names_its_line_and_nothing_is_written, 0,
                        COUNT(mistakes));
    tcase_add_test(tests, a_folder_that_cannot_be_written_is_one_line_and_a_failure);
    tcase_add_test(tests, an_interrupted_export_leaves_only_whole_files);
    tcase_add_test(tests, progress_shows_on_a_terminal);
    tcase_add_test(tests, a_warmed_file_answers_from_disk);
    tcase_add_test(tests, warming_says_when_the_budget_is_too_small);
    tcase_add_test(tests, a_running_daemon_is_warmed_by_asking_it);
    tcase_add_test(tests, warming_leaves_a_foreign_file_alone);
    return suite;
}
