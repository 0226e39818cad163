#include "tests/e2e/client.h"
#include "tests/e2e/suites.h"

#include <stdlib.h>

#define SPELLED_OUT "palette=102030,40a050,ffeedd"

static process program;

static const struct {
    const char *file;
    const char *text;
} sound[] = {
    {"my-game.hex", "102030\n40a050\nffeedd\n"},
    {"my-game.hex", "ffeedd\r40a050\r102030\r"},
    {"My Game.HEX", "\xEF\xBB\xBF#FFEEDD\r\n\r\n  #40A050 \r\n#102030"},
    {"my_game.hex", "# level 1\n; dark\n102030 // sky\n#grass\n40a050\t; leaf\nfed\n102030\n"},
    {"my-game.gpl", "\xEF\xBB\xBFGIMP Palette\r\nName: Mine\r\nColumns: 4\r\n#Colors: 3\r\n"
                    " 16  32  48\tNight\r\n64\t160\t80\t40a050\r\n255 238 221\r\n"},
};

START_TEST(a_file_gives_the_same_image_as_its_colours)
{
    file_write(sound[_i].file, sound[_i].text);
    file_write("._my-game.hex", "junk");
    ck_assert_int_eq(
        process_run(&program, WORDS("coppice", "render", "oak", SPELLED_OUT, "-o", "list.png")), 0);
    int status = process_run(
        &program, WORDS("coppice", "render", "oak", "palette=My Game", "--palette-dir", "."));
    ck_assert_msg(status == 0, "%.2000s", program.log);

    file_content expected = file_read("list.png");
    assert_file_holds(PROCESS_OUTPUT, expected);
    free(expected.bytes);
}
END_TEST

static const struct {
    const char *file;
    const char *text;
    const char *mention;
} faulty[] = {
    {"a.hex", "102030\nmauve\n", "a.hex:2: expected one hex colour, such as 1a2b3c, not 'mauve'"},
    {"a.hex", "102030\n405060\n#12345\n", "a.hex:3: expected"},
    {"a.hex", "#102030 #405060\n", "a.hex:1: expected"},
    {"a.hex", "102030\n102030\n", "a.hex: a palette needs at least 2"},
    {"a.gpl", "GIMP Palette\n1 2 3\n1 2 256\n", "a.gpl:3: expected red, green and blue"},
    {"a.gpl", "GIMP Palette\n1 2 3\n4 5\n", "a.gpl:3: expected"},
    {"a,b.hex", "102030\n405060\n", "no comma"},
};

START_TEST(a_faulty_file_stops_the_daemon_and_is_named)
{
    file_write(faulty[_i].file, faulty[_i].text);
    int status = process_run(&program, WORDS("coppice", "serve", "--listen", "127.0.0.1:0",
                                             "--cache", "none", "--palette-dir", "."));
    ck_assert_int_eq(status, EXIT_FAILURE);
    ck_assert_msg(strstr(program.log, faulty[_i].mention), "%.2000s", program.log);
}
END_TEST

static file_content catalog_with(const char *colors)
{
    file_write("mine.hex", colors);
    ck_assert_int_eq(
        process_run(&program, WORDS("coppice", "render", "/v1/species.json", "--palette-dir", ".")),
        0);
    return file_read(PROCESS_OUTPUT);
}

START_TEST(editing_a_palette_changes_the_rev)
{
    file_content before = catalog_with("102030\n405060\n");
    file_content after = catalog_with("102030\n405061\n");
    ck_assert(strcmp(before.bytes, after.bytes) != 0);
    free(after.bytes);
    free(before.bytes);
}
END_TEST

Suite *palettes_suite(void)
{
    Suite *suite = suite_create("palettes");
    TCase *tests = suite_add_scratch_case(suite, "palettes");
    tcase_add_loop_test(tests, a_file_gives_the_same_image_as_its_colours, 0, COUNT(sound));
    tcase_add_loop_test(tests, a_faulty_file_stops_the_daemon_and_is_named, 0, COUNT(faulty));
    tcase_add_test(tests, editing_a_palette_changes_the_rev);
    return suite;
}
