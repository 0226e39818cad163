#include "tests/e2e/client.h"
#include "tests/e2e/suites.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define STOUT(girth)                                                                               \
    "{\"format\": 1, \"id\": \"stout\", \"extends\": \"oak\", \"trunk\": {\"girth\": " girth "}}"

static process program;

/* The caller frees the bytes. */
static file_content output_of(int status, const char *const *words)
{
    ck_assert_msg(process_run(&program, words) == status, "%.2000s", program.log);
    return file_read(PROCESS_OUTPUT);
}

static void assert_prints(int status, const char *const *words, const char *text)
{
    file_content output = output_of(status, words);
    ck_assert_msg(strstr(output.bytes, text), "%.2000s", output.bytes);
    free(output.bytes);
}

static void make_folder(void)
{
    ck_assert_int_eq(mkdir("plants", S_IRWXU), 0);
    ck_assert_int_eq(mkdir("plants/trees", S_IRWXU), 0);
    file_write("plants/trees/Stout Oak.JSON", STOUT("0.15"));
    file_write("plants/._stout.json", "junk");
    file_write("plants/notes.txt", "junk");
    file_write("plants/species.schema.json", "junk");
    ck_assert_int_eq(mkfifo("plants/pipe.json", S_IRWXU), 0);
    ck_assert_int_eq(symlink("..", "plants/trees/up"), 0);
}

START_TEST(a_file_draws_as_its_tuning_does)
{
    make_folder();
    file_content tuned = output_of(0, WORDS("coppice", "render", "oak", "tune.trunk.girth=0.15"));
    free(output_of(0, WORDS("coppice", "render", "stout", "--species-dir", "plants")).bytes);
    assert_file_holds(PROCESS_OUTPUT, tuned);
    free(tuned.bytes);
}
END_TEST

START_TEST(the_list_names_a_users_file)
{
    make_folder();
    assert_prints(0, WORDS("coppice", "species"), "\noak ");
    assert_prints(0, WORDS("coppice", "species", "--species-dir", "plants"),
                  "English oak (plants/trees/Stout Oak.JSON)\n");
}
END_TEST

static file_content catalog_with(const char *text)
{
    file_write("stout.json", text);
    return output_of(0, WORDS("coppice", "render", "/v1/species.json", "--species-dir", "."));
}

START_TEST(editing_a_file_changes_the_rev)
{
    file_content before = catalog_with(STOUT("0.15"));
    file_content after = catalog_with(STOUT("0.150001"));
    ck_assert(strcmp(before.bytes, after.bytes) != 0);
    free(after.bytes);
    free(before.bytes);
}
END_TEST

START_TEST(a_check_judges_every_file)
{
    file_write("good.json", STOUT("0.15"));
    assert_prints(0, WORDS("coppice", "species", "check", "good.json", "."), "good.json: ok");

    file_write("comma.json", "{\r\n\"format\": 1,\r\n}");
    file_write("range.json",
               "{\"format\": 1, \"id\": \"a\", \"extends\": \"stout\", \"height_m\": 0}");
    file_write_content("wide.json", (file_content){"\xFF\xFE{\0}\0", 6});
    assert_prints(EXIT_FAILURE, WORDS("coppice", "species", "check", ".", "none.json"),
                  "good.json: ok: the species stout\n");
    ck_assert_int_eq(process_count_in_log(&program, "comma.json: line 3, column 1: "), 1);
    ck_assert_int_eq(process_count_in_log(&program, "range.json: height_m: must be a number from"),
                     1);
    ck_assert_int_eq(process_count_in_log(&program, "wide.json: is not UTF-8 text"), 1);
    ck_assert_int_eq(process_count_in_log(&program, "cannot read 'none.json': No such file"), 1);
}
END_TEST

START_TEST(a_faulty_file_stops_the_daemon_and_is_named)
{
    file_write("stout.json", STOUT("15"));
    int status = process_run(&program, WORDS("coppice", "serve", "--listen", "127.0.0.1:0",
                                             "--cache", "none", "--species-dir", "."));
    ck_assert_int_eq(status, EXIT_FAILURE);
    ck_assert_msg(strstr(program.log, "stout.json: trunk.girth: must be"), "%.2000s", program.log);
}
END_TEST

Suite *species_suite(void)
{
    Suite *suite = suite_create("species");
    TCase *tests = suite_add_scratch_case(suite, "species");
    tcase_add_test(tests, a_file_draws_as_its_tuning_does);
    tcase_add_test(tests, the_list_names_a_users_file);
    tcase_add_test(tests, editing_a_file_changes_the_rev);
    tcase_add_test(tests, a_check_judges_every_file);
    tcase_add_test(tests, a_faulty_file_stops_the_daemon_and_is_named);
    return suite;
}
