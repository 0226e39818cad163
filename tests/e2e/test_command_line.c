#include "tests/e2e/client.h"
#include "tests/e2e/suites.h"

#include <stdlib.h>

#define WORDS_MAX 8

static process program;

static void assert_one_line(const char *mention)
{
    ck_assert_int_eq(process_count_in_log(&program, "\n"), 1);
    ck_assert_msg(strstr(program.log, mention), "no '%s' in %s", mention, program.log);
    ck_assert_uint_eq(file_size(PROCESS_OUTPUT), 0);
}

static void assert_succeeds(const char *const *words)
{
    int status = process_run(&program, words);

    ck_assert_msg(status == 0, "%s gave %d: %.2000s", words[0], status, program.log);
}

static const struct {
    const char *words[WORDS_MAX];
    const char *target;
    const char *file;
} renders[] = {
    {{"coppice", "render", STRIP, "-o", "out.png"}, STRIP, "out.png"},
    {{"coppice", "render", "oak", "seed=7", "--output=out.png"}, SPRITE, "out.png"},
    {{"coppice", "render", "spruce", "seed=a&b c", "size=8", "scale=8"},
     "/v1/sprite/spruce.png?seed=a%26b%20c&size=8&scale=8",
     PROCESS_OUTPUT},
};

START_TEST(render_and_serve_give_the_same_sound_png)
{
    daemon_run server;

    daemon_start(&server, NULL);
    const answer *served = get_from(&server, renders[_i].target, "miss");
    daemon_stop(&server);

    assert_succeeds(renders[_i].words);
    assert_file_holds(renders[_i].file, served->body);

    file_write_content("served.png", served->body);
    assert_succeeds(WORDS("pngcheck", "served.png"));
}
END_TEST

static const struct {
    const char *words[WORDS_MAX];
    const char *mention;
} enquiries[] = {
    {{"coppice", "--help"}, "render"},
    {{"coppice", "--version"}, "coppice " PACKAGE_VERSION "\n"},
    {{"coppice", "serve", "--version"}, "coppice " PACKAGE_VERSION "\n"},
    {{"coppice", "serve", "--help"}, "--cache-size"},
    {{"coppice", "render", "-h"}, "season"},
};

START_TEST(help_and_version_go_to_standard_output)
{
    assert_succeeds(enquiries[_i].words);

    file_content output = file_read(PROCESS_OUTPUT);
    ck_assert_ptr_nonnull(strstr(output.bytes, enquiries[_i].mention));
    ck_assert_str_eq(program.log, "");
    free(output.bytes);
}
END_TEST

static const struct {
    const char *words[WORDS_MAX];
    const char *mention;
} misuses[] = {
    {{"coppice"}, "--help"},
    {{"coppice", "two\nlines"}, "two?lines"},
    {{"coppice", "serve", "--colour"}, "--colour"},
    {{"coppice", "serve", "--threads"}, "missing argument"},
    {{"coppice", "serve", "--threads=0"}, "--threads must be a whole number from 1"},
    {{"coppice", "serve", "--cache-size=1K"}, "from 1M"},
    {{"coppice", "serve", "--cache", ""}, "--cache"},
    {{"coppice", "serve", "--listen=8080"}, "127.0.0.1:8080"},
    {{"coppice", "serve", "now"}, "'now'"},
    {{"coppice", "serve", "--admin-listen=9080"}, "--admin-listen"},
    {{"coppice", "serve", "--admin-cors=example.com"}, "https://example.com"},
    {{"coppice", "serve", "--admin-cors=https://example.com/page"}, "origin"},
    {{"coppice", "serve", "--log-format=xml"}, "text or json"},
    {{"coppice", "sign", "oak"}, "needs a key"},
    {{"coppice", "sign", "oka"}, "'oak'"},
    {{"coppice", "render"}, "species"},
    {{"coppice", "render", "oka"}, "'oak'"},
    {{"coppice", "render", "oak", "size=7"}, "size"},
    {{"coppice", "render", "oak", "--max-pixels=10"}, "pixels"},
    {{"coppice", "render", "/healthz"}, "daemon"},
    {{"coppice", "render", "oak", "-o", "oak.GIF"}, ".apng"},
};

START_TEST(bad_usage_is_one_line_and_status_two)
{
    ck_assert_int_eq(process_run(&program, misuses[_i].words), 2);
    assert_one_line(misuses[_i].mention);
}
END_TEST

START_TEST(a_bad_variable_is_named)
{
    process_start(&program, WORDS("coppice", "serve"), WORDS("COPPICE_MEMORY_SIZE=lots"));
    ck_assert_int_eq(process_wait(&program), 2);
    assert_one_line("COPPICE_MEMORY_SIZE");
}
END_TEST

START_TEST(an_unwritable_output_is_a_failure)
{
    ck_assert_int_eq(process_run(&program, WORDS("coppice", "render", "oak", "-o", "no/a.png")), 1);
    assert_one_line("no/a.png");
}
END_TEST

static const char *const printers[] = {"--help", "species", "sign oak"};

START_TEST(a_full_standard_output_is_a_failure)
{
    const char *script = text_of("\"$0\" %s >/dev/full", printers[_i]);

    process_start(&program, WORDS("sh", "-c", script, process_coppice_path()),
                  WORDS("COPPICE_SIGNING_KEYS=an-example-key-0123456789"));
    ck_assert_int_eq(process_wait(&program), 1);
    assert_one_line("standard output");
}
END_TEST

START_TEST(an_atlas_is_written_with_its_image_and_spares_anothers)
{
    daemon_run server;
    char image[64];

    daemon_start(&server, NULL);
    const answer *served = get_from(&server, SPRITE, "miss");
    snprintf(image, sizeof image, "oak.%s.png", header(served, "Sprite-Rev"));
    daemon_stop(&server);

    assert_succeeds(WORDS("coppice", "render", "oak", "seed=6", "-o", "first.json"));
    assert_succeeds(WORDS("coppice", "render", "oak", "seed=7", "-o", "first.json"));
    assert_file_holds(image, served->body);

    ck_assert_int_eq(process_run(&program, WORDS("coppice", "render", "oak", "-o", "second.json")),
                     1);
    assert_one_line("another atlas");
    assert_file_holds(image, served->body);
    ck_assert(!file_exists("second.json"));
}
END_TEST

Suite *command_line_suite(void)
{
    Suite *suite = suite_create("command line");
    TCase *tests = suite_add_client_case(suite, "command line");

    tcase_add_loop_test(tests, render_and_serve_give_the_same_sound_png, 0, COUNT(renders));
    tcase_add_loop_test(tests, help_and_version_go_to_standard_output, 0, COUNT(enquiries));
    tcase_add_loop_test(tests, bad_usage_is_one_line_and_status_two, 0, COUNT(misuses));
    tcase_add_test(tests, an_atlas_is_written_with_its_image_and_spares_anothers);
    tcase_add_test(tests, a_bad_variable_is_named);
    tcase_add_test(tests, an_unwritable_output_is_a_failure);
    tcase_add_loop_test(tests, a_full_standard_output_is_a_failure, 0, COUNT(printers));
    return suite;
}
