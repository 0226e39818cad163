#include "server/files/output.h"
#include "tests/server/suites.h"
#include "tests/support/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static const output_content image = {"new", 3, .is_text = false};

static size_t count_files(void)
{
    glob_t found;

    ck_assert_int_eq(glob("*", 0, NULL, &found), 0);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

START_TEST(a_file_is_replaced_through_a_link)
{
    file_write("file", "the old content");
    ck_assert_int_eq(symlink("file", "link"), 0);

    ck_assert_int_eq(output_write("link", &image), OUTPUT_WRITTEN);
    assert_file_holds("file", (file_content){"new", 3});
    ck_assert_uint_eq(count_files(), 2);
}
END_TEST

START_TEST(a_failed_write_leaves_the_old_file_and_nothing_else)
{
    static const char large[64 * 1024];
    const struct rlimit limit = {sizeof large / 2, sizeof large / 2};

    file_write("file", "old");
    signal(SIGXFSZ, SIG_IGN);
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &limit), 0);

    output_result result = output_write("file", &(output_content){large, sizeof large, false});
    ck_assert_int_eq(errno, EFBIG);
    ck_assert_int_eq(result, OUTPUT_FAILED);
    assert_file_holds("file", (file_content){"old", 3});
    ck_assert_uint_eq(count_files(), 1);
}
END_TEST

START_TEST(a_pipe_is_written_to_and_not_replaced)
{
    char received[8] = "";

    ck_assert_int_eq(mkfifo("pipe", S_IRUSR | S_IWUSR), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);

    ck_assert_int_eq(output_write("pipe", &image), OUTPUT_WRITTEN);
    ck_assert_int_eq(read(reader, received, sizeof received), 3);
    ck_assert_str_eq(received, "new");
    close(reader);
}
END_TEST

START_TEST(a_terminal_gets_only_text)
{
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(terminal >= 0 && unlockpt(terminal) == 0);

    const char *path = ptsname(terminal);
    ck_assert_int_eq(output_write(path, &image), OUTPUT_IS_TERMINAL);
    ck_assert_int_eq(output_write(path, &(output_content){"{}", 2, true}), OUTPUT_WRITTEN);
    close(terminal);
}
END_TEST

Suite *output_suite(void)
{
    Suite *suite = suite_create("output");
    TCase *tests = suite_add_scratch_case(suite, "output");

    tcase_add_test(tests, a_file_is_replaced_through_a_link);
    tcase_add_test(tests, a_failed_write_leaves_the_old_file_and_nothing_else);
    tcase_add_test(tests, a_pipe_is_written_to_and_not_replaced);
    tcase_add_test(tests, a_terminal_gets_only_text);
    return suite;
}
