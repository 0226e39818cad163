#include "tests/e2e/client.h"
#include "tests/e2e/suites.h"

#include <jansson.h>
#include <png.h>
#include <stdlib.h>

#define SIDE 40

#define GREEN ((png_color){60, 140, 50})
#define PINK  ((png_color){230, 140, 180})

static process program;

typedef struct {
    int width;
    int height;
    uint32_t *pixels; /* RGBA, for the caller to free() */
} picture;

typedef struct {
    int color_type;
    int bits;
    int interlace;
} encoding;

static const encoding encodings[] = {
    {PNG_COLOR_TYPE_RGBA, 8, PNG_INTERLACE_NONE},
    {PNG_COLOR_TYPE_RGBA, 16, PNG_INTERLACE_NONE},
    {PNG_COLOR_TYPE_RGBA, 8, PNG_INTERLACE_ADAM7},
    {PNG_COLOR_TYPE_PALETTE, 8, PNG_INTERLACE_NONE},
    {PNG_COLOR_TYPE_PALETTE, 8, PNG_INTERLACE_ADAM7},
};

enum {
    CLEAR,
    BARK,
    LEAF,
    INK_COUNT
};

/* A ball on a stick. */
static png_byte ink_at(int x, int y)
{
    int across = x - SIDE / 2;
    int down = y - SIDE / 3;
    if (across * across + down * down < SIDE * SIDE / 12)
        return LEAF;
    return abs(across) < 2 && down > 0 ? BARK : CLEAR;
}

static png_byte *put_pixel(png_byte *to, encoding how, png_byte ink, png_color color)
{
    if (how.color_type == PNG_COLOR_TYPE_PALETTE) {
        *to = ink;
        return to + 1;
    }
    png_byte channels[] = {color.red, color.green, color.blue, ink == CLEAR ? 0 : UINT8_MAX};
    int count = how.color_type == PNG_COLOR_TYPE_RGBA ? 4 : 3;
    for (int i = 0; i < count * how.bits / 8; i++)
        *to++ = channels[i * 8 / how.bits];
    return to;
}

static void write_tree(encoding how, png_color leaf)
{
    png_color colors[INK_COUNT] = {[BARK] = {110, 70, 40}, [LEAF] = leaf};
    png_byte bytes[SIDE][SIDE * sizeof(uint64_t)];
    png_byte *rows[SIDE];
    for (int y = 0; y < SIDE; y++) {
        png_byte *to = rows[y] = bytes[y];
        for (int x = 0; x < SIDE; x++)
            to = put_pixel(to, how, ink_at(x, y), colors[ink_at(x, y)]);
    }

    FILE *file = fopen("tree.png", "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, SIDE, SIDE, how.bits, how.color_type, how.interlace,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (how.color_type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, colors, INK_COUNT);
        png_set_tRNS(png, info, (png_byte[]){0}, 1, NULL);
    }
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, NULL);
    png_destroy_write_struct(&png, &info);
    ck_assert_int_eq(fclose(file), 0);
}

static picture read_picture(const char *path)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_file(&image, path));
    image.format = PNG_FORMAT_RGBA;
    picture read = {(int)image.width, (int)image.height, malloc(PNG_IMAGE_SIZE(image))};
    ck_assert(png_image_finish_read(&image, NULL, read.pixels, 0, NULL));
    return read;
}

static bool is_painted(uint32_t pixel)
{
    return ((const uint8_t *)&pixel)[3] > 0;
}

static void run_well(const char *const *words)
{
    int status = process_run(&program, words);
    ck_assert_msg(status == 0, "%.2000s", program.log);
}

static void assert_fails(int status, const char *mention, const char *const *words)
{
    ck_assert_int_eq(process_run(&program, words), status);
    ck_assert_msg(strstr(program.log, mention), "%.2000s", program.log);
    ck_assert(!file_exists("tree.rig.png"));
}

static void draw_frame(picture screen, picture image, json_t *frame)
{
    int from_x, from_y, width, height, to_x, to_y, canvas_width;
    ck_assert(json_unpack(frame, "{s:{s:i, s:i, s:i, s:i}, s:{s:i, s:i}, s:{s:i}}", "frame", "x",
                          &from_x, "y", &from_y, "w", &width, "h", &height, "spriteSourceSize", "x",
                          &to_x, "y", &to_y, "sourceSize", "w", &canvas_width) == 0);
    int margin = (canvas_width - screen.width) / 2;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            uint32_t pixel = image.pixels[(from_y + y) * image.width + from_x + x];
            if (is_painted(pixel))
                screen.pixels[(to_y + y - margin) * screen.width + to_x + x - margin] = pixel;
        }
    }
}

static const struct {
    const char *species;
    bool bends;
} trees[] = {{"oak", false}, {"spruce", true}};

START_TEST(the_parts_of_a_finished_sprite_make_it_again)
{
    run_well(WORDS("coppice", "render", trees[_i].species, "size=96", "-o", "tree.png"));
    run_well(WORDS("coppice", "rig", "tree.png"));

    json_t *atlas = json_load_file("tree.rig.json", 0, NULL);
    json_t *frames;
    json_t *parts;
    const char *name;
    double bend;
    ck_assert(json_unpack(atlas, "{s:o, s:{s:s, s:{s:o, s:{s:f}}}}", "frames", &frames, "meta",
                          "image", &name, "coppice", "parts", &parts, "springs", "bend",
                          &bend) == 0);
    ck_assert_int_eq(bend > 0, trees[_i].bends);
    ck_assert_uint_ge(json_array_size(parts), 7);

    picture tree = read_picture("tree.png");
    picture image = read_picture(name);
    int area = tree.width * tree.height;
    picture screen = {tree.width, tree.height, calloc((size_t)area, sizeof(uint32_t))};
    for (size_t i = 0; i < json_array_size(parts); i++) {
        const char *frame = json_string_value(json_object_get(json_array_get(parts, i), "frame"));
        draw_frame(screen, image, json_object_get(frames, frame));
    }
    int wrong = 0;
    for (int i = 0; i < area; i++)
        wrong += screen.pixels[i] != (is_painted(tree.pixels[i]) ? tree.pixels[i] : 0);
    ck_assert_int_eq(wrong, 0);

    free(screen.pixels);
    free(image.pixels);
    free(tree.pixels);
    json_decref(atlas);
}
END_TEST

START_TEST(a_strip_moves_the_crown_and_not_the_foot)
{
    run_well(WORDS("coppice", "render", trees[_i].species, "size=96", "-o", "tree.png"));
    run_well(WORDS("coppice", "rig", "tree.png", "--frames", "2"));
    picture strip = read_picture("tree.strip.png");
    int width = strip.width / 2;
    int lowest_moved = -1;
    int lowest_painted = -1;
    for (int y = 0; y < strip.height; y++) {
        const uint32_t *row = &strip.pixels[(size_t)y * (size_t)strip.width];
        for (int x = 0; x < width; x++) {
            lowest_moved = row[x] != row[width + x] ? y : lowest_moved;
            lowest_painted = is_painted(row[x]) ? y : lowest_painted;
        }
    }
    ck_assert_int_ge(lowest_moved, 0);
    ck_assert_int_lt(lowest_moved, lowest_painted - 8);
    free(strip.pixels);
}
END_TEST

START_TEST(every_kind_of_png_gives_the_same_rig)
{
    write_tree(encodings[0], GREEN);
    run_well(WORDS("coppice", "rig", "tree.png", "-o", "plain"));
    write_tree(encodings[_i], GREEN);
    run_well(WORDS("coppice", "rig", "tree.png"));

    file_content expected = file_read("plain.rig.png");
    assert_file_holds("tree.rig.png", expected);
    free(expected.bytes);
}
END_TEST

START_TEST(foliage_that_is_not_green_must_be_named)
{
    write_tree(encodings[0], PINK);
    assert_fails(EXIT_FAILURE, "no foliage", WORDS("coppice", "rig", "tree.png"));
    assert_fails(EXIT_FAILURE, "grey", WORDS("coppice", "rig", "tree.png", "--foliage", "888"));
    assert_fails(2, "hex colour", WORDS("coppice", "rig", "tree.png", "--foliage", "pink"));
    run_well(WORDS("coppice", "rig", "tree.png", "--foliage", "e890b0"));
}
END_TEST

START_TEST(an_unfit_file_is_refused_with_the_cause)
{
    const char *const *words = WORDS("coppice", "rig", "tree.png");
    assert_fails(2, "one PNG file", WORDS("coppice", "rig"));
    assert_fails(EXIT_FAILURE, "No such file", words);
    file_write("tree.png", "This is some text.");
    assert_fails(EXIT_FAILURE, "as a PNG", words);

    write_tree((encoding){PNG_COLOR_TYPE_RGB, 8, PNG_INTERLACE_NONE}, GREEN);
    assert_fails(EXIT_FAILURE, "no transparency", words);
    file_content whole = file_read("tree.png");
    file_write_content("tree.png", (file_content){whole.bytes, whole.size / 2});
    free(whole.bytes);
    assert_fails(EXIT_FAILURE, "as a PNG", words);

    run_well(WORDS("coppice", "render", "oak", "scale=8", "-o", "tree.png"));
    assert_fails(EXIT_FAILURE, "the limit is 512", words);
}
END_TEST

Suite *rig_suite(void)
{
    Suite *suite = suite_create("rig");
    TCase *tests = suite_add_scratch_case(suite, "rig");
    tcase_add_loop_test(tests, the_parts_of_a_finished_sprite_make_it_again, 0, COUNT(trees));
    tcase_add_loop_test(tests, a_strip_moves_the_crown_and_not_the_foot, 0, COUNT(trees));
    tcase_add_loop_test(tests, every_kind_of_png_gives_the_same_rig, 1, COUNT(encodings));
    tcase_add_test(tests, foliage_that_is_not_green_must_be_named);
    tcase_add_test(tests, an_unfit_file_is_refused_with_the_cause);
    return suite;
}
